import { describe, expect, test } from 'vitest';
import strings from '#assets/locales/en/checkers-lessons.json' with { type: 'json' };
import { samePosition } from '#core/games/checkers/board.ts';
import { checkers } from '#core/games/checkers/game.ts';
import { moveInput, pathText } from '#core/games/checkers/input.ts';
import { lessonsMode } from '#core/games/checkers/lessons/mode.ts';
import { LESSON_IDS, LESSON_RULES } from '#core/games/checkers/lessons/steps.ts';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { rightMoves } from '#core/games/checkers/puzzles/exercise.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { continuation } from '#core/games/checkers/tree/tree.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { play } from './support.ts';

const newLesson = (lesson, rules = 'russian') =>
  new Runner(checkers, newRecording(checkers, 'lessons', { lesson, rules }, 1));
const allNodes = (node) => [node, ...node.children.flatMap(allNodes)];

function solveAll(runner) {
  while (runner.status.phase !== 'over') {
    const [right] = rightMoves(runner.state.drill.exercise);
    expect(runner.act(right ? moveInput(right.move) : { kind: 'next' })).toBe(true);
  }
  return runner.status;
}

/** Whether the side to move is left with no move within this many of its opponent's, whatever it does. */
function loses(rules, position, moves) {
  const answered = ({ after }) => legalMoves(rules, after).some((move) => loses(rules, move.after, moves - 1));
  return legalMoves(rules, position).every((move) => moves > 0 && answered(move));
}

describe.each(LESSON_RULES)('in %s draughts', (rules) => {
  const tasksOf = (lesson) => lessonsMode.tasks({ lesson, rules });

  test.each(LESSON_IDS)('%s has words for every step, and is finished with three stars', (lesson) => {
    for (const { root } of tasksOf(lesson)) {
      const said = [`${root.comment}.done`, ...allNodes(root).flatMap(({ comment }) => comment || [])];
      expect(said.filter((key) => !(`step.${key}` in strings))).toEqual([]);
    }
    expect(solveAll(newLesson(lesson, rules))).toMatchObject({ ending: 'finished', grade: 3 });
  });

  test('every shot and ending wins by force, and no move that wins as soon is called wrong', () => {
    const tasks = ['traps', 'two-for-one', 'shots', 'endings'].flatMap(tasksOf);
    const forced = tasks.filter(({ root }) => !/main-road|between/.test(root.comment));
    expect(forced.length).toBeGreaterThan(12);
    for (const { root } of forced) {
      const line = [root, ...continuation(root)];
      for (let ply = 0; ply < line.length; ply += 2) {
        const { position, children } = line[ply];
        const winning = legalMoves(RULE_SETS[rules], position).filter(({ after }) =>
          loses(RULE_SETS[rules], after, (line.length - ply) / 2 - 1),
        );
        const right = children.filter(({ mark }) => !mark).map(({ move }) => pathText(move));
        expect.soft(right.sort(), `${root.comment}, ply ${ply}`).toEqual(winning.map(pathText).sort());
      }
    }
  });
});

test('a wrong move is not played, and it and hints cost stars', () => {
  const runner = newLesson('safety');
  const events = [];
  runner.onEvent = (event) => events.push(event);
  play(runner, 'd4-e5');
  expect(events).toMatchObject([{ kind: 'missed', known: { comment: 'taken' } }]);
  expect(samePosition(runner.state.position, runner.state.start)).toBe(true);
  expect(runner.act({ kind: 'next' })).toBe(false);
  expect([1, 2, 3].map(() => runner.act({ kind: 'hint' }))).toEqual([true, true, false]);
  expect(solveAll(runner)).toEqual({ phase: 'over', ending: 'finished', score: 350, grade: 2 });
});

test('a lesson that is given up has no stars', () => {
  const runner = play(newLesson('captures'), 'c3:e5');
  runner.act(checkers.giveUp(runner.state, 0));
  expect(runner.status).toEqual({ phase: 'over', ending: 'stopped', score: 100 });
});
