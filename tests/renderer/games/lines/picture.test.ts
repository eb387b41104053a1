import { expect, test } from 'vitest';
import { Random } from '#core/run/random.ts';
import { cellName, Layout } from '#games/lines/layout.ts';
import { GLASSES } from '#games/lines/palette.ts';
import { Playout } from '#games/lines/playout.ts';
import { newRun } from '#tests/core/games/lines/positions.ts';
import { playWell } from '#tests/support/games/lines.ts';

test.each(['original', 'classic', 'puzzles'])(
  'the picture of %s catches up with the rules, however far ahead they get',
  (mode) => {
    const random = new Random(3);
    const run = newRun(mode, 3, mode === 'puzzles' ? { puzzle: 36 } : undefined);
    const playout = new Playout(run.state, () => {});
    run.onEvent = (event) => playout.push(event, random.below(5) === 0);
    for (let round = 0; round < 20; round++) {
      playWell(run, run.tick + 250 * random.pick([1, 1, 2, 8]));
      let frames = 0;
      while (playout.advance(16, false)) frames++;
      expect(frames).toBeLessThan(150);
      const { cells, seedlings, score } = run.state;
      expect(playout).toMatchObject({ cells, seedlings, announced: seedlings, score });
    }
  },
);

test('every hop sounds once at any frame rate, and a pause holds the ball where it is', () => {
  for (const frameMs of [4, 33, 1000]) {
    const beats: number[] = [];
    const playout = new Playout(newRun('original').state, (_, beat) => beats.push(beat));
    playout.push({ kind: 'moved', path: [0, 1, 2, 3], colour: 1 }, false);
    playout.advance(20, false);
    const progress = playout.act!.progress;
    expect([playout.advance(0, false), playout.act!.progress]).toEqual([true, progress]);
    while (playout.advance(frameMs, false));
    expect(beats).toEqual([0, 1, 2]);
  }
});

test.each([
  [9, 571, 1],
  [13, 433, 1.25],
  [7, 900, 2],
])('on a field of %i at %i pixels and density %d, a cell is found where it is drawn', (size, side, resolution) => {
  const layout = new Layout(size, { width: side + 1, height: side, resolution }, false);
  for (let cell = 0; cell < size * size; cell++) expect(layout.cellAt(layout.centreOf(cell))).toBe(cell);
  expect([layout.cellAt({ x: 5, y: 200 }), layout.cellAt({ x: 200, y: side - 5 })]).toEqual([undefined, undefined]);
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
