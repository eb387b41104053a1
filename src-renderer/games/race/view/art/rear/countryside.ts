import { type Brush, points, TURN } from '../brush.ts';
import {
  paintClouds,
  paintCottage,
  paintCrown,
  paintFootShadow,
  paintHills,
  paintLeafyTree,
  paintPeaks,
  rounded,
} from './nature.ts';
import type { Scenery } from './scenery.ts';

const HAZE = '#c4e0e4';

function paintSunflowers(brush: Brush): void {
  brush.box(0, -1.2, 15, 2.4, '#35662a', 1.2);
  brush.times(26, (index) => {
    const [x, y] = [brush.between(-7, 7), -5.2 + index * 0.11];
    brush.stroke(x, y, x, -0.4, 0.25, '#4c8a33');
    brush.oval(x + 0.5, y + 1.4, 0.7, 0.35, '#5ea03c');
    brush.disc(x, y, 0.8, index % 2 ? '#ffcf21' : '#f5b914');
    brush.disc(x, y, 0.36, '#59330f');
  });
}

function paintWindmill(brush: Brush): void {
  paintFootShadow(brush, 9);
  brush.shape(points(-6.5, 0, -3.8, -24, 3.8, -24, 6.5, 0), rounded(brush, '#f1e7d2', 6.5));
  brush.blob(points(-5, -23, -5, -24, 0, -32, 5, -24, 5, -23), rounded(brush, '#b34a34', 5));
  brush.box(0, -2.6, 3, 5.2, '#5d3b22', [1.5, 1.5, 0, 0]);
  brush.times(4, (sail) => {
    const paintSail = () => {
      brush.box(1.7, -9.5, 3.2, 12, '#fbf6ea');
      brush.outline(0.25, '#7a5632');
      brush.stroke(0, 0, 0, -16, 0.6, '#6b4a2c');
    };
    brush.at(0, -24, paintSail, 0.5 + (sail * TURN) / 4);
  });
}

export const COUNTRYSIDE: Scenery = {
  haze: HAZE,
  ground: '#62a03e',
  fields: ['#e0bb4f', '#4f8c37', '#8d6fc8', '#86b843', '#62a03e'],
  verge: '#b3a680',
  asphalt: '#535863',
  markings: '#f4f3ec',
  kerbs: ['#f4f3ec', '#df3a34'],
  rail: '#ccd5df',
  sky: ['#2b74d4', '#5aa4ea', '#a4d2f4', '#e6f3f2'],
  paintSkyline(brush, halfWidth, height) {
    brush.glow(-38, -height * 0.72, 30, '#fff6d6', 0.6);
    brush.glow(-38, -height * 0.72, 5, '#ffffff', 1);
    paintClouds(brush, halfWidth, height, '#ffffff', '#c3d9f0');
    paintPeaks(brush, halfWidth, 13, ['#a9c6e6', '#8aaad6'], '#d3e8f0');
    paintHills(brush, halfWidth, 7, ['#86b5a4', HAZE]);
    paintHills(brush, halfWidth, 4, ['#7db27c', '#b2d6c0']);
  },
  props: [
    { halfWidth: 17, height: 41, across: [75, 130], rate: 0.012, paint: paintWindmill },
    {
      halfWidth: 14,
      height: 19,
      across: [58, 120],
      rate: 0.03,
      paint: (brush) => paintCottage(brush, '#f6ecd6', '#c4523a', '#5b87b0'),
    },
    {
      halfWidth: 12,
      height: 26,
      across: [70, 230],
      rate: 0.3,
      paint: (brush) => paintLeafyTree(brush, '#2f7f46', 11.5, 10.5),
    },
    {
      halfWidth: 10,
      height: 23,
      across: [42, 70],
      rate: 0.16,
      paint: (brush) => paintLeafyTree(brush, '#5aa63a', 9.5, 9),
    },
    {
      halfWidth: 5,
      height: 33,
      across: [38, 40],
      rate: 5,
      paint: (brush) => paintLeafyTree(brush, '#3f9140', 4.4, 14),
    },
    { halfWidth: 8.5, height: 7, across: [42, 75], rate: 0.16, paint: paintSunflowers },
    {
      halfWidth: 4.5,
      height: 5.5,
      across: [36, 46],
      rate: 0.12,
      paint: (brush) => paintCrown(brush, -2.2, 4.2, 2.8, '#7fb03a'),
    },
  ],
};
