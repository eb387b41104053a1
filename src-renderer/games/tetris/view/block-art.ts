import { at } from '#core/at.ts';
import { RUBBLE } from '#core/games/tetris/stack.ts';
import { markPath } from '#graphics/marks.ts';
import { evenGradient, type Pen, roundedRect } from '#graphics/paint.ts';
import { colourOf } from './block-look.ts';
import type { BlockLook } from './looks.ts';

/** The mark on each paint, so that no block is told by colour alone. */
const MARKS = [7, 6, 1, 2, 4, 3, 5, 0];

function rounded(inset: number, radius: number): Path2D {
  return roundedRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset, radius);
}

function engrave(pen: Pen, look: BlockLook, paint: number, colour: string, drop = 0): void {
  if (!look.figures) return;
  pen.fillStyle = colour;
  pen.fill(markPath(at(MARKS, paint), 50, 50 + drop, paint === RUBBLE ? 10 : 18));
}

/** Lit from the upper left, in a square of 100. */
export function drawBlock(pen: Pen, look: BlockLook, paint: number, lift = 0): void {
  const colour = (lighter: number, alpha = 1) => colourOf(look, paint, lighter * look.relief + lift, alpha);
  const [near, far] = [look.bevel, 100 - look.bevel];
  pen.save();
  pen.clip(rounded(1.5, look.corner));
  pen.fillStyle = colour(0);
  pen.fillRect(0, 0, 100, 100);
  const facets: [string, CanvasGradient][] = [
    [`M0 0H100L${far} ${near}H${near}Z`, evenGradient(pen, [0, 0, 100, 0], colour(32), colour(18))],
    [`M0 0V100L${near} ${far}V${near}Z`, evenGradient(pen, [0, 0, 0, 100], colour(16), colour(-2))],
    [`M100 0V100L${far} ${far}V${near}Z`, evenGradient(pen, [0, 0, 0, 100], colour(-8), colour(-18))],
    [`M0 100H100L${far} ${far}H${near}Z`, evenGradient(pen, [0, 0, 100, 0], colour(-18), colour(-27))],
  ];
  for (const [path, fill] of facets) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(path));
  }
  pen.restore();

  const face = rounded(near - 1, look.corner * 0.55);
  const faceLift = paint === RUBBLE ? 0 : look.face;
  const faceColour = (lighter: number, alpha = 1) => colourOf(look, paint, faceLift + lighter + lift, alpha);
  pen.fillStyle = look.glossy
    ? evenGradient(pen, [20, 10, 70, 95], faceColour(-7), faceColour(0), faceColour(9))
    : faceColour(0);
  pen.fill(face);
  if (look.glossy) engrave(pen, look, paint, faceColour(26, 0.55), 2.5);
  // A flat face has no shadows to show a figure by, so it needs more contrast; a dark one needs a light figure.
  engrave(pen, look, paint, faceLift < 0 ? colour(0) : faceColour(look.glossy ? -15 : -34));
  if (!look.glossy) return;
  pen.save();
  pen.clip(face);
  pen.fillStyle = evenGradient(pen, [0, 15, 14, 58], '#ffffff55', '#ffffff0a');
  pen.fill(new Path2D('M0 0H100V28Q45 34 0 62Z'));
  pen.restore();
  pen.lineWidth = 2;
  pen.strokeStyle = evenGradient(pen, [15, 15, 85, 85], '#ffffffa0', '#ffffff10', colour(25, 0.6));
  pen.stroke(face);
}

export function drawGhost(pen: Pen, look: BlockLook, paint: number): void {
  const outline = rounded(7, look.corner);
  pen.fillStyle = colourOf(look, paint, 0, 0.2);
  pen.fill(outline);
  pen.lineWidth = 5;
  pen.strokeStyle = colourOf(look, paint, 12, 0.9);
  pen.stroke(outline);
  engrave(pen, look, paint, colourOf(look, paint, 12, 0.4));
}

/** A cell that is pointed out. */
export function drawTarget(pen: Pen, colour: string): void {
  pen.fillStyle = `${colour}38`;
  pen.fill(rounded(4, 10));
  pen.lineWidth = 8;
  pen.lineCap = 'round';
  pen.strokeStyle = colour;
  pen.stroke(new Path2D('M8 32V14Q8 8 14 8H32M68 8H86Q92 8 92 14V32M92 68V86Q92 92 86 92H68M32 92H14Q8 92 8 86V68'));
}

export function drawCross(pen: Pen, colour: string): void {
  pen.lineWidth = 10;
  pen.lineCap = 'round';
  pen.strokeStyle = colour;
  pen.stroke(new Path2D('M30 30L70 70M70 30L30 70'));
}

export function drawFlash(pen: Pen, look: BlockLook): void {
  pen.fillStyle = '#fff';
  pen.fill(rounded(1.5, look.corner));
}

export function drawShard(pen: Pen, look: BlockLook, paint: number): void {
  pen.fillStyle = colourOf(look, paint, 4);
  pen.fill(new Path2D('M50 4L92 44L56 96L10 58Z'));
  pen.fillStyle = colourOf(look, paint, 30);
  pen.fill(new Path2D('M50 4L92 44L46 50L10 58Z'));
}

export function drawSpark(pen: Pen): void {
  const glow = pen.createRadialGradient(50, 50, 0, 50, 50, 42);
  glow.addColorStop(0, '#ffd166d0');
  glow.addColorStop(1, '#ffd16600');
  pen.fillStyle = glow;
  pen.fillRect(0, 0, 100, 100);
  pen.fillStyle = '#fff2c8';
  pen.fill(new Path2D('M50 2Q54 46 98 50Q54 54 50 98Q46 54 2 50Q46 46 50 2Z'));
}

/** Fills the square, fading through `colours` from the top. */
export function drawFade(pen: Pen, ...colours: string[]): void {
  pen.fillStyle = evenGradient(pen, [0, 0, 0, 100], ...colours);
  pen.fillRect(0, 0, 100, 100);
}
