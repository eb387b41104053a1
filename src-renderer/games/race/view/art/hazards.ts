import { LANES, type SettingId, TAPER, type Thing, type ThingKind } from '#core/games/race/road.ts';
import { LANE_WIDTH } from '../../model/above-camera.ts';
import { type Brush, fade, mirrored, points, SHADE } from './brush.ts';
import { paintCanSign } from './can-sign.ts';
import { paintRock } from './nature.ts';
import { paintRail } from './roadway.ts';
import { paintVehicle, TRAFFIC_COLOURS } from './vehicles.ts';

export interface Subject extends Pick<Thing, 'kind' | 'length' | 'litres'> {
  setting: SettingId;
  variant: number;
}

export const FUEL_COLOUR = '#2fd06b';
export const BAY_COLOUR = '#3db4ff';
const ORANGE = '#ff6a1a';
const ROAD_WIDTH = LANES * LANE_WIDTH + 3.4;

/** Three of something, standing close. */
function huddle(brush: Brush, paint: () => void): void {
  const flip = brush.random.pick([-1, 1]);
  for (const [x, y] of points(0, -1.2, -1.85, 1.1, 1.85, 1.1))
    brush.at(x, y * flip, paint, 0, brush.between(1.08, 1.18));
}

function paintCone(brush: Brush): void {
  brush.raised(0.7, () => brush.box(0, 0, 2.2, 2.2, '#c9440a', 0.4));
  for (const [index, colour] of [ORANGE, '#ffffff', ORANGE].entries()) {
    brush.disc(-index * 0.1, -index * 0.13, 0.95 - index * 0.3, brush.lit(colour, 1.1));
  }
}

/** A spanner in a square of two metres. */
function paintSpanner(brush: Brush, colour: string, ground: string): void {
  brush.stroke(-0.65, 0.65, 0.3, -0.3, 0.4, colour);
  brush.disc(0.42, -0.42, 0.52, colour);
  brush.stroke(0.48, -0.48, 0.85, -0.85, 0.36, ground);
}

function vehicle(brush: Brush, { kind, variant }: Subject): void {
  const colour = TRAFFIC_COLOURS[variant % TRAFFIC_COLOURS.length] ?? ORANGE;
  if (kind === 'car' || kind === 'van' || kind === 'lorry') paintVehicle(brush, kind, colour);
}

/** A layer of loose stuff across the whole road, with ragged ends and the ruts of those who went before. */
function paintSpill(brush: Brush, length: number, colour: string, specks: string[], rut: string): void {
  const edge = (end: number) =>
    // Its corners are doubled, so that they stay square.
    [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10].map((step) => {
      return [end * (step / 10 - 0.5) * ROAD_WIDTH, end * (length / 2 + brush.between(-1.6, 0.6))] as const;
    });
  const outline = [...edge(-1), ...edge(1)];
  for (const end of [-1, 1]) {
    brush.times(26, () => brush.glow(brush.between(-24, 24), (end * length) / 2, brush.between(1.5, 3), colour, 0.8));
    brush.times(260, () =>
      brush.disc(brush.between(-26, 26), end * (length / 2 + brush.between(-1, 2.8)), 0.13, colour),
    );
  }
  brush.blob(outline, colour);
  brush.fill(brush.grain(specks, 0.22, 1200));
  brush.inside(() => {
    brush.times(LANES * 2, (index) => {
      const x = (Math.floor(index / 2) - 2) * LANE_WIDTH + (index % 2 ? 1.9 : -1.9);
      brush.stroke(x, -length, x + brush.between(-0.5, 0.5), length, 1.1, rut);
    });
  });
}

/** Each paints about the origin, `length` metres from top to bottom. */
export const HAZARD_ART: Record<ThingKind, { lanes: number; paint(brush: Brush, subject: Subject): void }> = {
  car: { lanes: 1, paint: vehicle },
  van: { lanes: 1, paint: vehicle },
  lorry: { lanes: 1, paint: vehicle },
  cones: { lanes: 1, paint: (brush) => huddle(brush, () => paintCone(brush)) },
  tyres: {
    lanes: 1,
    paint: (brush) =>
      huddle(brush, () => {
        brush.raised(0.9, () => brush.disc(0, 0, 1.45, '#17191d'));
        brush.disc(0, 0, 1.2, brush.lit(brush.random.pick(['#f2f0ea', '#e23b32']), 1.3));
        brush.disc(0, 0, 0.75, '#2a2d33');
        brush.disc(0.06, 0.06, 0.55, '#060708');
      }),
  },
  barrels: {
    lanes: 1,
    paint: (brush) =>
      huddle(brush, () => {
        brush.raised(1.1, () => brush.disc(0, 0, 1.35, brush.lit('#e8452c', 1.3)));
        brush.outline(0.16, '#ffd9c9');
        brush.disc(0, 0, 0.85, brush.lit('#cf3420', 2));
        brush.outline(0.08, SHADE);
        brush.disc(0.4, -0.35, 0.2, '#e9edf0');
      }),
  },
  crates: {
    lanes: 1,
    paint: (brush) =>
      huddle(brush, () => {
        brush.context.rotate(brush.between(-0.25, 0.25));
        brush.raised(1, () => brush.box(0, 0, 2.7, 2.7, brush.lit('#d99a4e', 1.8), 0.1));
        brush.outline(0.1, '#4d2f12');
        brush.times(4, (index) => brush.box(index * 0.54 - 0.81, 0, 0.06, 2.5, '#6b4218'));
        brush.line(points(-1.1, -1.1, 1.1, -1.1, -1.1, 1.1, 1.1, 1.1, 1.1, -1.1), 0.36, '#f0bd78');
        brush.stroke(-1.1, -1.1, -1.1, 1.1, 0.36, '#f0bd78');
      }),
  },
  barrier: {
    lanes: 1,
    paint(brush) {
      for (const x of [-2.5, 2.5]) brush.raised(0.3, () => brush.box(x, 0, 0.8, 4, '#2a2d33', 0.2));
      brush.raised(1.1, () => brush.box(0, 0.2, 7, 2.1, '#fbf7f0', 0.25));
      brush.stripes(3.5, 1.4, 1.9, '#e5262b');
      for (const x of [-2.5, 2.5]) {
        brush.glow(x, -1.2, 1.7, '#ffb020', 0.7);
        brush.disc(x, -1.2, 0.5, brush.lit('#ffc83d', 0.5, x, -1.2));
      }
    },
  },
  logs: {
    lanes: 1,
    paint(brush) {
      for (const y of [-1.4, 1.4, 0]) {
        const x = brush.between(-0.4, 0.4);
        const bark = brush.gradient(0, y - 0.8, 0, y + 0.8, '#b57a42', '#84512a', '#43260f');
        brush.raised(0.7, () => brush.box(x, y, 6.2, 1.6, bark, 0.4));
        brush.oval(x + 2.9, y, 0.4, 0.76, '#f0cf96');
        brush.box(x - 0.5, y - 0.3, brush.between(2.5, 4), 0.45, '#f7fbff', 0.22);
      }
    },
  },
  rock: {
    lanes: 1,
    paint(brush, { setting }) {
      const colour = setting === 'desert' ? '#e07a45' : '#3d3538';
      brush.at(-0.6, 0, () => paintRock(brush, 3.2, colour));
      brush.at(2.2, 1, () => paintRock(brush, 1.4, colour));
      if (setting === 'snow') brush.at(-1, -0.5, () => brush.blob(brush.ring(2, 1.7, 8, 0.4), '#f8fbff'));
    },
  },
  oil: {
    lanes: 1,
    paint(brush) {
      brush.times(7, () =>
        brush.disc(brush.between(-3.6, 3.6), brush.between(-4.2, 4.2), brush.between(0.2, 0.5), '#08080d'),
      );
      brush.blob(brush.ring(4, 4.8, 12, 0.35), '#08080d');
      brush.outline(0.2, '#a9b4e0aa');
      brush.inside(() => {
        for (const [index, colour] of ['#c04df0', '#2fb9e8', '#58e08a', '#f0c84d'].entries()) {
          brush.blob(brush.ring(2.9 - index * 0.5, 3.5 - index * 0.6, 8, 0.25), 'transparent');
          brush.outline(0.42, fade(colour, 0.5));
        }
      });
    },
  },
  ice: {
    lanes: 1,
    paint(brush, { length }) {
      const half = length / 2;
      const edge = mirrored(1.5, -half, 4.2, 1 - half, 3.4, -half / 2, 4.3, 0, 3.5, half / 2, 4.2, half - 1, 1, half);
      const ragged = edge.map(([x, y]) => [x + brush.between(-0.5, 0.5), y] as const);
      brush.blob(ragged, brush.gradient(-4, -half, 4, half, '#8fe0ff', '#48aee8', '#b5eeff', '#4db4ea', '#93ddff'));
      brush.outline(0.4, '#f2fcff');
      brush.inside(() => {
        brush.times(7, (index) => {
          const y = -half + index * 4 + brush.between(0, 2);
          brush.stroke(-4, y + 3, 4, y - 3, brush.between(0.2, 0.9), '#ffffff55');
          brush.crack(brush.between(-2, 2), y, 0.7, 0.1, '#ffffffcc');
        });
      });
    },
  },
  drift: {
    lanes: LANES + 0.4,
    paint(brush, { length, setting }) {
      if (setting === 'desert') paintSpill(brush, length, '#e6b673', ['#f7d49a', '#cc9552'], '#a9713a44');
      else paintSpill(brush, length, '#e9f1fb', ['#ffffff', '#c4d5ea'], '#7f9cc444');
    },
  },
  gravel: {
    lanes: LANES + 0.4,
    paint(brush, { length, setting }) {
      const colour = setting === 'city' ? '#38353c' : '#8d8274';
      paintSpill(brush, length, colour, ['#c9bfae55', '#1e1a1666', '#a3968255'], '#14110e50');
    },
  },
  trench: {
    lanes: 2,
    paint(brush, { length }) {
      brush.box(0, -1, 15, length - 8, '#5a3d25', 1.5);
      brush.fill(brush.grain(['#7c583699', '#38230f99'], 0.25, 900));
      brush.box(0, -1, 7, length - 16, brush.gradient(-3.5, 0, 3.5, 0, '#0f0904', '#2c1c0e', '#402a16'), 1.2);
      brush.box(0.6, -1, 1.8, length - 18, brush.gradient(-0.3, 0, 1.5, 0, '#8fc3e0', '#3a7ca5', '#17384f'));
      for (const y of [-14, 2, 13]) brush.raised(0.5, () => brush.box(0, y, 10, 1.5, '#c9995a'));
      for (let y = 2 - length / 2; y < length / 2 - 6; y += 6.2) {
        for (const x of [-7.6, 7.6]) brush.at(x, y, () => paintCone(brush), 0, 0.75);
      }
    },
  },
  /** The left one; `variant` 1 is the right. */
  narrowing: {
    lanes: 1.6,
    paint(brush, { length, variant }) {
      const inwards = variant ? -1 : 1;
      const [outer, inner, half] = [-7.2 * inwards, 2.8 * inwards, length / 2];
      const edge = points(outer, half, inner, half - TAPER, inner, TAPER - half, outer, -half);
      brush.shape(edge, '#24262b');
      brush.inside(() => {
        for (let y = -half; y < half + 10; y += 6) brush.stroke(outer, y, inner * 2, y - 9, 1.9, '#e9b425');
        brush.box(0, 0, 20, length, brush.grain(['#00000044', '#ffffff18'], 0.25, 1200));
      });
      paintRail(brush, edge);
    },
  },
  can: {
    lanes: 1.2,
    paint(brush, { litres = 0 }) {
      brush.glow(0, 0, 5.2, FUEL_COLOUR, 0.6);
      const paintCan = () => {
        brush.box(1.15, -2.35, 0.8, 0.7, '#ffd84a', 0.15);
        brush.raised(0.8, () => brush.box(0, 0, 3.9, 4.6, brush.lit('#1faf55', 2.8), [1.1, 0.5, 0.45, 0.45]));
        brush.outline(0.18, '#eafff0');
        brush.box(-0.35, -1.7, 1.8, 0.42, '#0b4a23', 0.2);
        paintCanSign(brush, 0.5, litres);
      };
      brush.at(0, 0, paintCan, 0, litres > 0 ? Math.min(1.2, 0.8 + litres / 70) : 1);
      if (litres === 0) return;
      brush.box(2.7, 2.5, 3, 2.1, '#0c2415', 1);
      brush.outline(0.14, FUEL_COLOUR);
      brush.text(String(litres), 2.7, 2.5, 1.6, '#ffffff');
    },
  },
  bay: {
    lanes: 1,
    paint(brush, { length }) {
      brush.box(0, 0, 8.6, length, '#14568f', 1);
      brush.fill(brush.grain(['#ffffff14', '#00000026'], 0.22, 1500));
      brush.outline(0.45, '#f2f8ff');
      for (const y of [-12, 4]) brush.at(0, y, () => paintSpanner(brush, '#f2f8ff', '#14568f'), 0, 3.2);
      brush.times(3, (index) => {
        const y = length / 2 - 3 - index * 3;
        brush.line(points(-2.6, y + 0.8, 0, y - 0.8, 2.6, y + 0.8), 0.7, BAY_COLOUR);
      });
      brush.box(0, 2.5 - length / 2, 7, 1.2, '#f2f8ff');
    },
  },
};
