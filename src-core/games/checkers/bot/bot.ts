import { at } from '#core/at.ts';
import type { Random } from '#core/run/random.ts';
import { count, type Position } from '../board.ts';
import { distinctMoves, legalMoves } from '../moves.ts';
import { RULE_SETS, type RuleSetId } from '../rule-sets.ts';
import { LEVELS } from './levels.ts';
import { type Limits, Search, type Verdict } from './search.ts';
import weights from './weights.json' with { type: 'json' };

/** All that the engine needs to know of a game. */
export interface Question {
  rules: RuleSetId;
  position: Position;
  /** The positions since the last capture or move of a man. */
  earlier: readonly Position[];
}

export type Budget = Pick<Limits, 'nodes' | 'shouldStop'>;

/** Even at full strength it likes any move this close to the best, while this many pieces stand. */
const OPENING_WHIM = 7;
const OPENING_PIECES = 24;
const FORCED_DEPTH = 6;

let latest: { search: Search; tableBits: number } | undefined;

/** A search clears its table first, so a short one gets a small table. */
function searchFor(rules: RuleSetId, short: boolean): Search {
  const tableBits = short ? 13 : 20;
  if (latest?.search.rules.id !== rules || latest.tableBits !== tableBits) {
    latest = { search: new Search(RULE_SETS[rules], weights[rules], tableBits), tableBits };
  }
  return latest.search;
}

function run({ rules, position, earlier }: Question, limits: Limits): Verdict {
  const short = limits.depth !== undefined || (limits.nodes ?? Number.POSITIVE_INFINITY) <= 100_000;
  return searchFor(rules, short).run(position, earlier, limits);
}

export function analyse(question: Question, budget: Budget): Verdict {
  return run(question, { ...budget, endings: true });
}

/** `level` counts from 1. The top level needs a budget, and the others stay within one too. */
export function chooseMove(question: Question, level: number, random: Random, budget: Budget = {}): Verdict {
  const { depth, whim, careless, endings } = at(LEVELS, level - 1);
  const { position } = question;
  const forced = distinctMoves(legalMoves(RULE_SETS[question.rules], position)).length === 1;
  const spread = Math.max(whim, count(position.white | position.black) >= OPENING_PIECES ? OPENING_WHIM : 0);
  // Nobody overlooks the reply when there is a king or two left to think about.
  const overlooks = count(position.white | position.black) > 4 && random.next() < careless;
  return run(question, {
    ...budget,
    depth: overlooks ? 0 : forced ? Math.min(depth ?? FORCED_DEPTH, FORCED_DEPTH) : depth,
    endings,
    liking: () => random.between(0, spread),
  });
}

/** It plays on while it stands better, and on a full board unless it stands clearly worse. */
export function acceptsDraw(position: Position, ownScore: number): boolean {
  return ownScore <= (count(position.white | position.black) > 12 ? -60 : 15);
}
