import { expect, test } from 'vitest';
import { Painter } from '#games/tetris/input/painter.ts';

const layout = { resolution: 1, cell: 10, tray: 0, origins: [{ x: 0, y: 0 }] };

function point(painter: Painter, kind: string, x: number, y: number, more = {}) {
  const buttons = kind === 'up' ? 0 : 1;
  return painter.onPointer({ kind, x: 10 * x + 5, y: 195 - 10 * y, button: 0, buttons, ...more } as never, layout);
}

test('a drag paints every cell that it crosses, and one that starts on the same colour or with the right button erases', () => {
  const painter = new Painter();
  point(painter, 'down', 0, 0);
  point(painter, 'move', 6, 0);
  point(painter, 'up', 6, 0);
  point(painter, 'move', 9, 0, { buttons: 0 });
  expect(painter.field).toEqual(['XXXXXXX...']);
  point(painter, 'down', 1, 0);
  point(painter, 'move', 2, 0);
  painter.brush = 'T';
  point(painter, 'down', 5, 0, { button: 2 });
  expect(painter.field).toEqual(['X..XX.X...']);
  expect(point(painter, 'move', 10, 0)).toBe(false);
});

test('keys paint under a cursor, fill a row around it, and leave the well at its edge', () => {
  const painter = new Painter();
  const taken = ['ArrowDown', 'Home', 'ArrowUp', 'ArrowLeft', 'Space', 'KeyT'].map((code) => painter.onKey(code));
  expect(painter.field).toEqual(['...X......', 'XXXX.XXXXX']);
  expect(taken).toEqual([false, true, true, true, true, false]);
  painter.onKey('Enter');
  expect(painter.field).toEqual(['XXXX.XXXXX']);
});
