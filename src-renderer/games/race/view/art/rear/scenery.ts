import { type Brush, points } from '../brush.ts';
import { CONFETTI } from '../debris.ts';
import { rounded } from './nature.ts';

/** Something beside the road. It is painted for the right-hand side, on the origin, and mirrored for the left. */
export interface Prop {
  halfWidth: number;
  height: number;
  /** How far above the ground its picture begins. Empty pixels cost as much to draw as any. */
  foot?: number;
  /** The least and the most metres from the middle of the road. */
  across: readonly [number, number];
  /** Below 1, the chance of one in each row and on each side. From 1 on, the rows from one to the next. */
  rate: number;
  /** It lies on the road, as a pool of light does, and `height` is its length. */
  flat?: boolean;
  paint(brush: Brush): void;
}

/** A landscape as the chase view shows it. Colours are `#rrggbb`. */
export interface Scenery {
  /** What everything fades to with distance. */
  haze: string;
  ground: string;
  /** Plots of these colours lie further from the road. */
  fields: readonly string[];
  verge: string;
  asphalt: string;
  markings: string;
  kerbs: readonly [string, string];
  rail: string;
  /** From the top of the picture to the horizon. */
  sky: readonly string[];
  /** About the middle of the horizon, where 100 is the lens's focal length. `height` reaches the top of the picture. */
  paintSkyline(brush: Brush, halfWidth: number, height: number): void;
  props: readonly Prop[];
}

/** It points to the left, so it stands on the outside of a bend. */
export const BEND_SIGN: Prop = {
  halfWidth: 3.2,
  height: 9,
  across: [33, 33],
  rate: 3,
  paint(brush) {
    for (const x of [-1.6, 1.6]) brush.box(x, -2.2, 0.4, 4.4, '#4b535f');
    brush.box(0, -6.2, 5.8, 4.4, '#ffd43b', 0.4);
    brush.outline(0.22, '#1a1c22');
    for (const x of [-1.7, 0.5]) brush.line(points(x + 1.3, -7.5, x, -6.2, x + 1.3, -4.9), 0.85, '#1a1c22');
  },
};

export const GRANDSTAND: Prop = {
  halfWidth: 17,
  height: 20,
  across: [52, 52],
  rate: 1,
  paint(brush) {
    brush.box(0, -8, 32, 16, '#2b303c');
    brush.times(5, (tier) => {
      const y = tier * 2.2 - 12;
      brush.times(20, (seat) => {
        const x = seat * 1.55 - 14.7 + brush.between(-0.25, 0.25);
        brush.box(x, y, 1.2, 1.7, brush.random.pick(CONFETTI), 0.5);
        brush.disc(x, y - 1.15, 0.46, brush.random.pick(['#f0c49a', '#d9a877', '#8a5a2c']));
      });
      brush.box(0, y + 0.9, 32, 0.5, '#69727f');
    });
    brush.times(8, (panel) => {
      brush.box(panel * 4 - 14, -1.2, 4, 2.4, panel % 2 ? '#f4f3ee' : '#1f5fd0');
      brush.box(panel * 4.2 - 14.7, -17.4, 4.2, 3.4, panel % 2 ? '#f4f3ee' : '#e5303a', [0, 0, 2, 2]);
    });
  },
};

export const GANTRY_HEIGHT = 19;
export const GANTRY_LEG: Prop = {
  halfWidth: 1.4,
  height: GANTRY_HEIGHT + 1,
  across: [30.5, 30.5],
  rate: 1,
  paint(brush) {
    for (const x of [-0.9, 0.9])
      brush.at(x, 0, () => brush.box(0, -GANTRY_HEIGHT / 2, 0.5, GANTRY_HEIGHT, rounded(brush, '#b6bfca', 0.3)));
    brush.times(9, (brace) =>
      brush.line(points(-0.9, -brace * 2, 0.9, -brace * 2 - 1, -0.9, -brace * 2 - 2), 0.2, '#8a94a1'),
    );
  },
};

/** About its own middle. */
export function paintBanner(brush: Brush, word: string, colour: string): void {
  brush.box(0, 0, 64, 6, '#16181d', 0.4);
  brush.times(96, (index) => {
    const [column, row] = [index % 32, Math.floor(index / 32)];
    if ((column + row) % 2) brush.box(column * 2 - 31, row * 2 - 2, 2, 2, '#f4f3ee');
  });
  if (!word) return;
  brush.box(0, 0, 36, 6, '#16181d');
  brush.text(word, 0, 0, 4.4, colour);
}
