import type { CarId } from '#core/games/race/cars.ts';
import type { VehicleKind } from '#core/games/race/road.ts';
import { type Brush, fade, lighten, mirrored, type Point, points, SHADE } from './brush.ts';

/** Duller than the cars that race. */
export const TRAFFIC_COLOURS = ['#e4e7ea', '#8e9aa8', '#4f9a7d', '#9a6fb5', '#c9a678', '#b5674d'];
const SIDES = [-1, 1];
const TRIM = '#15181e';

/** Nose up, about the origin. `cabin` is where the windscreen starts, the roof starts and ends, and the rear window ends. */
interface Body {
  outline: Point[];
  halfWidth: number;
  halfLength: number;
  cabin: readonly [number, number, number, number];
}

const BODIES = {
  swift: {
    outline: mirrored(0.7, -4.6, 2.1, -4.3, 2.55, -2.6, 2.2, -0.4, 2.65, 2.4, 2.5, 4.4, 1.2, 4.5),
    halfWidth: 2.4,
    halfLength: 4.5,
    cabin: [-1.7, -0.2, 1.3, 2.6],
  },
  spark: {
    outline: mirrored(1, -4.45, 2.35, -4.3, 2.5, -2.4, 2.35, 0, 2.5, 2.8, 2.4, 4.35, 1, 4.4),
    halfWidth: 2.4,
    halfLength: 4.4,
    cabin: [-2.1, -0.7, 2.8, 3.8],
  },
  bison: {
    outline: mirrored(1.7, -4.3, 2.45, -4.3, 2.5, -3.2, 2.45, 0, 2.5, 3.4, 2.5, 4.2, 1.8, 4.2),
    halfWidth: 2.5,
    halfLength: 4.25,
    cabin: [-1.8, -0.85, 3.3, 3.85],
  },
  car: {
    outline: mirrored(1, -4.5, 2.3, -4.35, 2.4, -2.5, 2.4, 2.6, 2.3, 4.45, 1, 4.5),
    halfWidth: 2.35,
    halfLength: 4.5,
    cabin: [-2, -0.7, 1.8, 2.9],
  },
  van: {
    outline: mirrored(1.2, -5.25, 2.4, -5.1, 2.55, -3.5, 2.55, 4.5, 2.55, 5.25, 1.9, 5.25),
    halfWidth: 2.5,
    halfLength: 5.25,
    cabin: [-3.7, -2.5, 4.7, 5],
  },
  lorry: {
    outline: mirrored(1.7, -7.5, 2.5, -7.5, 2.5, -6.4, 2.5, 6.6, 2.5, 7.5, 1.9, 7.5),
    halfWidth: 2.55,
    halfLength: 7.5,
    cabin: [-7, -6.1, -4.3, -4.2],
  },
} satisfies Record<CarId | VehicleKind, Body>;

function paintwork(brush: Brush, colour: string, halfWidth: number): CanvasGradient {
  const shades = [-0.3, 0.28, 0.08, 0, -0.04, -0.14, -0.5].map((amount) => lighten(colour, amount));
  return brush.gradient(-halfWidth, 0, halfWidth, 0, ...shades);
}

function paintBody(brush: Brush, body: Body, colour: string, livery?: () => void): void {
  const { outline, halfWidth, halfLength } = body;
  const [screen, roofStart, roofEnd, tail] = body.cabin;
  brush.raised(1, () => brush.blob(outline, TRIM));
  for (const side of SIDES) {
    for (const y of [1.9 - halfLength, halfLength - 1.9]) brush.box(side * (halfWidth - 0.2), y, 0.9, 1.7, TRIM, 0.3);
    brush.oval(side * (halfWidth + 0.12), screen + 0.9, 0.42, 0.22, lighten(colour, -0.2));
  }
  brush.blob(outline, paintwork(brush, colour, halfWidth));
  brush.outline(0.09, lighten(colour, -0.65));
  brush.inside(() => {
    brush.glow(-0.7, screen - 1.2, 1.8, '#ffffff', 0.25);
    for (const side of SIDES) {
      brush.stroke(side * 1.55, screen, side * 1.15, 0.55 - halfLength, 0.07, SHADE);
      brush.at(side * 1.65, 0.42 - halfLength, () => brush.box(0, 0, 1.1, 0.46, '#fffbe6', 0.22), side * 0.3);
      brush.box(side * 1.55, halfLength - 0.2, 1.25, 0.4, '#d3121c', 0.15);
    }
    brush.box(0, -halfLength, 1.8, 0.45, TRIM, 0.2);
  });
  const glass = halfWidth - 0.45;
  const roof = halfWidth - 0.88;
  const sky = brush.gradient(-glass, screen, glass, roofStart + 1.5, '#7fa6c4', '#22364b', '#0d1622');
  brush.box(0, (screen + tail) / 2, glass * 2, tail - screen, sky, [1.1, 1.1, 0.7, 0.7]);
  brush.outline(0.1, TRIM);
  for (const side of SIDES) {
    const pillar = lighten(colour, side * -0.2);
    brush.stroke(side * roof, roofStart + 0.15, side * glass, screen + 0.6, 0.2, pillar);
    brush.stroke(side * roof, roofEnd - 0.15, side * glass, tail - 0.3, 0.28, pillar);
  }
  brush.box(0, (roofStart + roofEnd) / 2, roof * 2, roofEnd - roofStart, paintwork(brush, colour, roof * 1.35), 0.45);
  livery?.();
}

const LIVERIES: Record<CarId, (brush: Brush, colour: string) => void> = {
  swift(brush) {
    for (const side of SIDES) {
      for (const [from, to] of points(-4.3, -1.78, -0.2, 1.3, 2.68, 4.4)) {
        brush.box(side * 0.36, (from + to) / 2, 0.46, to - from, '#fff6ee');
      }
      brush.shape(points(side * 1, -3.2, side * 1.4, -2.9, side * 1.45, -2.2, side * 1, -2.3), TRIM);
    }
    brush.raised(0.4, () => brush.box(0, 3.85, 5, 0.7, brush.lit('#2a2e38', 2.5), 0.2));
  },
  spark(brush) {
    brush.box(0, -3.2, 1.9, 1.7, brush.lit('#24272f', 1.5, 0, -3.2), 0.3);
    brush.box(0, -3.4, 1.2, 0.2, '#000000', 0.1);
    brush.disc(0, 1, 1.15, '#fffdf4');
    brush.text('7', 0, 1, 1.9, TRIM);
    brush.raised(0.25, () => brush.box(0, 2.95, 3.9, 0.5, '#24272f', 0.2));
  },
  bison(brush, colour) {
    brush.box(0, -4.35, 3.7, 0.4, brush.lit('#b7bec8', 2), 0.2);
    brush.raised(0.2, () => brush.box(0, -3, 1.7, 1.6, lighten(colour, 0.12), 0.25));
    brush.box(0, 1.3, 3, 3.6, '#eef2f5', 0.3);
    brush.outline(0.18, TRIM);
    brush.times(4, (index) => {
      brush.stroke(-1.5, index * 0.85, 1.5, index * 0.85, 0.1, '#4a515c');
      brush.disc(index * 0.72 - 1.08, -0.6, 0.27, '#ffe9a8');
      brush.outline(0.08, TRIM);
    });
    brush.raised(0.3, () => brush.disc(0, 1.8, 1.05, '#20232a'));
    brush.disc(0, 1.8, 0.5, brush.lit('#aab2bd', 0.5, 0, 1.8));
  },
};

/** The same scars stay as more are added. `level` runs from 0, as new, to 4, a wreck. */
function paintDamage(brush: Brush, level: number): void {
  brush.blend('source-atop', () => {
    brush.times(level * 3, (index) => {
      const [x, y] = [brush.between(-2, 2), index % 3 === 2 ? brush.between(-1, 4) : brush.between(-4.2, -2)];
      brush.glow(x, y, brush.between(0.8, 1.3), '#14100e', 0.7);
      brush.crack(x, y, 0.25, 0.08, '#e9e6dfcc');
    });
    if (level >= 2) brush.times(level * 2, () => brush.crack(0.5, -1.2, 0.2, 0.05, '#ffffffdd'));
    if (level >= 3) brush.shape(points(-2.6, -4.7, 0.6, -4.7, 0, -3.7, -0.8, -3.9, -1.3, -3, -2.5, -3.2), '#1b1a1c');
    if (level >= 4) brush.box(0, 0, 6, 10, fade('#0c0a0a', 0.5));
  });
}

export function paintCar(brush: Brush, car: CarId, colour: string, damageLevel = 0): void {
  paintBody(brush, BODIES[car], colour, () => LIVERIES[car](brush, colour));
  paintDamage(brush, damageLevel);
}

export function paintVehicle(brush: Brush, kind: VehicleKind, colour: string): void {
  paintBody(brush, BODIES[kind], colour, () => {
    if (kind === 'van') brush.times(5, (index) => brush.box(index * 0.6 - 1.2, 1.2, 0.14, 6, '#00000024', 0.07));
    if (kind !== 'lorry') return;
    brush.box(0, -3.9, 5.2, 0.7, TRIM);
    brush.raised(0.5, () => brush.box(0, 1.7, 5.4, 10.8, brush.gradient(-2.7, 0, 2.7, 0, '#f6f7f8', '#bac2cc'), 0.2));
    brush.box(0, 1.7, 1.6, 10.8, fade(colour, 0.85));
    brush.times(11, (index) => brush.box(0, index - 3.3, 5.2, 0.1, '#00000022'));
  });
}

/** Dims a vehicle that has just been painted, and turns its lamps on. */
export function paintNightLights(brush: Brush, length: number): void {
  brush.blend('source-atop', () => brush.box(0, 0, 8, length + 1, '#141a3c20'));
  for (const side of SIDES) {
    brush.at(side * 1.5, -length / 2 - 4.5, () => {
      brush.context.scale(0.5, 1);
      brush.glow(0, 0, 6, '#fff0c4', 0.25);
    });
    brush.glow(side * 1.6, length / 2 - 0.1, 1.5, '#ff2a2a', 0.8);
  }
}

/** The light of two headlamps at the origin, shining up the picture. */
export function paintBeams(brush: Brush, reach: number): void {
  const light = brush.gradient(0, 0, 0, -reach, '#ffeec218', '#ffeec20a', '#ffeec200');
  for (const side of SIDES) {
    for (const spread of [1, 2, 3, 4, 5, 6]) {
      brush.shape(
        points(side * 1.1, 0, side * 2.1, 0, side * (2.5 + spread), -reach, side * (2.5 - spread), -reach),
        light,
      );
    }
  }
}
