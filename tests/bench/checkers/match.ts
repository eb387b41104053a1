import { startPosition } from '#core/games/checkers/board.ts';
import { questionAt } from '#core/games/checkers/bot/review.ts';
import { newContest, playMove } from '#core/games/checkers/contest.ts';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { Random } from '#core/run/random.ts';
import { newEngine } from '#scripts/checkers/engine-files.ts';

const OPENING_PLIES = 4;
/** A third of a man. */
const BALANCED = 35;

const engine = newEngine();

export function atLevel(level, seed, budget = {}) {
  const random = new Random(seed);
  return (contest) => engine.chooseMove(questionAt(contest, contest.moves.length), level, random, budget).line[0];
}

/** Random openings in which neither side stands clearly better. None comes twice unless there are too few. */
export function openings(rules, wanted) {
  const start = startPosition(RULE_SETS[rules].first);
  let lines = [[]];
  for (let ply = 0; ply < OPENING_PLIES; ply++) {
    const onward = (moves) =>
      legalMoves(RULE_SETS[rules], moves.at(-1)?.after ?? start).map((move) => [...moves, move]);
    lines = lines.flatMap(onward);
  }
  const different = new Map(lines.map((moves) => [JSON.stringify(moves.at(-1).after), moves]));
  const found = [];
  for (const moves of new Random(1).shuffle([...different.values()])) {
    if (found.length === wanted) break;
    const contest = newContest(rules, start);
    for (const move of moves) playMove(contest, move);
    const { score } = engine.analyse(questionAt(contest, OPENING_PLIES), { nodes: 10_000 });
    if (Math.abs(score) < BALANCED) found.push(contest);
  }
  return Array.from({ length: wanted }, (_, index) => found[index % found.length]);
}

/** The first player's points in each game. Each opening is played from both sides. */
export async function playMatch(rules, games, first, second, afterGame = () => {}) {
  const points = [];
  for (const opening of openings(rules, Math.ceil(games / 2))) {
    for (const side of [0, 1]) {
      const contest = structuredClone(opening);
      while (!contest.outcome) playMove(contest, await (contest.position.turn === side ? first : second)(contest));
      const { winner } = contest.outcome;
      points.push(winner === undefined ? 0.5 : Number(winner === side));
      await afterGame(points, contest);
    }
  }
  return points;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const shareOf = (points) => 100 * mean(points);

/** Half the width of the share's 95% interval. The two games of an opening hang together, so pairs are the samples. */
export function marginOf(points) {
  const pairs = points.flatMap((each, game) => (game % 2 === 0 ? [] : [(each + points[game - 1]) / 2]));
  const spread = mean(pairs.map((pair) => (pair - mean(pairs)) ** 2));
  return 100 * 1.96 * Math.sqrt(spread / (pairs.length - 1));
}
