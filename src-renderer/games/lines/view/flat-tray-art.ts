import { type Pen, roundedRect } from '#graphics/paint.ts';
import type { Layout } from '../model/layout.ts';
import type { FlatTray } from '../model/looks.ts';

/** As a share of the side. The style sheet rounds the tray's shadow to match. */
const OUTER_CORNER = 0.022;

/** A square with two lit edges and two unlit ones. */
function paintRaised(
  pen: Pen,
  tray: FlatTray,
  face: string,
  [x, y, side]: [number, number, number],
  bevel: number,
  corner: number,
): void {
  pen.save();
  pen.clip(roundedRect(x, y, side, side, corner));
  pen.fillStyle = tray.unlit;
  pen.fillRect(x, y, side, side);
  pen.fillStyle = tray.lit;
  pen.fill(new Path2D(`M${x} ${y}h${side}l${-side} ${side}z`));
  pen.fillStyle = face;
  pen.fill(roundedRect(x + bevel, y + bevel, side - 2 * bevel, side - 2 * bevel, Math.max(0, corner - bevel)));
  pen.restore();
}

export function paintFlatTray(pen: Pen, { size, side, cell, frame }: Layout, tray: FlatTray): void {
  const [bevel, corner] = [Math.max(1, Math.round(cell * tray.bevel)), cell * tray.corner];
  const gap = Math.max(1, Math.round(cell * 0.012));
  paintRaised(pen, tray, tray.frame, [0, 0, side], bevel, side * OUTER_CORNER);
  pen.fillStyle = tray.gaps;
  pen.fill(roundedRect(frame - gap, frame - gap, size * cell + 2 * gap, size * cell + 2 * gap, corner + gap));
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      paintRaised(
        pen,
        tray,
        tray.tile,
        [frame + column * cell + gap, frame + row * cell + gap, cell - 2 * gap],
        bevel,
        corner,
      );
    }
  }
}
