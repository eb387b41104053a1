import { questionAt } from '#core/games/checkers/bot/review.ts';
import { moveInput } from '#core/games/checkers/input.ts';
import { LESSON_IDS, LESSON_RULES } from '#core/games/checkers/lessons/steps.ts';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { TWO_PEOPLE } from '#core/games/checkers/options.ts';
import { rightMoves } from '#core/games/checkers/puzzles/exercise.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Random } from '#core/run/random.ts';
import { newEngine } from '#scripts/checkers/engine-files.ts';

const engine = newEngine();

export function sampleOptions(mode, random) {
  if (mode === 'lessons') return { lesson: random.pick(LESSON_IDS), rules: random.pick(LESSON_RULES) };
  if (mode === 'puzzles') return { rules: random.pick(['russian', 'english']) };
  return {
    white: random.pick([0, 0, 3]),
    black: random.pick([0, 1, 6]),
    minutes: random.pick([0, 1, 10]),
    incrementSeconds: random.pick([0, 3]),
    odds: random.pick([0, 0, -1, 3]),
    ...(random.below(5) === 0 ? { fen: 'W:Wa1,c3,Ke1,g3:BKb8,d6,f6,h8' } : {}),
  };
}

export function randomInput(state, random) {
  if (random.below(state.drill ? 3 : 12) === 0)
    return { kind: random.pick(state.drill ? ['hint', 'next'] : ['offer', 'decline']) };
  const moves = legalMoves(RULE_SETS[state.rules], state.position);
  if (moves.length === 0 || random.below(8) === 0) return { kind: 'move', path: random.pick(['a1 h7', 'c3', '']) };
  return moveInput(random.pick(moves));
}

export function playWell(runner, ticks) {
  const random = new Random(runner.recording.seed + runner.inputCount);
  while (runner.status.phase !== 'over' && runner.tick < ticks) {
    runner.advanceTo(Math.min(ticks, runner.tick + Math.round(random.between(1.2, 2) * TICKS_PER_SECOND)));
    if (runner.status.phase === 'over' || runner.tick >= ticks) return;
    const { state } = runner;
    if (state.drill) {
      const [right] = rightMoves(state.drill.exercise);
      runner.act(right ? moveInput(right.move) : { kind: 'next' });
      continue;
    }
    const { line } = engine.chooseMove(
      questionAt(state, state.moves.length),
      state.position.turn === 0 ? 4 : 2,
      random,
    );
    runner.act(moveInput(line[0]));
  }
}

export const pictures = { lessons: { options: { lesson: 'shots' }, seconds: 5.6 }, puzzles: { seed: 3, seconds: 0.5 } };

export const showcase = { mode: 'original', options: TWO_PEOPLE, seed: 7 };
