import { at } from '#core/at.ts';
import type { Ball } from '#core/games/lines/field.ts';
import { NO_CELL } from '#core/games/lines/state.ts';
import { clamp, easeInOut, easeOut, easeOutBack, lerp } from '#graphics/easing.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { centreOf, type Layout, type Point } from '../model/layout.ts';
import type { Step } from '../model/playout.ts';
import type { Painter } from './painter.ts';

/** A seedling's width, as a share of a marble's. */
const SEEDLING_SCALE = 0.42;

function drawTravel(painter: Painter, path: readonly number[], colour: number, progress: number): void {
  const travelled = progress * (path.length - 1);
  const hop = Math.floor(travelled);
  const share = travelled - hop;
  for (const [index, cell] of path.slice(0, hop + 1).entries()) {
    painter.mark(
      painter.glass(colour).glow,
      cell,
      clamp(0.6 - (travelled - index) * 0.16) * clamp((1 - progress) * 5),
      0.6,
    );
  }
  const [from, to] = [centreOf(painter.layout, at(path, hop)), centreOf(painter.layout, at(path, hop + 1))];
  const lift = reducedMotion.peek() ? 0 : 0.8 * share * (1 - share);
  painter.marble(colour, { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }, { lift });
}

/** The line lights up as a whole, and its balls swell and burst in turn. */
function drawVanishing(painter: Painter, cells: readonly number[], colour: number, progress: number): void {
  const { glow } = painter.glass(colour);
  for (const [index, cell] of cells.entries()) {
    const centre = centreOf(painter.layout, cell);
    if (reducedMotion.peek()) {
      painter.marble(colour, centre, { alpha: 1 - progress });
      continue;
    }
    const burstsAt = index / cells.length;
    const gone = clamp((progress - burstsAt) / Math.min(0.35, 1 - burstsAt));
    const swell = 1 + 0.14 * easeOut(progress * 4);
    painter.mark(glow, cell, easeOut(progress * 6) * (1 - progress * progress), 1.15);
    painter.marble(colour, centre, { scale: swell * (1 - gone * gone), alpha: 1 - gone * gone });
    painter.cover(glow, cell, Math.sin(gone * Math.PI), 0.5 + gone * 0.6);
  }
}

/** Sent balls fly in an arc from the other tray, and shrink to seedlings as they land. */
function drawFlight(painter: Painter, from: Point, balls: readonly Ball[], progress: number): void {
  for (const [index, { cell, colour }] of balls.entries()) {
    if (cell === NO_CELL) continue;
    const flown = reducedMotion.peek() ? 1 : easeInOut((progress - (0.3 * index) / balls.length) / 0.7);
    const to = centreOf(painter.layout, cell);
    const place = { x: lerp(from.x, to.x, flown), y: lerp(from.y, to.y, flown) };
    painter.marble(colour, place, {
      lift: 0.7 * Math.sin(flown * Math.PI),
      scale: lerp(0.9, SEEDLING_SCALE, flown ** 4),
    });
  }
}

/** Draws the balls that a step moves. `other` is the other tray of a duel. */
export function drawStep(painter: Painter, { event, progress }: Step, other: Layout): void {
  const grown = (reducedMotion.peek() ? easeOut : easeOutBack)(progress);
  switch (event.kind) {
    case 'moved':
      drawTravel(painter, event.path, event.colour, progress);
      break;
    case 'cleared':
      drawVanishing(painter, event.cells, event.colour, progress);
      break;
    case 'sprouted':
      for (const { cell, colour } of event.balls) {
        painter.marble(colour, centreOf(painter.layout, cell), { scale: lerp(SEEDLING_SCALE, 1, grown) });
      }
      break;
    case 'sent':
      drawFlight(painter, centreOf(other, event.from), event.seedlings.slice(-event.count), progress);
      break;
    case 'planted':
      for (const { cell, colour } of event.seedlings) if (cell !== NO_CELL) painter.seedling(colour, cell, grown);
  }
}
