import { RAIL_OFFSET, TILE_LENGTH } from '../../model/above-camera.ts';
import { type Brush, fade, lighten, mirrored, points, TURN } from './brush.ts';
import { type Land, type Landscape, PLOT_LENGTH, PLOT_WIDTH } from './landscape.ts';
import { paintPond, paintTree } from './nature.ts';
import { FULL_LENGTH } from './roadway.ts';
import { paintVehicle } from './vehicles.ts';

const LAMP = '#ffb45c';
const NEON = ['#ff3d9a', '#2fe0ff', '#a56bff', '#ffb02e', '#3dffb0'];
const ROOFS = ['#2a3050', '#33304d', '#243648', '#3a3247'];
const TREES = ['#1b4a44', '#22523c'];
const PARKED = ['#4a5678', '#6e3d52', '#386068', '#7c8196'];
const SIGNS = [
  mirrored(0, -3.6, 1, -1.2, 3.5, -1.1, 1.6, 0.6, 2.2, 3, 0, 1.7),
  points(1.2, -3.8, -2.2, 0.6, -0.2, 0.6, -1.2, 3.8, 2.2, -0.8, 0.3, -0.8),
  mirrored(2.8, -3, 0, 0.3, 0, 3.2, 1.6, 3.2),
];

function light(brush: Brush, x: number, y: number, radius: number, colour: string, alpha: number): void {
  brush.blend('lighter', () => brush.glow(x, y, radius, colour, alpha));
}

/** Lights the shape that was painted last as a tube of neon. */
function neon(brush: Brush, colour: string): void {
  brush.blend('lighter', () => {
    for (const [width, alpha] of points(3, 0.07, 1.7, 0.12, 0.8, 0.35)) brush.outline(width, fade(colour, alpha));
  });
  brush.outline(0.25, lighten(colour, 0.65));
}

/** A star, a bolt or a glass, in neon. */
function paintSign(brush: Brush): void {
  const colour = brush.random.pick(NEON);
  light(brush, 0, 0, 7, colour, 0.22);
  brush.shape(brush.random.pick(SIGNS), 'transparent');
  neon(brush, colour);
}

function paintParked(brush: Brush, colour: string): void {
  paintVehicle(brush, 'car', colour);
}

/** Its near wall shows below the roof, for the sake of the lit windows. */
function paintBuilding(brush: Brush, width: number, length: number, floors: number): void {
  const colour = brush.random.pick(ROOFS);
  const wall = floors * 1.9 + 0.8;
  const roof = length - wall;
  brush.raised(2, () => brush.box(0, 0, width, length, lighten(colour, -0.5)));
  const columns = Math.floor(width / 2);
  brush.times(columns * floors, (index) => {
    const [x, y] = [
      ((index % columns) - (columns - 1) / 2) * 1.9,
      length / 2 - 1.3 - Math.floor(index / columns) * 1.9,
    ];
    const lit = brush.random.below(5) < 3;
    brush.box(x, y, 1.15, 1.1, lit ? brush.random.pick(['#ffd98a', '#ffc266', '#bfe6ff']) : '#1c2440');
  });
  light(brush, 0, length / 2 - wall / 2, Math.min(8, width * 0.5), LAMP, 0.12);
  brush.at(0, -wall / 2, () => {
    brush.box(0, 0, width, roof, lighten(colour, 0.16));
    if (brush.random.below(4)) neon(brush, brush.random.pick(NEON));
    brush.box(0, 0, width - 1.3, roof - 1.3, brush.lit(colour, width));
    brush.fill(brush.grain(['#ffffff10', '#00000022'], 0.3, 600));
    if (width > 25 && roof > 20) {
      brush.disc(4, 0, 7, '#171b2e');
      neon(brush, brush.random.pick(NEON));
      brush.text('H', 4, 0, 8, '#dfe8ff');
    } else if (brush.random.below(2)) {
      brush.at(width / 6, 0, () => paintSign(brush));
    } else {
      brush.box(width / 6, 0, width / 3, roof / 3, brush.lit('#3f9fc4', 5, width / 6));
      brush.stripes(width, roof, 1.6, '#0c1c3055');
      light(brush, width / 6, 0, 6, '#2fe0ff', 0.16);
    }
    brush.times(Math.floor(roof / 6), (index) => {
      const [x, y] = [3.2 - width / 2, 3.4 - roof / 2 + index * 4.4];
      brush.raised(0.7, () => brush.box(x, y, 3, 3, '#566080', 0.2));
      brush.disc(x, y, 1.1, '#161a2b');
      brush.times(3, (blade) => brush.at(x, y, () => brush.box(0, 0, 1.9, 0.25, '#78829f'), (blade * TURN) / 6));
    });
    light(brush, width / 2 - 1, 1 - roof / 2, 1.6, '#ff3030', 1);
  });
}

function tower({ brush }: Land): void {
  paintBuilding(brush, 38, 35, 5);
}

function terrace({ brush }: Land): void {
  for (const x of [10.2, -10.2]) brush.at(x, 0, () => paintBuilding(brush, 18.5, 35, 3 + brush.random.below(4)));
}

function shops({ brush }: Land): void {
  for (const [x, y] of points(10, 9.5, -10, 9.5, 10, -9, -10, -9))
    brush.at(x, y, () => paintBuilding(brush, 18, 16, 2));
}

function square(land: Land): void {
  const { brush } = land;
  brush.box(0, 0, 39, 35, '#12292c', 2);
  brush.box(0, 0, 39, 3.5, '#3a3d55');
  brush.box(0, 0, 3.5, 35, '#3a3d55');
  brush.disc(0, 0, 9.5, '#3a3d55');
  paintPond(brush, 7, 7, '#69708f', '#1aa6d6');
  light(brush, 0, 0, 11, '#2fe0ff', 0.4);
  for (const [x, y] of points(13, 11, -13, 11, 13, -11, -13, -11)) {
    land.plant(paintTree, TREES, x, y, 1.1);
    light(brush, x * 0.55, y * 0.65, 6, LAMP, 0.35);
    brush.disc(x * 0.55, y * 0.65, 0.4, '#fff3d6');
  }
}

function carPark(land: Land): void {
  const { brush } = land;
  brush.box(0, 0, 39, 35, '#1a1d2c', 1);
  brush.times(14, (index) => {
    const [x, y] = [(index % 7) * 5.2 - 15.6, index < 7 ? -11 : 11];
    brush.box(x, y, 5.2, 9, 'transparent');
    brush.outline(0.18, '#8f96b377');
    if (brush.random.below(4)) land.plant(paintParked, PARKED, x, y, 0.8);
  });
  for (const x of [-10, 10]) light(brush, x, 0, 15, '#8fc4ff', 0.24);
}

function paintTram(brush: Brush): void {
  for (const y of [-7.4, 7.4]) {
    brush.raised(1, () => brush.box(0, y, 4.2, 14.4, '#b08a4a', 1.2));
    brush.box(0, y, 3.3, 13.6, brush.gradient(-1.6, 0, 1.6, 0, '#7a2c40', '#451626'), 1);
    brush.box(0, y, 1.9, 8, '#4d5470', 0.3);
    light(brush, 0, y, 8, LAMP, 0.18);
  }
}

export const CITY: Landscape = {
  ground: '#23263a',
  specks: ['#2c3047', '#1b1d2e'],
  surface: { asphalt: '#242838', wear: '#1e2130', markings: '#a9b0c6', edgeLine: '#c9a24a', verge: '#30344a' },
  margin: 9,
  plots: [terrace, tower, shops, square, terrace, carPark, shops],
  seam(land) {
    const { brush } = land;
    brush.box(0, 0, PLOT_WIDTH + 0.2, TILE_LENGTH - PLOT_LENGTH, '#14161f');
    brush.times(7, (index) => brush.box(index * 6.3 - 19, 0, 3, 0.25, '#7a8099'));
    const paintPassing = () => {
      land.plant(paintParked, PARKED, 0, 0, 0.6);
      light(brush, 0, -5.5, 4, '#fff0c4', 0.4);
      light(brush, 0, 2.8, 2, '#ff3030', 0.6);
    };
    brush.at(brush.between(-12, 12), 2, paintPassing, TURN / 4);
  },
  roadside({ brush }) {
    for (const side of [-1, 1]) {
      const tramway = side * (RAIL_OFFSET + 6);
      for (const x of [-1.2, 1.2]) brush.box(tramway + x, 0, 0.22, FULL_LENGTH, '#69708f');
      if (side < 0 && brush.random.below(3) === 0) brush.at(tramway, 0, () => paintTram(brush));
      // Neon lies in streaks on the wet road.
      brush.at(side * brush.between(17, 24), brush.between(-8, 8), () => {
        brush.context.scale(0.35, 1);
        light(brush, 0, 0, 15, brush.random.pick(NEON), 0.16);
      });
      const y = (side * TILE_LENGTH) / 4;
      for (const wrap of [-TILE_LENGTH, 0, TILE_LENGTH]) light(brush, side * 20, y + wrap, 21, LAMP, 0.3);
      brush.stroke(side * (RAIL_OFFSET + 2), y, side * (RAIL_OFFSET - 2), y, 0.4, '#0f111a');
      light(brush, side * (RAIL_OFFSET - 2), y, 3.5, LAMP, 0.9);
      brush.box(side * (RAIL_OFFSET - 2), y, 2, 0.9, '#fff6df', 0.45);
    }
  },
};
