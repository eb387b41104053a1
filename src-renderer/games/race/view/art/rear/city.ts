import { type Brush, fade, lighten, points } from '../brush.ts';
import { paintLeafyTree } from './nature.ts';
import type { Prop, Scenery } from './scenery.ts';

const HAZE = '#3a2c5e';
const LAMP = '#ffc27a';
const WINDOWS = ['#ffd98a', '#ffc266', '#bfe6ff', '#ffd98a'];
const LAMP_ROWS = 7;

function neonLine(brush: Brush, colour: string): void {
  brush.outline(1.5, fade(colour, 0.16));
  brush.outline(0.7, fade(colour, 0.6));
  brush.outline(0.25, lighten(colour, 0.7));
}

/** Its front, and the wall that faces the road. */
function building(
  halfWidth: number,
  height: number,
  wall: string,
  neon: string,
  across: Prop['across'],
  rate: number,
): Prop {
  const corner = -halfWidth * 0.45;
  const paint = (brush: Brush) => {
    const glass = () => (brush.random.below(5) < 3 ? brush.random.pick(WINDOWS) : '#171c36');
    brush.shape(points(-halfWidth, -1.5, -halfWidth, 4 - height, corner, -height, corner, 0), lighten(wall, -0.38));
    brush.shape(
      points(corner, 0, corner, -height, halfWidth, -height, halfWidth, 0),
      brush.gradient(0, -height, 0, 0, wall, lighten(wall, -0.25)),
    );
    for (let y = 5 - height; y < -9; y += 4.4) {
      for (let x = corner + 2.6; x < halfWidth - 1.5; x += 3.6) brush.box(x, y, 2.1, 2.4, glass());
      for (let x = corner - 1.6; x > 0.8 - halfWidth; x -= 2) {
        brush.box(
          x,
          y + ((corner - x) / (corner + halfWidth)) * (-1.5 - (5.5 * y) / height),
          0.9,
          2.2,
          lighten(glass(), -0.3),
        );
      }
    }
    const [middle, front] = [(corner + halfWidth) / 2, halfWidth - corner];
    brush.box(middle, -2.8, front - 3, 4.4, brush.gradient(0, -5, 0, 0, lighten(neon, 0.55), lighten(neon, -0.35)));
    for (let x = corner + 5; x < halfWidth - 2; x += 4) brush.box(x, -2.8, 0.4, 4.4, '#12152a');
    brush.line(points(corner + 1, -6.4, halfWidth - 1, -6.4), 0.1, neon);
    neonLine(brush, neon);
    brush.line(points(0.6 - halfWidth, 4 - height, corner, -height, halfWidth - 0.6, -height), 0.1, neon);
    neonLine(brush, neon);
  };
  return { halfWidth, height: height + 1.5, across, rate, paint };
}

function paintStreetLamp(brush: Brush): void {
  brush.line(points(4.5, -15, 4.5, -17, 3.4, -19.2, -2.5, -20), 0.55, '#141726');
  brush.glow(-2.5, -19.4, 4, LAMP, 0.75);
  brush.box(-2.5, -19.6, 3, 0.7, '#fff6df', 0.35);
}

function paintSkyline(brush: Brush, halfWidth: number, height: number): void {
  brush.times(260, () =>
    brush.disc(
      brush.between(-halfWidth, halfWidth),
      -height * brush.between(0.35, 1),
      brush.between(0.04, 0.11),
      '#ffffffb0',
    ),
  );
  brush.glow(14, -height * 0.74, 16, '#b9c4ff', 0.35);
  brush.disc(14, -height * 0.74, 3.2, brush.lit('#f6f2e2', 7, 14, -height * 0.74));
  for (const [tall, wall, lit] of [
    [19, '#43336e', '#c9a0e060'],
    [12, '#2b2452', '#ffd98ab0'],
  ] as const) {
    for (let x = -halfWidth; x < halfWidth; x += brush.between(3, 6)) {
      const [width, top] = [brush.between(3, 5.5), -tall * brush.between(0.3, 1)];
      brush.box(x, top / 2 + 1, width, 2 - top, brush.gradient(0, top, 0, 2, wall, wall, HAZE));
      if (top < -tall * 0.85) brush.stroke(x, top, x, top - 2.4, 0.14, wall);
      brush.times(-top * 2.4, () => {
        brush.box(
          x + Math.round(brush.between(-0.4, 0.4) * width * 1.4) / 1.4,
          Math.round(brush.between(top + 1, -1)),
          0.34,
          0.42,
          lit,
        );
      });
    }
  }
}

export const CITY: Scenery = {
  haze: HAZE,
  ground: '#23263c',
  fields: [],
  verge: '#3b3f58',
  asphalt: '#2a2e42',
  markings: '#b9c0d8',
  kerbs: ['#2fc8f0', '#1d2a4c'],
  rail: '#7780a2',
  sky: ['#080b24', '#171648', '#43286e', '#a8467e'],
  paintSkyline,
  props: [
    building(17, 78, '#35406c', '#2fe0ff', [90, 150], 0.035),
    building(16, 52, '#46386a', '#ff3d9a', [60, 72], 10),
    building(14, 30, '#2c4a66', '#ffb02e', [56, 64], 0.05),
    {
      halfWidth: 6,
      height: 15,
      across: [38, 40],
      rate: 0.07,
      paint: (brush) => paintLeafyTree(brush, '#1f5a56', 5.5, 5),
    },
    {
      halfWidth: 0.4,
      height: 15.6,
      across: [31.5, 31.5],
      rate: LAMP_ROWS,
      paint: (brush) => brush.box(0, -8, 0.55, 16, '#141726'),
    },
    { halfWidth: 6.6, height: 23.5, foot: 15.3, across: [27, 27], rate: LAMP_ROWS, paint: paintStreetLamp },
    {
      halfWidth: 15,
      height: 30,
      across: [19, 19],
      rate: LAMP_ROWS,
      flat: true,
      paint: (brush) => brush.glow(0, -15, 15, LAMP, 0.26),
    },
  ],
};
