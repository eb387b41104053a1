import { Graphics } from 'pixi.js';
import { at } from '#core/at.ts';
import type { Square } from '#core/games/checkers/board.ts';
import { candidatesOf, type MoveEntry, mustCapture } from '#core/games/checkers/move-entry.ts';
import { endOf, type Move, startOf } from '#core/games/checkers/moves.ts';
import { project, type ScreenPoint } from '#graphics/camera.ts';
import type { Arrow, Board, Tone } from '../model/board.ts';
import type { Orbit } from '../model/orbit.ts';
import { centreOf, PIECE_HEIGHT, type Spot } from '../model/places.ts';

export const TONES: Record<Tone | 'open', number> = {
  yellow: 0xffc83d,
  open: 0x8ff0b4,
  capture: 0xff9c45,
  bad: 0xff5f55,
  good: 0x5fe39a,
  reply: 0xf6efe2,
  blue: 0x3f9bff,
};
const CURSOR_HALF = 0.47;
const CURSOR_HEIGHT = 0.8;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** What is drawn on the board for the player's sake: `under` lies below the pieces and `over` above them. */
export class Marks {
  readonly under = new Graphics();
  readonly over = new Graphics();

  draw({
    orbit,
    last,
    entry,
    arrows,
    drawings,
    cursorSpot,
    cubeCursor,
    ringsMovers,
    flights: [flight],
  }: Readonly<Board>): void {
    this.under.clear();
    this.over.clear();
    for (const square of (flight?.move ?? last)?.path ?? []) {
      this.under
        .poly(outline(orbit, centreOf(square), 0.48), true)
        .fill({ color: TONES.yellow, alpha: 0.2 })
        .stroke({ color: TONES.yellow, width: width(orbit, 3.5), alpha: 0.95 });
    }
    if (entry && !flight && (ringsMovers || entry.path.length > 0 || mustCapture(entry))) this.drawEntry(orbit, entry);
    for (const arrow of flight ? [] : [...drawings, ...arrows]) this.drawArrow(orbit, arrow);
    if (cursorSpot && cubeCursor) this.drawCube(orbit, cursorSpot);
    else if (cursorSpot) this.drawCorners(orbit, cursorSpot);
  }

  private drawEntry(orbit: Orbit, entry: MoveEntry): void {
    const { under, over } = this;
    const { path } = entry;
    const candidates = candidatesOf(entry);
    const captures = mustCapture(entry);
    const color = captures ? TONES.capture : TONES.open;
    const disc = (square: Square, radius: number) => under.poly(circle(orbit, square, radius), true);
    const squares = (pick: (move: Move) => Square | undefined) =>
      new Set(candidates.flatMap((move) => pick(move) ?? []));
    if (path.length === 0) {
      const ring = { color, width: width(orbit, captures ? 7 : 5) };
      for (const square of squares(startOf)) disc(square, 0.455).stroke(ring);
      return;
    }
    for (const square of path) disc(square, 0.36).stroke({ color, width: width(orbit, 2), alpha: 0.5 });
    const next = squares((move) => move.path[path.length]);
    for (const square of next) {
      disc(square, 0.3).fill({ color, alpha: 0.28 });
      disc(square, 0.15).fill(color);
    }
    for (const square of squares(endOf)) {
      if (!next.has(square)) disc(square, 0.2).stroke({ color, width: width(orbit, 4) });
    }
    // Jumped pieces stand until the move ends, crossed out.
    for (const victim of at(candidates, 0).victims.slice(0, path.length - 1)) {
      const corners = outline(orbit, centreOf(victim, PIECE_HEIGHT), 0.17);
      for (const index of [0, 1]) line(over, at(corners, index), at(corners, index + 2));
      over.stroke({ color: TONES.bad, width: width(orbit, 7), cap: 'round' });
    }
  }

  private drawArrow(orbit: Orbit, { path, tone, alpha = 0.92 }: Arrow): void {
    if (path.length === 1) {
      this.under
        .poly(circle(orbit, at(path, 0), 0.45), true)
        .fill({ color: TONES[tone], alpha: alpha * 0.25 })
        .stroke({ color: TONES[tone], width: width(orbit, 9), alpha });
    }
    const spots = path.map((square) => centreOf(square));
    for (const [index, to] of spots.slice(1).entries()) {
      const from = at(spots, index);
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
      const point = (along: number, aside: number) => {
        const z = PIECE_HEIGHT * (index === 0 ? 1 - along / length / 2 : 0.5);
        return project(orbit.camera, from.x + dx * along - dy * aside, from.y + dy * along + dx * aside, z);
      };
      const neck = length - 0.4;
      const half = (side: number) => [
        point(0.1, 0.055 * side),
        point(neck, 0.085 * side),
        point(neck - 0.04, 0.23 * side),
      ];
      this.over
        .poly([...half(1), point(length, 0), ...half(-1).reverse()], true)
        .fill({ color: TONES[tone], alpha })
        .stroke({ color: 0x1a0d05, width: width(orbit, 1.5), alpha: alpha * 0.6, join: 'round' });
    }
  }

  /** Pale on a dark line, so that it shows on either colour of square. */
  private drawCorners(orbit: Orbit, { x, y }: Spot): void {
    for (const [widthShare, color, alpha] of [[8, 0x1a0d05, 0.55] as const, [4.5, 0xffffff, 0.95] as const]) {
      for (const [east, north] of CORNERS) {
        const point = (across: number, up: number) => project(orbit.camera, x + east * across, y + north * up, 0);
        this.under.poly([point(0.24, 0.45), point(0.45, 0.45), point(0.45, 0.24)], false);
      }
      this.under.stroke({ color, alpha, width: width(orbit, widthShare), cap: 'round', join: 'round' });
    }
  }

  /** The original's blue wireframe cube. Its far edges pass behind the piece inside it. */
  private drawCube(orbit: Orbit, spot: Spot): void {
    const floor = outline(orbit, spot, CURSOR_HALF);
    const roof = outline(orbit, { ...spot, z: CURSOR_HEIGHT }, CURSOR_HALF);
    const middle = project(orbit.camera, spot.x, spot.y, 0);
    this.under.poly(floor).fill({ color: TONES.blue, alpha: 0.2 });
    for (const [widthShare, color, alpha] of [[6, TONES.blue, 0.35] as const, [2.4, 0x6db8ff, 1] as const]) {
      for (const [index, corner] of floor.entries()) {
        line(this.under, corner, at(floor, (index + 1) % 4));
        line(corner.y < middle.y ? this.under : this.over, corner, at(roof, index));
        line(this.over, at(roof, index), at(roof, (index + 1) % 4));
      }
      for (const layer of [this.under, this.over])
        layer.stroke({ color, alpha, width: width(orbit, widthShare), cap: 'round' });
    }
  }
}

function line(layer: Graphics, from: ScreenPoint, to: ScreenPoint): void {
  layer.moveTo(from.x, from.y).lineTo(to.x, to.y);
}

function width({ scale }: Orbit, hundredthsOfSquare: number): number {
  return (scale * hundredthsOfSquare) / 100;
}

function outline({ camera }: Orbit, { x, y, z }: Spot, half: number): ScreenPoint[] {
  return CORNERS.map(([east, north]) => project(camera, x + east * half, y + north * half, z));
}

function circle({ camera }: Orbit, square: Square, radius: number): ScreenPoint[] {
  const { x, y } = centreOf(square);
  return Array.from({ length: 28 }, (_, step) => {
    const angle = (step * Math.PI) / 14;
    return project(camera, x + radius * Math.cos(angle), y + radius * Math.sin(angle), 0);
  });
}
