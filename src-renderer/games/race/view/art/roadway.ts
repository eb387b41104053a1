import { LANES } from '#core/games/race/road.ts';
import { LANE_WIDTH, RAIL_OFFSET, TILE_LENGTH } from '../../model/above-camera.ts';
import { type Brush, fade, type Point, points } from './brush.ts';

export interface Surface {
  asphalt: string;
  /** The strips that tyres have worn. */
  wear: string;
  markings: string;
  edgeLine: string;
  verge: string;
}

const DASH_PITCH = TILE_LENGTH / 3;
/** Whatever runs the length of a tile overshoots it, so that no seam shows. */
export const FULL_LENGTH = TILE_LENGTH + 4;

export function paintRail(brush: Brush, path: readonly Point[]): void {
  brush.at(0.55, 0.45, () => brush.line(path, 0.9, '#060a1648'));
  brush.line(path, 0.95, '#59626e');
  brush.line(path, 0.62, '#c3ccd6');
  brush.at(-0.12, 0, () => brush.line(path, 0.16, '#ffffff'));
}

export function paintRoadway(brush: Brush, { asphalt, wear, markings, edgeLine, verge }: Surface): void {
  const half = TILE_LENGTH / 2;
  brush.box(0, 0, RAIL_OFFSET * 2 + 7.5, FULL_LENGTH, fade(verge, 0.45));
  brush.box(0, 0, RAIL_OFFSET * 2 + 5.5, FULL_LENGTH, verge);
  brush.fill(brush.grain(['#ffffff30', '#00000030'], 0.3, 700));
  brush.box(0, 0, RAIL_OFFSET * 2 + 1, FULL_LENGTH, asphalt);
  for (let lane = 0; lane < LANES; lane++) {
    for (const offset of [-2, 2]) {
      const x = (lane - (LANES - 1) / 2) * LANE_WIDTH + offset;
      brush.box(x, 0, 4, FULL_LENGTH, brush.gradient(x - 2, 0, x + 2, 0, fade(wear, 0), wear, fade(wear, 0)));
    }
  }
  // Blemishes stay faint, so that none is taken for a hazard.
  brush.times(4, () => {
    brush.glow(brush.between(-20, 20), brush.between(9 - half, half - 9), 9, '#000000', 0.07);
    brush.crack(brush.between(-21, 21), brush.between(7 - half, half - 7), 1.1, 0.1, '#00000030');
  });
  for (let line = 1; line < LANES; line++) {
    for (let y = DASH_PITCH / 2 - half; y < half; y += DASH_PITCH) {
      brush.box((line - LANES / 2) * LANE_WIDTH, y, 0.5, 7, markings, 0.1);
    }
  }
  for (const side of [-1, 1]) brush.box((side * LANES * LANE_WIDTH) / 2, 0, 0.55, FULL_LENGTH, edgeLine);
  brush.box(0, 0, RAIL_OFFSET * 2 + 1, FULL_LENGTH, brush.grain(['#ffffff16', '#00000024', '#00000014'], 0.16, 4200));
}

export function paintRails(brush: Brush): void {
  for (const side of [-1, 1]) {
    const x = side * RAIL_OFFSET;
    for (let y = 3 - TILE_LENGTH / 2; y < TILE_LENGTH / 2; y += TILE_LENGTH / 8)
      brush.box(x + side * 0.6, y, 0.9, 0.6, '#3a414b', 0.1);
    paintRail(brush, points(x, -FULL_LENGTH / 2, x, FULL_LENGTH / 2));
    for (const y of [-TILE_LENGTH / 4, TILE_LENGTH / 4]) brush.box(x, y, 0.6, 1, '#ff5a3c', 0.15);
  }
}

/** The chequered line, with a word painted before it. */
export function paintLine(brush: Brush, word: string, colour: string): void {
  const size = LANE_WIDTH / 5;
  const columns = LANES * 5 + 2;
  brush.times(columns * 3, (index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    brush.box((column - (columns - 1) / 2) * size, (row - 1) * size, size, size, index % 2 ? '#16181d' : colour);
  });
  brush.text(word, 0, 8.5, 6, fade(colour, 0.85));
}

/** A crowd on both sides of the road. At a checkpoint it also hides the join between two settings. */
export function paintStands(brush: Brush, halfWidth: number): void {
  for (const side of [-1, 1]) {
    const length = halfWidth - RAIL_OFFSET;
    const x = side * (RAIL_OFFSET + 1 + length / 2);
    brush.raised(2, () => brush.box(x, 0, length, 13, '#9aa1ab', 1));
    brush.box(x + side, 0, length, 10.5, '#2b2f38', 0.6);
    for (let seat = 0; seat < length * 3.2; seat++) {
      const [column, row] = [Math.floor(seat / 4), seat % 4];
      const [seatX, seatY] = [side * (RAIL_OFFSET + 4 + column * 1.5), row * 2.4 - 3.6 + brush.between(-0.3, 0.3)];
      if (brush.random.below(5) === 0) continue;
      brush.oval(seatX, seatY, 0.68, 0.5, brush.random.pick(['#ffd43b', '#3d8bff', '#f0524a', '#f4f4f4', '#3fc380']));
      brush.disc(seatX, seatY, 0.33, brush.random.pick(['#3a2416', '#d9a877', '#8a5a2c']));
    }
  }
}
