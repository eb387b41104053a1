import { expect, test } from 'vitest';
import { fieldsOf } from '#core/games/lines/state.ts';
import { Random } from '#core/run/random.ts';
import { cellAt, cellName, centreOf, layOut } from '#games/lines/model/layout.ts';
import { GLASSES } from '#games/lines/model/palette.ts';
import { advancePlayout, isBehind, playoutAt, queueEvent } from '#games/lines/model/playout.ts';
import { newRun } from '#tests/core/games/lines/positions.ts';
import { playWell } from '#tests/support/games/lines.ts';

test.each(['original', 'classic', 'puzzles', 'duel'])(
  'the picture of %s catches up with the rules, however far ahead they get',
  (mode) => {
    const random = new Random(3);
    const run = newRun(mode, 3, mode === 'puzzles' ? { puzzle: 36 } : undefined);
    const playout = playoutAt(run.state);
    run.onEvent = (event) => queueEvent(playout, event, random.below(5) === 0);
    for (let round = 0; round < 20; round++) {
      playWell(run, run.tick + 250 * random.pick([1, 1, 2, 8]));
      let frames = 0;
      for (; isBehind(playout); frames++) advancePlayout(playout, 16, false);
      expect(frames).toBeLessThan(150);
      const shown = fieldsOf(run.state).map(({ cells, seedlings, score }) => ({
        cells,
        seedlings,
        announced: seedlings,
        score,
      }));
      expect(playout.fields).toEqual(shown);
    }
  },
);

test('every hop sounds once at any frame rate, and a pause holds the ball where it is', () => {
  for (const frameMs of [4, 33, 1000]) {
    const beats: number[] = [];
    const playout = playoutAt(newRun('original').state);
    const advance = (ms) => beats.push(...advancePlayout(playout, ms, false).map(({ index }) => index));
    queueEvent(playout, { kind: 'moved', path: [0, 1, 2, 3], colour: 1 }, false);
    advance(20);
    const progress = playout.step!.progress;
    advance(0);
    expect(playout.step!.progress).toBe(progress);
    while (isBehind(playout)) advance(frameMs);
    expect(beats).toEqual([0, 1, 2]);
  }
});

test.each([
  [9, 571, 1],
  [13, 433, 1.25],
  [7, 900, 2],
])('on a field of %i at %i pixels and density %d, a cell is found where it is drawn', (size, side, resolution) => {
  const layout = layOut(size, { width: side + 1, height: side, resolution });
  for (let cell = 0; cell < size * size; cell++) expect(cellAt(layout, centreOf(layout, cell))).toBe(cell);
  expect([cellAt(layout, { x: 5, y: 200 }), cellAt(layout, { x: 200, y: side - 5 })]).toEqual([undefined, undefined]);
  expect(layout.cell * resolution).toBeCloseTo(Math.round(layout.cell * resolution));
  expect(cellName(size, size + 2)).toBe('C2');
});

test('no two colours look alike, and each has its own figure', () => {
  expect(new Set(GLASSES.map(({ mark }) => mark)).size).toBe(7);
  const colours = GLASSES.map(({ body }) => body.split(' ').map(Number));
  for (const [index, one] of colours.entries()) {
    for (const other of colours.slice(index + 1)) {
      expect(Math.hypot(...one.map((channel, each) => channel - other[each]!))).toBeGreaterThan(130);
    }
  }
});
