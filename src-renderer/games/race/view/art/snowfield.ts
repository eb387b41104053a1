import { RAIL_OFFSET } from '../../model/above-camera.ts';
import { type Brush, fade, points } from './brush.ts';
import { paintRipples } from './desert.ts';
import type { Land, Landscape } from './landscape.ts';
import { paintFir, paintHouse, paintPond, paintRock } from './nature.ts';
import { FULL_LENGTH } from './roadway.ts';

const SNOW = '#e6eef9';
const FIRS = ['#1f5a48', '#2a6a4c', '#1b4d4d'];
const CRAGS = ['#76839a', '#8793a6'];

function paintCrag(brush: Brush, colour: string): void {
  paintRock(brush, 5, colour);
  brush.at(-0.8, -0.9, () => brush.blob(brush.ring(3.6, 3.1, 9, 0.4), '#f8fbff'));
}

function drifts({ brush }: Land): void {
  brush.times(7, () => {
    const [x, y] = [brush.between(-14, 14), brush.between(-12, 12)];
    brush.glow(x + 2, y + 2, 9, '#8aa6d4', 0.35);
    brush.glow(x - 1, y - 1, 8, '#ffffff', 0.9);
  });
  paintRipples(brush, '#ffffffaa', '#8aa6d42a');
}

function forest(land: Land): void {
  land.brush.glow(0, 0, 24, '#7f9bc9', 0.5);
  land.scatter(paintFir, FIRS, 22, 1.15);
}

function crags(land: Land): void {
  drifts(land);
  land.scatter(paintCrag, CRAGS, 6, 1.1);
  land.scatter(paintFir, FIRS, 3);
}

function frozenLake(land: Land): void {
  const { brush } = land;
  paintPond(brush, 21, 19, '#fbfdff', '#7cc0e6');
  brush.times(9, () => brush.crack(brush.between(-8, 8), brush.between(-7, 7), 1.5, 0.13, '#ffffffbb'));
  brush.disc(5, 3, 0.9, '#173a5c');
  brush.outline(0.4, '#ffffff');
  brush.at(-1, 2, () => paintHouse(brush, 4, 4.6, '#e0522f'), 0.4);
}

function lodge(land: Land): void {
  const { brush } = land;
  drifts(land);
  for (const x of [0, 1.2]) brush.line(points(x - 8, 0, x - 6, 8, x + 1, 12, x + 10, 4), 0.35, '#8aa6d488');
  for (const [x, y] of points(-9, -6, 10, -3)) {
    brush.glow(x, y + 8, 7, '#ffb648', 0.6);
    brush.box(x, y + 0.5, 11.2, 14.6, '#6b4226', 0.3);
    brush.at(x, y, () => paintHouse(brush, 10.4, 14, '#eaf1fb'));
  }
  brush.times(3, (index) => land.plant(paintFir, FIRS, index * 15 - 16, 15, 0.7));
}

export const SNOWFIELD: Landscape = {
  ground: SNOW,
  specks: ['#ffffff', '#d3e0f2'],
  surface: { asphalt: '#717d8f', wear: '#566174', markings: '#eef3fa', edgeLine: '#ffd25e', verge: '#c9d6e8' },
  margin: 5,
  plots: [forest, crags, lodge, forest, frozenLake, forest, crags],
  seam(land) {
    const { brush } = land;
    brush.times(5, (index) =>
      land.plant(paintFir, FIRS, 17 - index * 8.4 + brush.between(-2, 2), brush.between(-3, 3)),
    );
  },
  roadside({ brush }) {
    for (const side of [-1, 1]) {
      const x = side * (RAIL_OFFSET - 1.6);
      brush.box(x, 0, 2.4, FULL_LENGTH, brush.gradient(x - side, 0, x + side, 0, fade(SNOW, 0), fade(SNOW, 0.8)));
      brush.times(16, () => brush.glow(x + side * 4, brush.between(-21, 21), brush.between(1.5, 3), '#ffffff', 0.9));
      for (const y of [-12, 12]) {
        brush.stroke(x + side * 4, y, x + side * 4 + 2.4, y + 2, 0.25, '#5f7cab66');
        brush.disc(x + side * 4, y, 0.4, '#f0451f');
      }
    }
  },
};
