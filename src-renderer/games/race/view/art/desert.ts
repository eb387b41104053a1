import { RAIL_OFFSET } from '../../model/above-camera.ts';
import { type Brush, fade, lighten, type Point } from './brush.ts';
import type { Land, Landscape } from './landscape.ts';
import { paintCactus, paintPalm, paintPond, paintRock, paintShrub } from './nature.ts';
import { paintVehicle } from './vehicles.ts';

const SAND = '#e2b070';
const CACTI = ['#4f8f4a', '#5f9a52'];
const SHRUBS = ['#8f8a44', '#a17d3f'];
const STONES = ['#b9744a', '#c98d5e'];
const PALMS = ['#3d9444', '#5ba83d'];

function paintStone(brush: Brush, colour: string): void {
  paintRock(brush, 2.4, colour);
}

/** Wind ripples over a plot. */
export function paintRipples(brush: Brush, light: string, dark: string): void {
  brush.times(26, () => {
    const [x, y, phase] = [brush.between(-22, 8), brush.between(-19, 17), brush.between(0, 6)];
    const wave = Array.from({ length: 12 }, (_, step): Point => {
      return [x + step * 1.2, y + step * 0.25 + Math.sin(step * 0.7 + phase) * 0.5];
    });
    brush.line(wave, 0.3, dark);
    brush.at(-0.1, -0.3, () => brush.line(wave, 0.25, light));
  });
}

function scrub(land: Land): void {
  paintRipples(land.brush, '#ffe2ad66', '#a9713a38');
  land.scatter(paintShrub, SHRUBS, 8);
  land.scatter(paintStone, STONES, 5, 0.6);
}

function cacti(land: Land): void {
  scrub(land);
  land.scatter(paintCactus, CACTI, 7, 1.4);
}

function dunes({ brush }: Land): void {
  paintRipples(brush, '#ffe2ad66', '#a9713a38');
  brush.times(3, (index) => {
    const paintDune = () => {
      const crest = Array.from({ length: 21 }, (_, step): Point => {
        return [(step - 10) * 1.8, Math.sin(step * 0.33 + index) * 1.8];
      });
      const slope = (depth: number) =>
        crest.map(([x, y], step): Point => [x, y + depth * Math.sin((step / 20) * Math.PI)]).reverse();
      brush.shape([...crest, ...slope(-10)], brush.gradient(0, 1, 0, -6, '#fbd9a0', fade(SAND, 0)));
      brush.shape([...crest, ...slope(11)], brush.gradient(0, -2, 0, 6, '#b06e36', '#c98a4b88', fade(SAND, 0)));
    };
    brush.at(brush.between(-4, 4), index * 12 - 12, paintDune, -0.3);
  });
}

function mesa(land: Land): void {
  const { brush } = land;
  scrub(land);
  const cliff = brush.ring(19, 17, 20, 0.25);
  for (const [tier, colour] of ['#a04e2c', '#b9603a', '#cc7a48', '#de9a60'].entries()) {
    const ledge = cliff.map(([x, y]): Point => [x + brush.between(-1, 1), y + brush.between(-1, 1)]);
    const paintTier = () => {
      brush.raised(tier ? 1.8 : 3, () => brush.shape(ledge, brush.lit(colour, 40)));
      brush.outline(0.25, lighten(colour, 0.25));
      brush.fill(brush.grain(['#ffffff1c', '#3a14081c'], 0.4, 500));
    };
    brush.at(-tier * 0.6, -tier * 0.6, paintTier, 0, 1 - tier * 0.16);
  }
  brush.times(4, () => brush.crack(brush.between(-5, 2), brush.between(-5, 2), 0.9, 0.14, '#7a3a1c88'));
}

function oasis(land: Land): void {
  const { brush } = land;
  brush.glow(0, 0, 23, '#6f9c3f', 0.9);
  paintPond(brush, 13, 11, '#f1d9a4', '#1fb0b8');
  brush.times(8, (index) =>
    land.plant(paintPalm, PALMS, Math.cos(index * 0.8) * 14.5, Math.sin(index * 0.8) * 13, 1.15),
  );
}

function solarFarm({ brush }: Land): void {
  brush.box(0, 0, 38, 34, '#c9a06c', 1);
  brush.outline(0.2, '#6d5a44');
  brush.times(4, (row) => {
    const y = row * 7.6 - 11.4;
    const sheen = brush.gradient(-16, y - 3, 10, y + 3, '#5b8fd1', '#1d3a70', '#274b8a');
    brush.raised(1.2, () => brush.box(-3.5, y, 26, 4.8, sheen));
    brush.outline(0.2, '#dfe6ee');
    brush.box(-3.5, y, 26, 0.08, '#b9cdea');
    brush.times(12, (cell) => brush.box(cell * 2 - 14.5, y, 0.08, 4.8, '#b9cdea'));
  });
  brush.at(14.5, 6, () => paintVehicle(brush, 'van', '#e4e7ea'), 0.1, 0.7);
}

export const DESERT: Landscape = {
  ground: SAND,
  specks: ['#f0c78c', '#cf9a5a', '#d9a565'],
  surface: { asphalt: '#6a615c', wear: '#5e5652', markings: '#f1e6d0', edgeLine: '#f5c132', verge: '#c99a62' },
  margin: 4,
  plots: [cacti, mesa, dunes, oasis, mesa, solarFarm, dunes],
  seam(land) {
    const { brush } = land;
    brush.glow(brush.between(-8, 8), 0, 13, '#c4834a', 0.3);
    brush.times(4, () => land.plant(paintShrub, SHRUBS, brush.between(-20, 20), brush.between(-4, 4)));
    land.plant(paintStone, STONES, brush.between(-18, 18), brush.between(-2, 2));
    land.plant(paintCactus, CACTI, brush.between(-18, 18), 0, 1.3);
  },
  roadside({ brush }) {
    brush.times(12, (index) => {
      brush.glow((index % 2 ? 1 : -1) * (RAIL_OFFSET - 0.5), brush.between(-19, 19), brush.between(2, 5), SAND, 0.5);
    });
  },
};
