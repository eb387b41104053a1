import { Graphics } from 'pixi.js';
import { at } from '#core/at.ts';
import type { Square } from '#core/games/checkers/board.ts';
import type { MoveEntry } from '#core/games/checkers/move-entry.ts';
import { endOf, type Move, startOf } from '#core/games/checkers/moves.ts';
import { type Camera, cellOf, type Spot, spotOf } from './camera.ts';
import { PIECE_HEIGHT } from './piece-art.ts';

const TONES = {
  last: 0xffc83d,
  open: 0x8ff0b4,
  capture: 0xff9c45,
  bad: 0xff5f55,
  good: 0x5fe39a,
  reply: 0xf6efe2,
};
const CURSOR_BLUE = 0x3f9bff;
const CURSOR_HALF = 0.47;
const CURSOR_HEIGHT = 0.8;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

export interface Arrow {
  move: Move;
  tone: keyof typeof TONES;
  alpha?: number;
}

export interface Markings {
  last: Move | undefined;
  entry: MoveEntry | undefined;
  arrows: readonly Arrow[];
  cursor: Spot | undefined;
}

const centreOf = (square: Square) => spotOf(cellOf(square));

/** What is drawn on the board for the player's sake: `under` lies below the pieces and `over` above them. */
export class Marks {
  readonly under = new Graphics();
  readonly over = new Graphics();
  private readonly camera: Camera;

  constructor(camera: Camera) {
    this.camera = camera;
  }

  draw({ last, entry, arrows, cursor }: Markings): void {
    this.under.clear();
    this.over.clear();
    for (const square of last?.path ?? []) {
      this.under
        .poly(this.outline(centreOf(square), 0.48), true)
        .fill({ color: TONES.last, alpha: 0.2 })
        .stroke({ color: TONES.last, width: this.width(3.5), alpha: 0.95 });
    }
    if (entry) this.drawEntry(entry);
    for (const arrow of arrows) this.drawArrow(arrow);
    if (cursor) this.drawCursor(cursor);
  }

  private drawEntry({ path, candidates }: MoveEntry): void {
    const { under, over } = this;
    const captures = candidates.some((move) => move.victims.length > 0);
    const color = captures ? TONES.capture : TONES.open;
    const squares = (pick: (move: Move) => Square | undefined) =>
      new Set(candidates.flatMap((move) => pick(move) ?? []));
    if (path.length === 0) {
      for (const square of squares(startOf)) {
        under
          .poly(this.circle(square, 0.455), true)
          .stroke({ color, width: this.width(captures ? 7 : 4), alpha: captures ? 1 : 0.8 });
      }
      return;
    }
    for (const square of path)
      under.poly(this.circle(square, 0.36), true).stroke({ color, width: this.width(2), alpha: 0.5 });
    const next = squares((move) => move.path[path.length]);
    for (const square of next) {
      under.poly(this.circle(square, 0.3), true).fill({ color, alpha: 0.28 });
      under.poly(this.circle(square, 0.15), true).fill(color);
    }
    for (const square of [...squares(endOf)].filter((end) => !next.has(end))) {
      under.poly(this.circle(square, 0.2), true).stroke({ color, width: this.width(4) });
    }
    // Jumped pieces stand until the move ends, crossed out.
    for (const victim of at(candidates, 0).victims.slice(0, path.length - 1)) {
      const corners = this.outline({ ...centreOf(victim), z: PIECE_HEIGHT }, 0.17);
      for (const index of [0, 1]) this.line(over, at(corners, index), at(corners, index + 2));
      over.stroke({ color: TONES.bad, width: this.width(7), cap: 'round' });
    }
  }

  /** An arrow for each jump. */
  private drawArrow({ move, tone, alpha = 0.92 }: Arrow): void {
    const spots = move.path.map(centreOf);
    for (const [index, to] of spots.slice(1).entries()) {
      const from = at(spots, index);
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
      const point = (along: number, aside: number) => {
        const z = PIECE_HEIGHT * (index === 0 ? 1 - along / length / 2 : 0.5);
        return this.camera.project(from.x + dx * along - dy * aside, from.y + dy * along + dx * aside, z);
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
        .stroke({ color: 0x1a0d05, width: this.width(1.5), alpha: alpha * 0.6, join: 'round' });
    }
  }

  /** The original's blue wireframe cube. Its far edges pass behind the piece inside it. */
  private drawCursor(spot: Spot): void {
    const floor = this.outline(spot, CURSOR_HALF);
    const roof = this.outline({ ...spot, z: CURSOR_HEIGHT }, CURSOR_HALF);
    const middle = this.camera.project(spot.x, spot.y, 0);
    this.under.poly(floor).fill({ color: CURSOR_BLUE, alpha: 0.2 });
    for (const [widthShare, color, alpha] of [[6, CURSOR_BLUE, 0.35] as const, [2.4, 0x6db8ff, 1] as const]) {
      for (const [index, corner] of floor.entries()) {
        this.line(this.under, corner, at(floor, (index + 1) % 4));
        this.line(corner.y < middle.y ? this.under : this.over, corner, at(roof, index));
        this.line(this.over, at(roof, index), at(roof, (index + 1) % 4));
      }
      for (const layer of [this.under, this.over])
        layer.stroke({ color, alpha, width: this.width(widthShare), cap: 'round' });
    }
  }

  private line(layer: Graphics, from: { x: number; y: number }, to: { x: number; y: number }): void {
    layer.moveTo(from.x, from.y).lineTo(to.x, to.y);
  }

  private width(hundredthsOfSquare: number): number {
    return (this.camera.scale * hundredthsOfSquare) / 100;
  }

  private outline({ x, y, z }: Spot, half: number) {
    return CORNERS.map(([east, north]) => this.camera.project(x + east * half, y + north * half, z));
  }

  private circle(square: Square, radius: number) {
    const { x, y } = centreOf(square);
    return Array.from({ length: 28 }, (_, step) => {
      const angle = (step * Math.PI) / 14;
      return this.camera.project(x + radius * Math.cos(angle), y + radius * Math.sin(angle), 0);
    });
  }
}
