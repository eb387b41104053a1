import { startPosition } from '#core/games/checkers/board.ts';
import { analyse, chooseMove } from '#core/games/checkers/bot/bot.ts';
import { questionAt } from '#core/games/checkers/bot/review.ts';
import { newContest, playMove } from '#core/games/checkers/contest.ts';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { Random } from '#core/run/random.ts';

const OPENING_PLIES = 4;
const BALANCED = 35;

export function atLevel(level, seed, budget = () => ({})) {
  const random = new Random(seed);
  return (contest) => chooseMove(questionAt(contest, contest.moves.length), level, random, budget()).line[0];
}

/** Different random openings in which neither side stands clearly better. */
function openings(rules, wanted) {
  const random = new Random(1);
  const found = new Map();
  while (found.size < wanted) {
    const contest = newContest(rules, startPosition(RULE_SETS[rules].first));
    while (contest.moves.length < OPENING_PLIES) {
      playMove(contest, random.pick(legalMoves(RULE_SETS[rules], contest.position)));
    }
    const { score } = analyse(questionAt(contest, OPENING_PLIES), { nodes: 10_000 });
    if (Math.abs(score) < BALANCED) found.set(JSON.stringify(contest.position), contest);
  }
  return [...found.values()];
}

/** The first player's share of the points, in percent. Each opening is played from both sides. */
export async function match(rules, games, first, second) {
  let points = 0;
  for (const opening of openings(rules, games / 2)) {
    for (const side of [0, 1]) {
      const contest = structuredClone(opening);
      while (!contest.outcome) playMove(contest, await (contest.position.turn === side ? first : second)(contest));
      const { winner } = contest.outcome;
      points += winner === undefined ? 0.5 : Number(winner === side);
    }
  }
  return (100 * points) / games;
}
