import { describe, expect, test } from 'vitest';
import { deal } from '#core/games/tetris/deal.ts';
import { FULL_ROW, heightOf } from '#core/games/tetris/stack.ts';
import { begin, sortedCells, stackOf, withHandling } from './harness.ts';

describe('the Original', () => {
  test.each([
    [0, 10],
    [1, 110],
    [2, 310],
    [3, 710],
    [4, 1510],
  ])('%i rows score %i at any level, with the piece', (rows, points) => {
    const game = begin('original', { level: 7 });
    game.clear(rows);
    expect(game.run.status.score).toBe(points);
  });

  test('repeated fours, drops and an emptied well earn nothing more', () => {
    const game = begin('original');
    game.clear(4);
    game.arrange('I', { facing: 1, x: 7, y: 10 }, Array(4).fill('#########.'));
    game.tap('soft', 3);
    game.press('drop');
    expect(game.run.status.score).toBe(3020);
  });

  test('everything above a full row drops by exactly one', () => {
    const game = begin('original');
    game.arrange('O', { x: 8, y: 9 }, ['#.........', '########..', '.#.#####..']);
    game.press('drop');
    expect(game.well.stack.rows).toEqual(stackOf(['#.........', '.#.#######']).rows);
  });

  test.each([1, 2, 5, 10])('level %i starts with one row fewer, none full or empty', (level) => {
    for (let seed = 0; seed < 30; seed++) {
      const { rows } = begin('original', { level }, seed).well.stack;
      expect(heightOf(rows)).toBe(level - 1);
      expect(rows.slice(0, level - 1).filter((row) => row === 0 || row === FULL_ROW)).toEqual([]);
    }
  });

  test.each([
    [1, 800],
    [2, 680],
    [10, 185.3],
  ])('at level %i a row takes %d ms', (level, ms) => {
    const game = begin('original', { level });
    const { piece } = game.well.falling;
    const top = piece.y;
    while (piece.y > top - 5) game.wait(1);
    expect(game.run.tick).toBe(Math.ceil((5 * ms * 120) / 1000));
  });

  test('the level rises every ten rows from the one chosen', () => {
    const game = begin('original', { level: 3 });
    for (const rows of [4, 4, 1]) game.clear(rows);
    expect(game.well.level).toBe(3);
    game.clear(1);
    expect(game.well.level).toBe(4);
  });

  test('pieces are equally likely, and do not come in bags', () => {
    const dealer = { queue: [], dealWord: 5 };
    const { state } = begin('original').run;
    const kinds = Array.from({ length: 14000 }, () => deal(state, dealer));
    for (let kind = 0; kind < 7; kind++) {
      expect(Math.abs(kinds.filter((dealt) => dealt === kind).length - 2000)).toBeLessThan(160);
    }
    expect(kinds.join('')).toMatch(/(\d)\1\1/);
  });

  test('every piece appears inside the twenty rows, and the one announced comes next', () => {
    for (let seed = 0; seed < 30; seed++) {
      const game = begin('original', {}, seed);
      expect(Math.max(...sortedCells(game.well.falling.piece).map(([, y]) => y))).toBe(19);
      const next = game.well.queue[0];
      game.press('drop');
      expect(game.well.falling.piece.kind).toBe(next);
    }
  });

  test('it ends when a new piece does not fit', () => {
    const game = begin('original');
    game.arrange('O', { x: 0, y: 0 }, Array(18).fill('...####...'));
    game.press('drop');
    expect(game.run.status.phase).toBe('running');
    game.press('drop');
    expect(game.run.status).toEqual({ phase: 'over', score: 20, ending: 'topped-out' });
  });

  test('there is no hold, and the handling is fixed', () => {
    const game = begin('original', withHandling({ dasMs: 0, arrMs: 0 }));
    expect(game.press('hold')).toBe(false);
    expect(game.well.handling).toMatchObject({ dasMs: 167, arrMs: 33 });
  });
});
