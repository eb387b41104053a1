import * as v from 'valibot';
import { expect, test } from 'vitest';
import { tetris } from '#core/games/tetris/game.ts';
import { awardsOf } from '#core/run/awards.ts';
import { modeOf, TICKS_PER_SECOND } from '#core/run/game.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { playWithBots } from '#tests/support/games/tetris.ts';
import { begin } from './harness.ts';

function earnedBy({ state, status }, options = {}) {
  const finish = { mode: state.mode, options, state, status };
  return awardsOf(tetris as never).flatMap(({ id, earned }) => (earned(finish) ? id : []));
}

test.each(tetris.modes.map(({ id }) => id))('giving up %s at once earns nothing', (mode) => {
  const { run } = begin(mode);
  run.act('give-up');
  expect(earnedBy(run)).toEqual([]);
});

test.each([
  ['marathon', 50, ['ten', 'four', 'combo', 'stars']],
  ['original', 7, ['ten', 'four', 'veteran']],
  ['practice', 50, []],
  ['custom', 50, []],
])('in %s, %i fours in a row earn %o', (mode, fours, earned) => {
  const game = begin(mode);
  for (let count = 0; count < fours; count++) game.clear(4);
  expect(earnedBy(game.run)).toEqual(earned);
});

test.each([
  [59, ['swift', 'minute']],
  [60, ['swift']],
  [120, []],
])('a Sprint of %i seconds earns %o', (seconds, earned) => {
  const game = begin('sprint');
  for (let count = 0; count < 10; count++) game.clear(4);
  game.run.state.ticks = seconds * TICKS_PER_SECOND;
  expect(earnedBy(game.run)).toEqual(['ten', 'four', 'forty', 'combo', ...earned]);
});

test('a drill, a long Dig, a perfect clear, T-spins and a long Survival each earn their own', () => {
  const drill = begin('drills', { drillId: 'combo-1' });
  drill.run.state.goal = { kind: 'combo', clears: 1 };
  drill.clear(1);
  expect(earnedBy(drill.run)).toEqual(['pupil']);

  const perfect = begin('ultra');
  perfect.arrange('I', {}, ['###....###']);
  perfect.press('drop');
  expect(earnedBy(perfect.run)).toEqual(['perfect']);

  const played = (mode, options, ticks) => {
    const runner = new Runner(tetris, newRecording(tetris, mode, { ...modeOf(tetris, mode).defaults, ...options }, 2));
    playWithBots(runner, [{ strength: 4, pieceTicks: 60, keyTicks: 5 }], () => runner.tick >= ticks);
    return earnedBy(runner);
  };
  expect(played('dig', { rows: 18 }, 20_000)).toContain('digger');
  expect(played('ultra', {}, 4000)).toContain('spinner');
  expect(played('survival', {}, 120 * TICKS_PER_SECOND)).toContain('survivor');
});

test.each(tetris.ladder!)(
  '$rival is beaten in the game that the ladder sets up, and no other rival is',
  ({ rival, setUp }) => {
    const { mode, options } = setUp({ mode: 'original', options: {} });
    const { run } = begin(mode, v.parse(modeOf(tetris, mode).options, options));
    run.act([1, 'resign']);
    expect(earnedBy(run, options).filter((id) => id.startsWith('rival.'))).toEqual([`rival.${rival}`]);
  },
);
