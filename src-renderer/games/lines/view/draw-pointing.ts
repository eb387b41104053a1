import { at } from '#core/at.ts';
import { EMPTY } from '#core/games/lines/field.ts';
import { easeOut } from '#graphics/easing.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { centreOf } from '../model/layout.ts';
import { type Pointing, REFUSAL_MS } from '../model/pointing.ts';
import type { Painter, Pose } from './painter.ts';

const BOUNCE_MS = 520;
const DIM_MS = 140;

export function isPointingInMotion({ selection }: Pointing): boolean {
  return selection !== undefined && (!reducedMotion.peek() || selection.ms < DIM_MS);
}

/** Under the marbles: where the selected ball cannot go, and its way to the target. */
export function drawGuides(painter: Painter, pointing: Pointing, cells: readonly number[]): void {
  const { selection, target, path, hint, refusal } = pointing;
  const { textures } = painter;
  if (selection) {
    const strength = easeOut(selection.ms / DIM_MS);
    for (const [cell, colour] of cells.entries()) {
      if (colour === EMPTY && !selection.reachable.has(cell)) painter.mark(textures.dim, cell, strength);
    }
    painter.mark(textures.selected, selection.cell);
    if (hint) painter.mark(textures.selected, at(hint, hint.length - 1));
    for (const cell of path?.slice(1, -1) ?? []) painter.mark(textures.step, cell);
    for (const cell of hint?.slice(1, -1) ?? []) painter.mark(textures.hintStep, cell);
  }
  if (target !== undefined && target !== selection?.cell) painter.mark(textures.hover, target);
  if (refusal) painter.mark(textures.refused, refusal.cell, refusal.leftMs / REFUSAL_MS);
}

function bounce(ms: number): Pose {
  if (reducedMotion.peek()) return { lift: 0.06 };
  const share = (ms / BOUNCE_MS) % 1;
  const height = 4 * share * (1 - share);
  return { lift: 0.2 * Math.max(0, height - 0.25), squash: 0.4 * Math.max(0, 0.25 - height) };
}

/** Over the marbles: the selected ball, where it would land, and the cursor. */
export function drawSelection(painter: Painter, pointing: Pointing, shownCells: readonly number[]): void {
  const { selection, target, byKeys, path, hint, held, refusal } = pointing;
  const { layout, textures } = painter;
  const colour = selection && shownCells[selection.cell];
  if (selection && colour) {
    const { x, y } = centreOf(layout, selection.cell);
    const shaking = reducedMotion.peek() ? 0 : (refusal?.leftMs ?? 0) / REFUSAL_MS;
    const shaken = { x: x + Math.sin(shaking * 6 * Math.PI) * shaking * layout.cell * 0.1, y };
    const landing = held ? selection.cell : (path ?? hint)?.at(-1);
    if (landing !== undefined) painter.cover(painter.glass(colour).marble, landing, 0.45, 0.85);
    if (held) painter.marble(colour, held, { lift: 0.14, scale: 1.06 });
    else painter.marble(colour, shaken, bounce(selection.ms));
  }
  if (byKeys && target !== undefined) painter.cover(textures.cursor, target);
}
