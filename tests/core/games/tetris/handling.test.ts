import { describe, expect, test } from 'vitest';
import { INSTANT_SOFT_DROP } from '#core/games/tetris/options.ts';
import { heightOf } from '#core/games/tetris/stack.ts';
import { DROP_GUARD_TICKS } from '#core/games/tetris/well.ts';
import { begin, withHandling } from './harness.ts';

function shiftTicks(game: ReturnType<typeof begin>, ticks: number) {
  const moved = [];
  for (let tick = 1; tick <= ticks; tick++) {
    const { x } = game.well.falling.piece;
    game.wait(1);
    if (game.well.falling.piece.x !== x) moved.push(tick);
  }
  return moved;
}

describe('held keys', () => {
  test.each([
    [167, 33, [20, 24, 28, 32, 36, 40]],
    [100, 13, [12, 14, 15, 17, 18, 20]],
    [50, 0, [6]],
  ])('DAS %i and ARR %i repeat on the nearest ticks', (dasMs, arrMs, ticks) => {
    const game = begin('sprint', withHandling({ dasMs, arrMs }));
    game.arrange('T', { x: 0 });
    game.press('right');
    expect(game.well.falling.piece.x).toBe(1);
    expect(shiftTicks(game, 60)).toEqual(ticks);
    expect(game.well.falling.piece.x).toBe(7);
  });

  test('the later of two held directions wins, and the earlier takes over when it is let go', () => {
    const game = begin('sprint');
    game.arrange('T');
    game.press('left', 'right');
    game.wait(60);
    expect(game.well.falling.piece.x).toBe(7);
    game.press('right-up');
    game.wait(60);
    expect(game.well.falling.piece.x).toBe(0);
  });

  test('a charged direction carries over to the next piece', () => {
    const game = begin('sprint', withHandling({ arrMs: 0 }));
    game.press('left');
    game.wait(30);
    game.press('drop');
    game.wait(1);
    expect(game.well.falling.piece.x).toBe(0);
  });

  test('a second press of a held key is refused, and release lets go of everything once', () => {
    const game = begin('sprint');
    game.press('left', 'soft');
    expect(game.press('left')).toBe(false);
    expect([game.run.act('release'), game.run.act('release')]).toEqual([true, false]);
    expect(shiftTicks(game, 60)).toEqual([]);
  });

  test.each([
    [10, 6],
    [20, 11],
    [INSTANT_SOFT_DROP, 19],
  ])('half a second of soft drop at %i falls %i rows, a point each, without locking', (softDrop, rows) => {
    const game = begin('sprint', withHandling({ softDrop }));
    const { piece } = game.well.falling;
    const top = piece.y;
    game.press('soft');
    game.wait(softDrop === INSTANT_SOFT_DROP ? 0 : 60);
    expect([top - piece.y, game.well.score, game.well.tally.pieces]).toEqual([rows, rows, 0]);
  });

  test('inputs of one tick apply in their order', () => {
    const orders = [
      ['left', 'drop'],
      ['drop', 'left'],
    ] as const;
    const rows = orders.map((commands) => {
      const game = begin('sprint');
      game.arrange('O');
      game.press(...commands);
      return game.well.stack.rows[0];
    });
    expect(rows).toEqual([0b11000, 0b110000]);
  });
});

describe.each(['original', 'marathon'])('locking in %s', (mode) => {
  function resting() {
    const game = begin(mode);
    game.arrange('T', { y: -1 });
    return game;
  }

  test('a resting piece locks after 500 ms', () => {
    const game = resting();
    game.wait(59);
    expect(game.well.tally.pieces).toBe(0);
    game.wait(1);
    expect(game.well.tally.pieces).toBe(1);
  });

  test('moves restart the delay, and the fifteenth locks the piece', () => {
    const game = resting();
    for (let move = 1; move <= 15; move++) {
      game.wait(50);
      expect(game.well.tally.pieces).toBe(0);
      game.tap(move % 2 ? 'left' : 'right');
    }
    expect(game.well.tally.pieces).toBe(1);
  });

  test('a new lowest row gives the moves back', () => {
    const game = begin(mode);
    game.arrange('O', { x: 1, y: 1 }, ['###.......']);
    for (let move = 0; move < 12; move++) game.tap(move % 2 ? 'right' : 'left');
    game.tap('right', 2);
    game.tap('soft');
    for (let move = 0; move < 14; move++) game.tap(move % 2 ? 'left' : 'right');
    expect(game.well.tally.pieces).toBe(0);
  });

  test('keys never hold a piece up', () => {
    const [busy, idle] = [begin(mode), begin(mode)];
    for (let round = 0; round < 100; round++) {
      busy.tap(round % 2 ? 'left' : 'right');
      busy.press('cw');
      for (const game of [busy, idle]) game.wait(7);
    }
    expect(busy.well.falling.piece.y).toBe(idle.well.falling.piece.y);
    for (let round = 0; round < 400 && busy.well.tally.pieces === 0; round++) {
      busy.press('cw');
      busy.wait(7);
    }
    expect(busy.well.tally.pieces).toBe(1);
  });

  test('a piece turned off the floor as its delay runs out does not lock in the air', () => {
    const game = begin(mode);
    game.arrange('T', { facing: 2, y: 0 });
    game.press('cw');
    game.wait(59);
    game.press('cw');
    game.wait(1);
    expect(game.well.tally.pieces).toBe(0);
    game.wait(200);
    expect([game.well.tally.pieces, heightOf(game.well.stack.rows)]).toEqual([1, 2]);
  });

  test('a hard drop just after a piece locked by itself is refused', () => {
    const game = resting();
    game.wait(60 + DROP_GUARD_TICKS - 1);
    expect(game.press('drop')).toBe(false);
    game.wait(1);
    expect(game.press('drop', 'drop')).toBe(true);
    expect(game.well.tally.pieces).toBe(3);
  });
});

describe('gravity', () => {
  test.each([
    [1, 1000],
    [2, 793],
    [5, 355],
    [10, 64],
    [15, 7],
  ])('level %i takes %i ms a row', (level, ms) => {
    expect(Math.round(1000 / 120 / begin('marathon', { level }).well.rowsPerTick)).toBe(ms);
  });

  test('at 20G a piece is on the floor from the start, and falls into a gap between two moves', () => {
    const game = begin('marathon', { level: 19, ...withHandling({ dasMs: 0, arrMs: 0 }) });
    expect(game.well.falling.lowestRow).toBe(0);
    game.arrange('O', { x: 1, y: 2 }, ['####..####', '####..###.']);
    game.press('right');
    game.wait(1);
    expect(game.well.falling.piece).toMatchObject({ x: 4, y: 0 });
  });
});
