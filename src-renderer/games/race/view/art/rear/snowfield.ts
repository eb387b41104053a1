import { type Brush, points } from '../brush.ts';
import {
  paintBoulder,
  paintClouds,
  paintCottage,
  paintFootShadow,
  paintHills,
  paintPeaks,
  paintSnowyFir,
} from './nature.ts';
import type { Scenery } from './scenery.ts';

const HAZE = '#dbe7f6';

function paintSnowman(brush: Brush): void {
  paintFootShadow(brush, 3.4);
  for (const [y, radius] of points(-2.3, 2.7, -5.8, 2, -8.6, 1.4))
    brush.disc(0, y, radius, brush.lit('#eef4fd', radius * 1.6, 0, y));
  brush.line(points(-1.2, -7.3, 1.2, -7.3, 1.4, -5.6), 0.6, '#e0392f');
  brush.box(0, -10.3, 1.8, 1.5, '#2a2e38', 0.2);
  brush.shape(points(-0.2, -8.8, -2.2, -8.4, -0.2, -8.3), '#ff7a1f');
  for (const x of [-0.6, 0.3]) brush.disc(x, -9.05, 0.15, '#1a1c22');
}

function paintPole(brush: Brush): void {
  brush.times(6, (band) => brush.box(0, -0.65 - band * 1.3, 0.45, 1.3, band % 2 ? '#f0451f' : '#ffffff'));
}

export const SNOWFIELD: Scenery = {
  haze: HAZE,
  ground: '#eef4fc',
  fields: ['#dfe9f8', '#f8fbff', '#eef4fc', '#b5dcf2'],
  verge: '#c5d4e8',
  asphalt: '#657286',
  markings: '#eef3fa',
  kerbs: ['#f4f8ff', '#2f74d0'],
  rail: '#9fadbf',
  sky: ['#3a64b4', '#7ba4de', '#c6d9f3', '#fbe9e4'],
  paintSkyline(brush, halfWidth, height) {
    brush.glow(-30, -height * 0.55, 30, '#fff1e0', 0.55);
    paintClouds(brush, halfWidth, height * 1.05, '#ffffff', '#c5d3ee');
    paintPeaks(brush, halfWidth, 25, ['#fdf6f6', '#9fb4de'], '#d5e1f4');
    paintPeaks(brush, halfWidth, 12, ['#c3d4ee', '#7f9bcb'], HAZE);
    for (let x = -halfWidth; x < halfWidth; x += brush.between(0.3, 1.1)) {
      brush.shape(points(x - 0.7, 0, x, -brush.between(2, 3.8), x + 0.7, 0), '#8fabc6');
    }
    paintHills(brush, halfWidth, 1.8, ['#f2f7fe', HAZE]);
  },
  props: [
    {
      halfWidth: 14,
      height: 19,
      across: [54, 100],
      rate: 0.025,
      paint: (brush) => paintCottage(brush, '#8a5530', '#eef4fd', '#ffcf6e'),
    },
    { halfWidth: 10, height: 37, across: [62, 200], rate: 0.32, paint: (brush) => paintSnowyFir(brush, '#1b524c', 36) },
    { halfWidth: 7.5, height: 28, across: [39, 62], rate: 0.22, paint: (brush) => paintSnowyFir(brush, '#25684c', 27) },
    {
      halfWidth: 6.5,
      height: 8,
      across: [40, 90],
      rate: 0.08,
      paint: (brush) => paintBoulder(brush, 6, 7.5, '#7c89a0', true),
    },
    { halfWidth: 3.6, height: 12, across: [37, 42], rate: 0.012, paint: paintSnowman },
    { halfWidth: 0.5, height: 8.5, across: [33, 33], rate: 4, paint: paintPole },
  ],
};
