// Drops the stored puzzles that the present engine doubts: node scripts/checkers/puzzles/recheck.ts RULES
// A stronger engine, or the endgame tables, may find a second way to win, or that the piece gained does not win.
import { writeFileSync } from 'node:fs';
import { type Position, samePosition } from '#core/games/checkers/board.ts';
import { distinctMoves, legalMoves, type Move } from '#core/games/checkers/moves.ts';
import type { Puzzle } from '#core/games/checkers/puzzles/puzzle.ts';
import { allPuzzles } from '#core/games/checkers/puzzles/stock.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { newEngine } from '../engine-files.ts';

const NODES = 25_000;
/** A man is about 100. The solution must lead the next move by this much, and that move must score less than a man. */
const LEAST_LEAD = 50;
const A_MAN = 100;

const rules = process.argv[2] === 'english' ? 'english' : 'russian';
const engine = newEngine();

function isOnlyWin(position: Position, move: Move): boolean {
  if (distinctMoves(legalMoves(RULE_SETS[rules], position)).length === 1) return true;
  const [best, second] = engine.analyse({ rules, position, earlier: [] }, { nodes: NODES, lines: 2 }).variations;
  if (!best?.line[0] || !second || !samePosition(best.line[0].after, move.after)) return false;
  return (
    (best.result ?? 'win') === 'win' && second.score < A_MAN && best.score >= Math.max(0, second.score) + LEAST_LEAD
  );
}

function holds({ start, moves }: Puzzle): boolean {
  return moves.every((move, ply) => ply % 2 === 1 || isOnlyWin(moves[ply - 1]?.after ?? start, move));
}

const all = allPuzzles(rules);
const kept = all.filter(holds).map(({ text }) => text);
const file = new URL(`../../../src-core/games/checkers/puzzles/${rules}.json`, import.meta.url);
writeFileSync(file, `${JSON.stringify(kept, null, 2)}\n`);
console.log(`${kept.length} of ${all.length} hold`);
