import { expect, test } from 'vitest';
import { tetris } from '#core/games/tetris/game.ts';
import { modeOf } from '#core/run/game.ts';
import { Playback } from '#core/run/playback.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { verdictOf } from '#games/tetris/hud/verdict.ts';
import { playWell } from '#tests/support/games/tetris.ts';

/** Plays well for a time, and then drops pieces until the run is over. */
function ended(mode: string, ticks: number) {
  const runner = new Runner(tetris, newRecording(tetris, mode, modeOf(tetris, mode).defaults, 2));
  playWell(runner, ticks);
  while (runner.act([0, 'drop']));
  const { state, recording } = runner;
  return { recording, verdict: verdictOf({ state, recording, localSeats: [0] } as never) };
}

test.each([
  ['drills', 1000, 'won', undefined],
  ['drills', 0, 'lost', undefined],
  ['sprint', 0, 'lost', 'drills'],
  ['marathon', 0, undefined, 'drills'],
  ['original', 0, undefined, undefined],
])('%s played well for %i ticks is %s, with a lesson in %s', (mode, ticks, outcome, lesson) => {
  const { verdict } = ended(mode, ticks);
  expect([verdict.outcome, verdict.lesson?.mode]).toEqual([outcome, lesson]);
});

test('the highlight holds a four or a spin, and a run with no clear has none', () => {
  const { recording, verdict } = ended('marathon', 4500);
  const playback = new Playback(tetris, recording);
  const clears = [];
  playback.seek(verdict.highlight!.fromTick);
  playback.onEvent = (event) => event.type === 'lock' && clears.push(event.clear);
  playback.playTo(verdict.highlight!.toTick!);
  expect(clears.some(({ rows, spin }) => rows === 4 || (rows > 0 && spin === 'full'))).toBe(true);
  expect(ended('marathon', 0).verdict.highlight).toBeUndefined();
});
