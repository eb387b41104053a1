import { Random } from '#core/run/random.ts';
import { font, type Pen, roundedRect, withStops } from '#graphics/paint.ts';
import { columnName, type Layout } from '../model/layout.ts';
import type { LinesLook, WoodenTray } from '../model/looks.ts';
import { paintFlatTray } from './flat-tray-art.ts';

/** The tray's corner radius, as a share of its side. The style sheet rounds its shadow to match. */
const CORNER = 0.022;

function rounded(inset: number, side: number, radius: number): Path2D {
  return roundedRect(inset, inset, side - 2 * inset, side - 2 * inset, radius);
}

/** From the side that faces the lamp to the side that does not. */
function slope(pen: Pen, side: number, lit: string, unlit: string): CanvasGradient {
  return withStops(pen.createLinearGradient(side * 0.3, 0, side * 0.7, side), [0, lit], [1, unlit]);
}

/** Four mitred lengths of wood, each with its grain along it. */
function paintFrame(pen: Pen, { side, frame }: Layout, { woods }: WoodenTray, random: Random): void {
  pen.save();
  pen.clip(rounded(0, side, side * CORNER));
  pen.fillStyle = '#2a170d';
  pen.fillRect(0, 0, side, side);
  for (const wood of woods) {
    pen.save();
    pen.clip(new Path2D(`M0 0H${side}L${side / 2} ${side / 2}z`));
    pen.fillStyle = wood;
    pen.fillRect(0, 0, side, frame * 1.5);
    for (let streak = 0; streak < 110; streak++) {
      const [x, y] = [random.between(-0.3, 1) * side, random.between(-0.1, 1.2) * frame];
      const length = random.between(0.15, 0.7) * side;
      const drift = () => y + random.between(-0.14, 0.14) * frame;
      pen.strokeStyle = streak % 3 === 0 ? 'rgb(226 160 96 / 0.11)' : 'rgb(28 10 2 / 0.17)';
      pen.lineWidth = random.between(0.012, 0.06) * frame;
      pen.beginPath();
      pen.moveTo(x, y);
      pen.bezierCurveTo(x + length / 3, drift(), x + (2 * length) / 3, drift(), x + length, drift());
      pen.stroke();
    }
    const moulding = pen.createLinearGradient(0, 0, 0, frame);
    pen.fillStyle = withStops(
      moulding,
      [0, 'rgb(0 0 0 / 0.45)'],
      [0.16, 'rgb(255 214 160 / 0.12)'],
      [0.4, 'rgb(255 214 160 / 0)'],
      [1, 'rgb(0 0 0 / 0.25)'],
    );
    pen.fillRect(0, 0, side, frame);
    pen.restore();
    pen.translate(side, 0);
    pen.rotate(Math.PI / 2);
  }
  pen.lineWidth = frame * 0.08;
  pen.strokeStyle = slope(pen, side, 'rgb(255 220 170 / 0.5)', 'rgb(0 0 0 / 0.5)');
  pen.stroke(rounded(0, side, side * CORNER));
  pen.restore();
}

function paintCoordinates(pen: Pen, { size, cell, frame }: Layout): void {
  pen.font = font(frame * 0.38, 500);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const [shift, ink] of [
    [frame * 0.03, 'rgb(20 8 0 / 0.7)'],
    [0, 'rgb(244 208 146 / 0.85)'],
  ] as const) {
    pen.fillStyle = ink;
    for (let index = 0; index < size; index++) {
      const along = frame + (index + 0.5) * cell;
      pen.fillText(columnName(index), along, frame * 0.5 + shift);
      pen.fillText(`${index + 1}`, frame * 0.47, along + shift);
    }
  }
}

/** A slate tile with a hollow for a marble, at the origin. */
function paintTile(pen: Pen, cell: number, { tile: [hue, saturation, darkest] }: WoodenTray, random: Random): void {
  const gap = Math.max(0.75, cell * 0.018);
  const tile = rounded(gap, cell, cell * 0.09);
  const lightness = random.between(darkest, darkest + 2.5);
  pen.fillStyle = slope(
    pen,
    cell,
    `hsl(${hue} ${saturation}% ${lightness + 2}%)`,
    `hsl(${hue + 2} ${saturation + 2}% ${lightness - 3}%)`,
  );
  pen.fill(tile);
  pen.lineWidth = gap;
  pen.strokeStyle = slope(pen, cell, 'rgb(255 244 226 / 0.2)', 'rgb(0 0 8 / 0.3)');
  pen.stroke(rounded(gap * 1.5, cell, cell * 0.08));
  for (let fleck = 0; fleck < 60; fleck++) {
    pen.fillStyle = fleck % 2 === 0 ? 'rgb(255 255 255 / 0.05)' : 'rgb(0 0 0 / 0.08)';
    pen.fillRect(
      random.between(0.05, 0.9) * cell,
      random.between(0.05, 0.93) * cell,
      random.between(0.01, 0.05) * cell,
      cell * 0.012,
    );
  }

  const [middle, radius] = [cell / 2, cell * 0.29];
  const bowl = pen.createRadialGradient(
    middle + radius * 0.3,
    middle + radius * 0.5,
    0,
    middle + radius * 0.12,
    middle + radius * 0.2,
    radius * 1.25,
  );
  pen.fillStyle = withStops(
    bowl,
    [0, 'rgb(210 220 255 / 0.09)'],
    [0.55, 'rgb(6 8 22 / 0.14)'],
    [1, 'rgb(6 8 22 / 0.55)'],
  );
  pen.strokeStyle = slope(pen, cell, 'rgb(0 0 8 / 0.3)', 'rgb(255 244 226 / 0.34)');
  pen.beginPath();
  pen.arc(middle, middle, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

/** The lamp's pool of light, and the shade of the walls that shows how deep the bed lies. */
function paintDepth(pen: Pen, { side, frame }: Layout): void {
  const lamp = pen.createRadialGradient(side * 0.42, side * 0.25, 0, side * 0.5, side * 0.42, side * 0.8);
  pen.fillStyle = withStops(
    lamp,
    [0, 'rgb(255 208 150 / 0.13)'],
    [0.55, 'rgb(120 90 80 / 0.03)'],
    [1, 'rgb(2 3 12 / 0.3)'],
  );
  pen.fillRect(0, 0, side, side);
  for (const [x, y, endX, endY] of [
    [0, frame, 0, frame * 1.55],
    [frame, 0, frame * 1.35, 0],
    [side - frame, 0, side - frame * 1.12, 0],
  ] as const) {
    pen.fillStyle = withStops(
      pen.createLinearGradient(x, y, endX, endY),
      [0, 'rgb(2 3 10 / 0.6)'],
      [1, 'rgb(2 3 10 / 0)'],
    );
    pen.fillRect(0, 0, side, side);
  }
}

function paintWoodenTray(pen: Pen, layout: Layout, tray: WoodenTray): void {
  const { size, side, cell, frame } = layout;
  const random = new Random(1992);
  paintFrame(pen, layout, tray, random);

  const bed = rounded(frame * 0.94, side, cell * 0.12);
  pen.lineWidth = frame * 0.16;
  pen.strokeStyle = withStops(
    pen.createLinearGradient(0, 0, side * 0.6, side),
    [0, '#8a6428'],
    [0.25, '#f3d48e'],
    [0.55, '#96702f'],
    [0.85, '#e2bc70'],
    [1, '#7c5a24'],
  );
  pen.stroke(bed);
  pen.clip(bed);
  pen.fillStyle = '#10131f';
  pen.fill(bed);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      pen.save();
      pen.translate(frame + column * cell, frame + row * cell);
      paintTile(pen, cell, tray, random);
      pen.restore();
    }
  }
  paintDepth(pen, layout);
}

export function paintTray(pen: Pen, layout: Layout, { tray, coordinates }: LinesLook): void {
  pen.save();
  if (tray.kind === 'wooden') paintWoodenTray(pen, layout, tray);
  else paintFlatTray(pen, layout, tray);
  pen.restore();
  if (coordinates) paintCoordinates(pen, layout);
}
