import { type Brush, lighten, type Point, points } from '../brush.ts';
import { paintBoulder, paintClouds, paintCrown, paintFootShadow, paintHills } from './nature.ts';
import type { Scenery } from './scenery.ts';

const HAZE = '#f7c996';

function paintSaguaro(brush: Brush): void {
  paintFootShadow(brush, 4);
  const limbs = [
    points(0, -0.9, 0, -15),
    points(0, -6, -2.4, -6.3, -3.2, -7.4, -3.2, -11),
    points(0, -8, 2.3, -8.3, 3.1, -9.4, 3.1, -13),
  ];
  for (const [index, [width, amount]] of points(2.3, -0.4, 1.6, 0, 0.4, 0.3).entries()) {
    brush.at(-0.2 * index, 0, () => {
      for (const limb of limbs) brush.line(limb, width, lighten('#4f9448', amount));
    });
  }
}

function paintPalm(brush: Brush): void {
  paintFootShadow(brush, 6);
  brush.times(14, (ring) =>
    brush.box(
      2 - ring * ring * 0.016,
      -0.7 - ring * 1.4,
      1.6 - ring * 0.04,
      1.6,
      ring % 2 ? '#8a5f33' : '#a5763f',
      0.4,
    ),
  );
  brush.times(11, (index) => {
    const side = index % 2 ? 1 : -1;
    const paintFrond = () => {
      brush.context.scale(side, 1);
      brush.context.rotate(index * 0.17 - 1.15);
      brush.blob(points(0, 0, 4, -2.6, 9.5, 1.8, 9.5, 1.8, 4.5, -0.2), lighten('#3d9a44', 0.2 - index * 0.05));
    };
    brush.at(-0.8, -20, paintFrond);
  });
}

/** A flat-topped rock with banded cliffs above a slope of scree. */
function paintButte(brush: Brush, halfWidth: number, height: number, colours: readonly string[]): void {
  const outline = points(
    -1,
    0,
    -0.62,
    0.34,
    -0.56,
    0.8,
    -0.48,
    0.84,
    -0.44,
    1,
    0.1,
    0.98,
    0.16,
    0.9,
    0.46,
    0.92,
    0.54,
    0.7,
    0.6,
    0.32,
    1,
    0,
  );
  brush.shape(
    outline.map(([x, y]): Point => [x * halfWidth, -y * height]),
    brush.gradient(0, -height, 0, 0, ...colours),
  );
  brush.inside(() => {
    brush.times(6, (band) =>
      brush.box(0, -height * (0.36 + band * 0.1), halfWidth * 2, height * brush.between(0.01, 0.035), '#5a1e1420'),
    );
    brush.times(7, () =>
      brush.box(
        brush.between(-0.5, 0.3) * halfWidth,
        -height * 0.66,
        halfWidth * brush.between(0.02, 0.07),
        height * 0.64,
        '#4a162618',
      ),
    );
    brush.shape(
      points(
        halfWidth * 0.2,
        -height,
        halfWidth * 0.32,
        -height * 0.33,
        halfWidth * 0.5,
        0,
        halfWidth,
        0,
        halfWidth,
        -height,
      ),
      '#4a163038',
    );
  });
}

export const DESERT: Scenery = {
  haze: HAZE,
  ground: '#e6b068',
  fields: ['#dda05a', '#eec07c', '#e6b068'],
  verge: '#c68f58',
  asphalt: '#6c605d',
  markings: '#f6ead2',
  kerbs: ['#f6ead2', '#e59a1c'],
  rail: '#dccfc2',
  sky: ['#4456a8', '#a96fa6', '#f59a72', '#ffd98e'],
  paintSkyline(brush, halfWidth, height) {
    brush.glow(16, -10, 46, '#ffe3a0', 0.65);
    brush.disc(16, -10, 6.5, brush.gradient(0, -17, 0, -3, '#fffbe2', '#ffe08a'));
    paintClouds(brush, halfWidth, height, '#ffc9b0', '#d9809a');
    for (const [tall, top] of [
      [8, '#dd9484'],
      [13, '#bd6a58'],
    ] as const) {
      for (let x = -halfWidth; x < halfWidth; x += brush.between(20, 48)) {
        brush.at(x, 1, () =>
          paintButte(brush, brush.between(8, 18), tall * brush.between(0.6, 1.1), [top, lighten(top, 0.1), HAZE]),
        );
      }
    }
    paintHills(brush, halfWidth, 2.6, ['#efb37e', HAZE]);
  },
  props: [
    {
      halfWidth: 46,
      height: 56,
      across: [110, 220],
      rate: 0.035,
      paint: (brush) => paintButte(brush, 45, 54, ['#cf7442', '#b4552f', '#c9733f', '#dfa25e']),
    },
    { halfWidth: 11, height: 29, across: [39, 60], rate: 0.07, paint: paintPalm },
    {
      halfWidth: 8,
      height: 11,
      across: [42, 130],
      rate: 0.16,
      paint: (brush) => paintBoulder(brush, 7.5, 10, '#c9774a'),
    },
    { halfWidth: 5, height: 17, across: [36, 110], rate: 0.28, paint: paintSaguaro },
    {
      halfWidth: 3.2,
      height: 4,
      across: [34, 70],
      rate: 0.3,
      paint: (brush) => paintCrown(brush, -1.5, 3, 1.9, '#a39544'),
    },
  ],
};
