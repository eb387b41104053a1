import type { Position } from '../board.ts';
import { RULE_SETS, type RuleSetId } from '../rule-sets.ts';
import { continuation, type GameTree } from '../tree/tree.ts';

/** Keys are stored, so neither this mixing nor these seeds may change without a migration of the library. */
const SEEDS = { key: 0x2545f491, check: 0x1b873593 };

function mix(hash: number, word: number): number {
  const a = Math.imul(hash ^ word, 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 15), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

export function positionKey(rules: RuleSetId, position: Position, kind: keyof typeof SEEDS = 'key'): number {
  const seed = mix(SEEDS[kind], 2 * (RULE_SETS[rules].gameType ?? 0) + position.turn);
  return mix(mix(mix(seed, position.white), position.black), position.kings);
}

/**
 * A key for each position of the main line, and then the last position's check. Among millions of positions some share
 * a key, so a match counts only if the word after it is the key of a legal successor, or the check.
 */
export function lineKeys({ rules, root }: GameTree): Int32Array {
  const nodes = [root, ...continuation(root)];
  const keys = new Int32Array(nodes.length + 1);
  for (const [ply, { position }] of nodes.entries()) keys[ply] = positionKey(rules, position);
  keys[nodes.length] = positionKey(rules, (nodes.at(-1) ?? root).position, 'check');
  return keys;
}

/** Finds a game played here again from its moves and its day, however it has been annotated or branched since. */
export function playedGameKey(tree: GameTree, day: string | undefined): string {
  const keys = lineKeys(tree);
  return [day ?? '', tree.result ?? '', keys.reduce(mix, SEEDS.key), keys.reduce(mix, SEEDS.check)].join(' ');
}
