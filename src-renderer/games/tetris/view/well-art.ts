import { VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import { evenGradient, font, type Pen, paintOutlinedText, roundedRect } from '#graphics/paint.ts';
import { PLINTH, TRAY_TITLE, WALL } from '../model/layout.ts';

/** How far the plinth reaches past the walls, in cells. */
const PLINTH_LIP = 0.45;
/** How far the walls' caps rise above the well, in cells. */
const CAP = 0.3;

/** What the glass takes from the scenery. Colours are `#rrggbb`. */
export interface Lighting {
  colour: string;
  /** The back pane's colours, from the top. */
  pane: readonly string[];
  opacity: number;
}

function brass(pen: Pen, line: [number, number, number, number]): CanvasGradient {
  return evenGradient(pen, line, '#7d5a26', '#f6dc9c', '#c99a48', '#8a6428', '#4f3714');
}

function drawBackPane(pen: Pen, cell: number, { colour, pane, opacity }: Lighting): void {
  const width = WIDTH * cell;
  const height = VISIBLE_ROWS * cell;
  pen.globalAlpha = opacity;
  pen.fillStyle = evenGradient(pen, [0, 0, 0, height], ...pane);
  pen.fillRect(0, 0, width, height);
  pen.globalAlpha = 1;
  const glow = pen.createRadialGradient(width / 2, height * 1.05, 0, width / 2, height * 1.05, height * 0.6);
  glow.addColorStop(0, `${colour}38`);
  glow.addColorStop(1, `${colour}00`);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, width, height);

  const hair = Math.max(1, Math.round(cell / 44));
  pen.fillStyle = '#9cc4ff12';
  for (let x = 1; x < WIDTH; x++) pen.fillRect(x * cell, 0, hair, height);
  for (let y = 1; y < VISIBLE_ROWS; y++) pen.fillRect(0, y * cell, width, hair);
  pen.fillStyle = '#9cc4ff30';
  for (let x = 1; x < WIDTH; x++) {
    for (let y = 1; y < VISIBLE_ROWS; y++) pen.fillRect(x * cell - hair, y * cell - hair, 3 * hair, 3 * hair);
  }

  // The lamp's reflection, two slanting bands.
  pen.fillStyle = evenGradient(pen, [0, 0, width * 0.5, height * 0.6], '#bfe2ff16', '#bfe2ff00');
  for (const [from, to] of [
    [0.25, 0.72],
    [0.8, 0.88],
  ] as const) {
    pen.fill(new Path2D(`M${from * width} 0H${to * width}L0 ${to * height * 0.8}V${from * height * 0.8}Z`));
  }
  pen.fillStyle = evenGradient(pen, [0, 0, width, 0], '#0008', ...Array<string>(12).fill('#0000'), '#0008');
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = evenGradient(pen, [0, 0, width, 0], `${colour}90`, `${colour}20`, `${colour}90`);
  pen.fillRect(0, 0, width, hair);
}

function drawWall(pen: Pen, cell: number, x: number, colour: string): void {
  const width = WALL * cell;
  const height = VISIBLE_ROWS * cell;
  pen.save();
  pen.shadowColor = `${colour}b0`;
  pen.shadowBlur = cell * 0.45;
  pen.fillStyle = '#0d2238';
  pen.fillRect(x, 0, width, height);
  pen.restore();
  const across: [number, number, number, number] = [x, 0, x + width, 0];
  pen.fillStyle = evenGradient(pen, across, '#bfefffd0', `${colour}38`, '#0000', '#0000', `${colour}20`, `${colour}b0`);
  pen.fillRect(x, 0, width, height);
  pen.fillStyle = evenGradient(pen, [0, 0, 0, height], '#ffffff50', '#ffffff08', '#ffffff28', '#ffffff00');
  pen.fillRect(x + width * 0.3, 0, width * 0.1, height);
  const lip = cell * 0.06;
  pen.fillStyle = brass(pen, [x - lip, 0, x + width + lip, 0]);
  pen.fill(roundedRect(x - lip, -CAP * cell, width + 2 * lip, CAP * cell, [cell * 0.14, cell * 0.14, lip, lip]));
}

/** The glass, with the origin at the top left corner of its inside. */
export function drawGlass(pen: Pen, cell: number, lighting: Lighting): void {
  for (const x of [-WALL * cell, WIDTH * cell]) drawWall(pen, cell, x, lighting.colour);
  drawBackPane(pen, cell, lighting);
}

/** The walnut and brass foot, with the origin at the well's bottom left corner. */
export function drawPlinth(pen: Pen, cell: number): void {
  const left = -(WALL + PLINTH_LIP) * cell;
  const width = WIDTH * cell - 2 * left;
  const rail = cell * 0.2;
  const height = PLINTH * cell - rail;
  const wood = roundedRect(left, rail, width, height, [cell * 0.22, cell * 0.22, cell * 0.1, cell * 0.1]);
  pen.fillStyle = evenGradient(pen, [0, rail, 0, rail + height], '#7a4c2b', '#54311b', '#452714', '#26150b');
  pen.fill(wood);
  pen.save();
  pen.clip(wood);
  pen.lineWidth = cell / 50;
  for (let line = 0; line < 14; line++) {
    const y = rail + (height * (line + 0.5)) / 14;
    const sway = Math.sin(line * 2.4) * cell * 0.16;
    pen.strokeStyle = line % 3 === 0 ? '#e0a46a22' : '#1409034a';
    pen.stroke(new Path2D(`M${left} ${y}c${width * 0.3} ${sway} ${width * 0.6} ${-sway} ${width} ${sway / 3}`));
  }
  pen.fillStyle = evenGradient(pen, [left, 0, left + width, 0], '#0007', '#ffd9a020', '#0000', '#0008');
  pen.fill(wood);
  pen.restore();
  const railLeft = -(WALL + 0.16) * cell;
  pen.fillStyle = brass(pen, [0, -rail * 0.3, 0, rail * 1.1]);
  pen.fill(roundedRect(railLeft, 0, WIDTH * cell - 2 * railLeft, rail, cell * 0.07));
}

export function drawTray(
  pen: Pen,
  { cell, width, height }: Record<'cell' | 'width' | 'height', number>,
  title: string,
  { colour, opacity }: Lighting,
): void {
  const outline = roundedRect(1, 1, width - 2, height - 2, cell * 0.35);
  pen.globalAlpha = opacity * opacity;
  pen.fillStyle = evenGradient(pen, [0, 0, 0, height], '#111b33', '#0a1020');
  pen.fill(outline);
  pen.globalAlpha = 1;
  pen.lineWidth = Math.max(1, cell / 28);
  pen.strokeStyle = evenGradient(pen, [0, 0, width * 0.4, height], `${colour}80`, `${colour}20`);
  pen.stroke(outline);
  pen.fillStyle = evenGradient(pen, [0, 0, width, 0], `${colour}00`, `${colour}60`, `${colour}00`);
  pen.fillRect(0, Math.round(TRAY_TITLE * cell), width, Math.max(1, Math.round(cell / 44)));
  pen.font = font(cell * 0.46);
  pen.letterSpacing = `${cell * 0.05}px`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = '#b9d3e8';
  pen.fillText(title.toUpperCase(), width / 2, TRAY_TITLE * cell * 0.54, width - cell * 0.4);
}

export interface Lettering {
  text: string;
  /** In cells. It shrinks if the text would not fit. */
  size: number;
  colour: string;
}

/** Centred in a box of this size. */
export function drawLettering(pen: Pen, { text, colour }: Lettering, width: number, height: number): void {
  const wanted = height / 1.4;
  pen.font = font(wanted, 800);
  const size = wanted * Math.min(1, (width * 0.92) / pen.measureText(text).width);
  pen.font = font(size, 800);
  pen.textBaseline = 'middle';
  const fill = evenGradient(pen, [0, (height - size) / 2, 0, (height + size) / 2], '#fff', colour, colour);
  paintOutlinedText(pen, text, width / 2, height / 2, { fill, outline: '#060a16', outlineWidth: size * 0.2 });
}
