import { at } from '#core/at.ts';
import { drillOf } from '#core/games/tetris/drills/catalogue.ts';
import { cellsOf, entering } from '#core/games/tetris/pieces.ts';
import { kindsOf } from '#core/games/tetris/position.ts';
import { VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import { keptPicture, type Pen, paintCanvas } from '#graphics/paint.ts';
import { PLINTH } from '../model/layout.ts';
import { drawBlock } from './block-art.ts';
import { blockLook } from './block-look.ts';
import { ROOM_LIGHTING } from './lighting.ts';
import { drawGlass, drawPlinth } from './well-art.ts';

const CELL = 44;
const ROWS = 8.4;
const COLUMNS = WIDTH + 5;
const QUEUE_SCALE = 0.36;

function putBlock(pen: Pen, paint: number, x: number, y: number, side: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(side / 100, side / 100);
  drawBlock(pen, blockLook.value, paint);
  pen.restore();
}

/** The foot of the well as a drill starts, with its pieces beside it; for an opener, its first bag in place. */
export function drillPicture(id: string | undefined): string {
  const drill = drillOf(id);
  const { field, queue } = 'bags' in drill ? { field: at(drill.bags, 0), queue: '' } : drill.position;
  return keptPicture(`tetris-${id}-${blockLook.value.id}-${blockLook.value.figures}`, () =>
    paintCanvas(COLUMNS * CELL, (ROWS + PLINTH) * CELL, 1, (pen) => {
      pen.translate((queue ? 1.6 : 2.5) * CELL, (ROWS - VISIBLE_ROWS) * CELL);
      drawGlass(pen, CELL, ROOM_LIGHTING);
      pen.translate(0, VISIBLE_ROWS * CELL);
      drawPlinth(pen, CELL);
      for (const [y, row] of field.toReversed().entries()) {
        for (const [x, paint] of kindsOf(row).entries())
          if (paint >= 0) putBlock(pen, paint, x * CELL, -(y + 1) * CELL, CELL);
      }
      const side = CELL * QUEUE_SCALE;
      for (const [slot, kind] of kindsOf(queue).entries()) {
        for (const [x, y] of cellsOf(entering(kind, 1))) {
          putBlock(pen, kind, (WIDTH + 0.1) * CELL + x * side, (slot - ROWS + 1.1) * CELL - y * side, side);
        }
      }
    }),
  );
}
