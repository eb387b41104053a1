import { expect, test } from 'vitest';
import { shapeOf } from '#core/games/tetris/pieces.ts';
import { fits, turned } from '#core/games/tetris/stack.ts';
import { begin, kindOf, sortedCells } from '../core/games/tetris/harness.ts';
import cases from './tetris.json' with { type: 'json' };

const FACINGS = ['0', 'R', '2', 'L'];

test('there are vectors to check', () => {
  expect(cases.length).toBeGreaterThan(0);
});

test.each(cases)('$id $name', (vector) => {
  const game = begin('practice');
  const facing = FACINGS.indexOf(vector.orientation);
  const shape = shapeOf(kindOf(vector.piece), facing);
  const x = Math.min(...vector.cells.map((cell) => cell[0]!)) - shape.left;
  const y = Math.min(...vector.cells.map((cell) => cell[1]!)) - shape.bottom;
  game.arrange(vector.piece, { facing, x, y }, vector.board);
  const { falling, stack } = game.well;
  expect(sortedCells(falling.piece)).toEqual(vector.cells.toSorted((a, b) => a[0]! - b[0]! || a[1]! - b[1]!));
  expect(fits(stack.rows, falling.piece)).toBe(true);

  const clockwise = vector.rotation === 'cw';
  expect(turned(stack.rows, falling.piece, clockwise ? 1 : 3)?.kick ?? null).toBe(vector.kickIndex);
  const before = sortedCells(falling.piece);
  expect(game.press(clockwise ? 'cw' : 'ccw')).toBe(vector.expected !== null);
  expect(sortedCells(falling.piece)).toEqual(vector.expected ?? before);
  expect(FACINGS[falling.piece.facing]).toBe(vector.expectedOrientation);
  expect(falling.spin).toBe(vector.tspin ?? 'none');

  if (vector.linesIfLocked === null) return;
  game.press('drop');
  expect(game.lastLock().clear).toMatchObject({ rows: vector.linesIfLocked, spin: vector.tspin ?? 'none' });
});
