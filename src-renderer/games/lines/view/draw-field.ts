import { columnOf, EMPTY, rowOf } from '#core/games/lines/field.ts';
import { type FieldState, NO_CELL } from '#core/games/lines/state.ts';
import { clamp } from '#graphics/easing.ts';
import { centreOf } from '../model/layout.ts';
import type { ShownField } from '../model/playout.ts';
import type { Pointing } from '../model/pointing.ts';
import type { Painter } from './painter.ts';

/** The balls and seedlings that are at rest. */
export function drawField(painter: Painter, { cells, seedlings }: ShownField, pointing: Pointing): void {
  for (const { cell, colour, sent } of seedlings) {
    if (cell === NO_CELL || cells[cell] !== EMPTY) continue;
    if (sent) painter.mark(painter.textures.sent, cell);
    painter.seedling(colour, cell);
  }
  for (const [cell, colour] of cells.entries()) {
    if (colour !== EMPTY && cell !== pointing.selection?.cell) painter.marble(colour, centreOf(painter.layout, cell));
  }
}

/** A lost field darkens, from its top left corner. `ended` runs from 0 to 1. */
export function drawLoss(painter: Painter, { size, cells, ending }: FieldState, ended: number): void {
  if (ending === null || ending === 'solved') return;
  for (const cell of cells.keys()) {
    const delay = (columnOf(size, cell) + rowOf(size, cell)) / size;
    painter.cover(painter.textures.dim, cell, 0.7 * clamp(ended * 3 - delay));
  }
}
