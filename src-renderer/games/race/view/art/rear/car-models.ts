import type { CarId } from '#core/games/race/cars.ts';
import type { VehicleKind } from '#core/games/race/road.ts';
import { type Brush, fade, lighten, type Point, points } from '../brush.ts';

export type ModelId = CarId | VehicleKind;
/** How far from the tail, how far from the middle line, and how high. */
export type Station = readonly [y: number, halfWidth: number, top: number];

export interface CarModel {
  floor: number;
  wheelRadius: number;
  body: readonly Station[];
  /** Its first span is the rear window, and its last the windscreen. */
  cabin: readonly Station[];
  stripes?: string;
  /** Where along the car and how high it is, and half its span. */
  wing?: { y: Point; z: number; halfWidth: number };
  /** The height of the brake lamps. */
  lamps: number;
  /** What lies on the tail, with the road at the origin and up negative. */
  paintTail(brush: Brush, colour: string): void;
}

export const TRIM = '#14161c';
const SIDES = [-1, 1];

function lamp(brush: Brush, x: number, y: number, width: number, height: number): void {
  brush.box(x, y, width + 0.12, height + 0.12, '#2a0608', height / 2);
  brush.box(
    x,
    y,
    width,
    height,
    brush.gradient(0, y - height / 2, 0, y + height / 2, '#ff6a55', '#d80f18'),
    height / 2,
  );
  brush.box(x, y - height * 0.08, width * 0.72, height * 0.26, '#ffd2c0', height / 4);
}

function plate(brush: Brush, y: number): void {
  brush.box(0, y, 1.25, 0.4, '#f2efe2', 0.06);
  for (const x of [-0.4, -0.2, 0, 0.2, 0.4]) brush.box(x, y, 0.11, 0.2, '#30343e');
}

function exhaust(brush: Brush, x: number, y: number): void {
  brush.disc(x, y, 0.23, '#cfd5de');
  brush.disc(x, y, 0.15, '#07080b');
}

function plainTail(brush: Brush, lamps: number): void {
  brush.box(0, -1.1, 4.6, 0.62, '#262a33', 0.2);
  for (const side of SIDES) lamp(brush, side * 1.7, -lamps, 0.8, 0.42);
  plate(brush, -1.65);
}

export const CAR_MODELS: Record<ModelId, CarModel> = {
  swift: {
    floor: 0.7,
    wheelRadius: 0.98,
    body: [
      [0, 2.35, 2.15],
      [0.5, 2.55, 2.3],
      [2, 2.68, 2.35],
      [4, 2.5, 2.15],
      [6.5, 2.35, 2],
      [9.4, 2.5, 1.9],
      [11.3, 2.2, 1.4],
      [12, 1.5, 1],
    ],
    cabin: [
      [1.5, 1.55, 2.38],
      [4.1, 1.85, 3.15],
      [5.3, 1.92, 3.22],
      [6.4, 1.92, 3.12],
      [8.6, 1.8, 2],
    ],
    stripes: '#fff6ee',
    wing: { y: [-0.1, 0.8], z: 2.95, halfWidth: 2.45 },
    lamps: 1.72,
    paintTail(brush) {
      brush.box(0, -1.72, 4.3, 0.58, TRIM, 0.28);
      for (const x of [-1.75, -1.1, 1.1, 1.75]) lamp(brush, x, -1.72, 0.48, 0.4);
      brush.shape(points(-1.9, -0.55, -1.6, -1.15, 1.6, -1.15, 1.9, -0.55), TRIM);
      for (const x of [-1.35, -0.85, 0.85, 1.35]) exhaust(brush, x, -0.85);
      plate(brush, -1.68);
    },
  },
  spark: {
    floor: 0.75,
    wheelRadius: 1,
    body: [
      [0, 2.25, 2.3],
      [0.4, 2.45, 2.42],
      [1.8, 2.58, 2.45],
      [3.6, 2.4, 2.4],
      [6.8, 2.35, 2.3],
      [9, 2.5, 2.15],
      [10.6, 2.25, 1.75],
      [11.2, 1.7, 1.2],
    ],
    cabin: [
      [0.25, 2, 2.45],
      [1.5, 2.1, 3.7],
      [3.6, 2.12, 3.85],
      [6, 2.1, 3.75],
      [8.2, 2, 2.25],
    ],
    stripes: '#24272f',
    wing: { y: [0.7, 1.6], z: 3.82, halfWidth: 1.75 },
    lamps: 1.95,
    paintTail(brush, colour) {
      brush.box(0, -1.95, 2.4, 0.14, lighten(colour, -0.55));
      for (const side of SIDES) lamp(brush, side * 1.6, -1.95, 1.05, 0.42);
      brush.shape(points(-2.1, -0.6, -1.8, -1.2, 1.8, -1.2, 2.1, -0.6), TRIM);
      for (const side of SIDES) exhaust(brush, side * 1.1, -0.9);
      plate(brush, -1.52);
    },
  },
  bison: {
    floor: 1.1,
    wheelRadius: 1.25,
    body: [
      [0, 2.35, 2.95],
      [0.3, 2.45, 3],
      [4, 2.45, 3],
      [8, 2.45, 2.95],
      [10.6, 2.35, 2.75],
      [11, 2, 2.2],
    ],
    cabin: [
      [0.15, 2.15, 3],
      [0.6, 2.2, 4.45],
      [3.5, 2.2, 4.55],
      [6.4, 2.2, 4.5],
      [7.6, 2.15, 2.95],
    ],
    stripes: '#eef2f5',
    lamps: 2.35,
    paintTail(brush) {
      for (const side of SIDES) {
        brush.box(side * 1.95, -0.8, 1, 0.9, TRIM, 0.1);
        lamp(brush, side * 1.9, -2.35, 0.5, 0.62);
      }
      brush.box(0, -1.3, 4.9, 0.46, brush.gradient(0, -1.55, 0, -1.05, '#e4e9f0', '#69727f'), 0.2);
      brush.disc(0, -2.3, 1.12, brush.lit('#262930', 1.1, 0, -2.3));
      brush.disc(0, -2.3, 0.6, brush.lit('#b4bcc7', 0.6, 0, -2.3));
      brush.disc(0, -2.3, 0.2, TRIM);
    },
  },
  car: {
    floor: 0.75,
    wheelRadius: 0.92,
    body: [
      [0, 2.2, 2.35],
      [0.4, 2.35, 2.48],
      [4, 2.4, 2.45],
      [8.5, 2.4, 2.3],
      [11.4, 2.2, 1.9],
      [12, 1.7, 1.4],
    ],
    cabin: [
      [1.9, 1.95, 2.48],
      [3.5, 2.05, 3.75],
      [5.2, 2.05, 3.82],
      [6.9, 2.05, 3.72],
      [8.6, 2, 2.3],
    ],
    lamps: 1.95,
    paintTail: (brush) => plainTail(brush, 1.95),
  },
  van: {
    floor: 0.8,
    wheelRadius: 0.98,
    body: [
      [0, 2.4, 5.3],
      [0.3, 2.5, 5.45],
      [10.5, 2.5, 5.45],
      [12.4, 2.45, 3.1],
      [14, 2.2, 2.4],
    ],
    cabin: [],
    lamps: 2.2,
    paintTail(brush, colour) {
      brush.box(0, -3.2, 0.07, 3.9, lighten(colour, -0.6));
      const glass = brush.gradient(0, -4.8, 0, -3.4, '#6f93b0', '#141f2c');
      for (const side of SIDES) brush.box(side * 1, -4.1, 1.6, 1.3, glass, 0.2);
      plainTail(brush, 2.2);
    },
  },
  lorry: {
    floor: 1.5,
    wheelRadius: 1.15,
    body: [
      [0, 2.7, 6.9],
      [16, 2.7, 6.9],
      [16.2, 2.5, 5.4],
      [20, 2.5, 5.2],
    ],
    cabin: [],
    lamps: 1.3,
    paintTail(brush, colour) {
      brush.box(0, -4.1, 4.7, 4.6, brush.gradient(0, -6.4, 0, -1.8, '#eef1f4', '#aab3bf'), 0.1);
      brush.box(0, -4.4, 4.7, 1.1, fade(colour, 0.9));
      for (const x of [-0.5, 0, 0.5]) brush.box(x, -4.1, 0.08, 4.6, '#59626e');
      brush.box(0, -1.3, 5.2, 0.7, TRIM, 0.1);
      for (const side of SIDES) lamp(brush, side * 1.9, -1.3, 0.9, 0.36);
      plate(brush, -1.3);
    },
  },
};
