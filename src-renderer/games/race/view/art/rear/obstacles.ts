// Things on the road as a driver sees them. Each stands on the origin, and up is negative.

import type { SettingId, SolidKind, VehicleKind } from '#core/games/race/road.ts';
import { type Brush, lighten, points } from '../brush.ts';
import { paintCanSign } from '../can-sign.ts';
import { FUEL_COLOUR } from '../hazards.ts';
import { paintBoulder, paintFootShadow, rounded } from './nature.ts';

export type ObstacleKind = Exclude<SolidKind, VehicleKind>;

/** Two in front and one behind. */
function huddle(brush: Brush, paint: (index: number) => void): void {
  for (const [index, [x, y]] of points(0, -0.7, -2, 0, 2, 0).entries()) brush.at(x, y, () => paint(index));
}

function paintCrate(brush: Brush): void {
  brush.shape(points(-1.5, -2.9, -1.3, -3.4, 1.3, -3.4, 1.5, -2.9), '#f3c585');
  brush.box(0, -1.45, 3, 2.9, brush.gradient(0, -3, 0, 0, '#cf9147', '#9c6329'));
  brush.times(4, (plank) => brush.box(0, -0.6 - plank * 0.58, 3, 0.05, '#6b4218'));
  brush.line(points(-1.3, -0.2, -1.3, -2.7, 1.3, -2.7, 1.3, -0.2, -1.3, -0.2, 1.3, -2.7), 0.38, '#eab570');
}

export const OBSTACLES: Record<ObstacleKind, (brush: Brush, setting: SettingId) => void> = {
  cones: (brush) =>
    huddle(brush, () => {
      brush.shape(points(-1.3, 0, -1.1, -0.55, 1.1, -0.55, 1.3, 0), '#b93d08');
      brush.shape(points(-0.95, -0.3, -0.18, -3.9, 0.18, -3.9, 0.95, -0.3), rounded(brush, '#ff6a1a', 0.95));
      brush.inside(() => {
        for (const y of [-1.5, -2.7]) brush.box(0, y, 2, 0.6, rounded(brush, '#f6f6f6', 0.95));
      });
    }),
  tyres: (brush) =>
    huddle(brush, (stack) => {
      brush.times(4, (tier) => {
        const colour = ['#23262c', '#f2f0ea', '#23262c', '#e23b32'][(tier + stack) % 4] ?? '#23262c';
        brush.box(0, -0.45 - tier * 0.85, 2.9, 0.95, rounded(brush, colour, 1.45), 0.42);
        brush.outline(0.06, '#08090c');
      });
      brush.oval(0, -3.4, 1.3, 0.36, '#3a3e46');
      brush.oval(0, -3.4, 0.7, 0.18, '#060708');
    }),
  barrels: (brush) =>
    huddle(brush, () => {
      brush.box(0, -1.8, 2.6, 3.6, rounded(brush, '#e8452c', 1.3), [0.1, 0.1, 0.4, 0.4]);
      brush.box(0, -1.8, 2.6, 0.9, rounded(brush, '#f6efe6', 1.3));
      for (const y of [-1.2, -2.4]) brush.box(0, y, 2.72, 0.14, '#8c1f10', 0.07);
      brush.oval(0, -3.6, 1.3, 0.36, '#ff8b72');
      brush.oval(0, -3.58, 1.08, 0.26, '#c2341e');
    }),
  crates(brush) {
    for (const [x, y] of points(-1.65, 0, 1.65, 0, 0.1, -3)) brush.at(x, y, () => paintCrate(brush), 0, y ? 0.75 : 1);
  },
  barrier(brush) {
    for (const x of [-2.6, 2.6]) {
      brush.line(points(x - 0.5, -0.1, x, -3.6, x + 0.5, -0.1), 0.28, '#2a2d33');
      brush.glow(x, -4.2, 1.1, '#ffb020', 0.8);
      brush.disc(x, -4.2, 0.45, '#ffd75e');
    }
    for (const y of [-1.4, -3]) {
      brush.at(0, y, () => {
        brush.box(0, 0, 7, 1.2, '#fbf7f0', 0.12);
        brush.stripes(3.5, 0.7, 1.7, '#e5262b');
      });
    }
  },
  logs(brush) {
    for (const [x, y] of points(-2.2, -1.1, 0, -1.1, 2.2, -1.1, -1.1, -3, 1.1, -3)) {
      brush.box(x, y - 0.3, 2.25, 2.8, '#553115', 1.1);
      brush.oval(x, y - 1.4, 0.8, 0.28, '#f7fbff');
      brush.disc(x, y, 0.92, '#eac48a');
      for (const radius of [0.62, 0.3]) {
        brush.disc(x, y, radius, 'transparent');
        brush.outline(0.07, '#b4844a');
      }
    }
  },
  rock(brush, setting) {
    const colour = setting === 'desert' ? '#e07a45' : '#4a4246';
    brush.at(-0.6, 0, () => paintBoulder(brush, 2.9, 4.4, colour, setting === 'snow'));
    brush.at(2.2, 0.1, () => paintBoulder(brush, 1.3, 1.9, lighten(colour, -0.1), setting === 'snow'));
  },
};

export function paintObstacle(brush: Brush, kind: ObstacleKind, setting: SettingId): void {
  paintFootShadow(brush, 4.2);
  OBSTACLES[kind](brush, setting);
}

export function paintCan(brush: Brush, litres: number): void {
  paintFootShadow(brush, 2.4);
  brush.glow(0, -3.4, 3.9, FUEL_COLOUR, 0.7);
  brush.box(1.15, -5.75, 0.8, 0.7, '#ffd84a', 0.15);
  brush.box(0, -3.3, 3.9, 4.6, brush.lit('#1faf55', 2.8, 0, -3.3), [1.1, 0.5, 0.45, 0.45]);
  brush.outline(0.18, '#eafff0');
  brush.box(-0.35, -5, 1.8, 0.42, '#0b4a23', 0.2);
  paintCanSign(brush, -2.9, litres);
  if (litres === 0) return;
  brush.box(2.3, -1.1, 2.8, 1.9, '#0c2415', 0.9);
  brush.outline(0.14, FUEL_COLOUR);
  brush.text(String(litres), 2.3, -1.1, 1.5, '#ffffff');
}
