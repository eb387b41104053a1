import { RAIL_OFFSET } from '../../model/above-camera.ts';
import { type Brush, lighten, points } from './brush.ts';
import { type Land, type Landscape, PLOT_LENGTH, PLOT_WIDTH } from './landscape.ts';
import { paintHouse, paintPond, paintTree } from './nature.ts';
import { paintVehicle } from './vehicles.ts';

const TREES = ['#3f8a35', '#58a03a', '#2f7a44', '#86a832'];
const FIELD_WIDTH = PLOT_WIDTH - 4;

function paintField(brush: Brush, colour: string, paintRow: (x: number) => void): void {
  brush.box(0, 0, FIELD_WIDTH, PLOT_LENGTH, brush.lit(colour, 70), 1.5);
  brush.outline(0.7, lighten(colour, -0.3));
  brush.inside(() => {
    for (let x = 1.5 - FIELD_WIDTH / 2; x < FIELD_WIDTH / 2; x += 2.45) paintRow(x);
    brush.box(0, 0, FIELD_WIDTH, PLOT_LENGTH, brush.grain(['#ffffff22', '#0000001c'], 0.3, 900));
  });
}

function meadow({ brush }: Land): void {
  brush.times(5, () => brush.glow(brush.between(-14, 14), brush.between(-11, 11), 12, '#c5d95c', 0.22));
  brush.times(120, () => {
    brush.disc(
      brush.between(-20, 20),
      brush.between(-19, 19),
      0.2,
      brush.random.pick(['#fffbe8', '#ffd84a', '#f0524a']),
    );
  });
}

function wheat({ brush }: Land): void {
  paintField(brush, '#dfb84e', (x) => brush.box(x, 0, 0.8, PLOT_LENGTH, '#a87a2248'));
  brush.times(6, (index) => {
    const paintBale = () => {
      const straw = brush.gradient(0, -1.2, 0, 1.2, '#fbe79c', '#e3bd55', '#a67a24');
      brush.raised(1.2, () => brush.box(0, 0, 3, 2.4, straw, 0.4));
      for (const x of [-0.7, 0.7]) brush.box(x, 0, 0.1, 2.4, '#7d591a');
    };
    brush.at(
      (index % 3) * 12 - 12 + brush.between(-3, 3),
      (index < 3 ? -8 : 8) + brush.between(-4, 4),
      paintBale,
      index,
    );
  });
}

function sunflowers({ brush }: Land): void {
  paintField(brush, '#44682a', (x) => {
    brush.box(x, 0, 1.5, PLOT_LENGTH, '#2a4d1c');
    for (let y = 1 - PLOT_LENGTH / 2; y < PLOT_LENGTH / 2; y += brush.between(1.7, 2.3)) {
      const across = x + brush.between(-0.3, 0.3);
      brush.disc(across, y, brush.between(0.65, 0.9), brush.random.pick(['#ffcf21', '#f5b914']));
      brush.disc(across, y, 0.33, '#59330f');
    }
  });
}

function lavender({ brush }: Land): void {
  paintField(brush, '#7d7048', (x) => {
    const bloom = brush.gradient(x - 1, 0, x + 1, 0, '#b79be8', '#8666c4', '#4e3a85');
    for (let y = 1.5 - PLOT_LENGTH / 2; y < PLOT_LENGTH / 2 - 1; y += brush.between(0.9, 1.6)) {
      brush.disc(x + brush.between(-0.2, 0.2), y, brush.between(0.7, 1), bloom);
    }
  });
}

function forest(land: Land): void {
  land.brush.glow(0, 0, 24, '#16391a', 0.7);
  land.scatter(paintTree, TREES, 24, 1.1);
}

function lake(land: Land): void {
  const { brush } = land;
  meadow(land);
  paintPond(brush, 21, 19, '#cdbd8a', '#2d8fb8');
  brush.raised(0.6, () => brush.box(-3, 12, 2.4, 9, '#a87a48'));
  brush.times(9, (index) => brush.box(-3, 8 + index, 2.4, 0.08, '#4d2f12'));
  const paintBoat = () => {
    brush.raised(0.5, () =>
      brush.blob(points(0, -4, 0, -4, 1.7, -1, 1.3, 3, 1.3, 3, -1.3, 3, -1.3, 3, -1.7, -1), '#a5693a'),
    );
    brush.outline(0.35, '#fbf7f0');
    for (const y of [-0.6, 1.4]) brush.box(0, y, 2.6, 0.5, '#e2bd85');
  };
  brush.at(3, -2, paintBoat, 0.6);
}

function farm(land: Land): void {
  const { brush } = land;
  meadow(land);
  brush.blob(brush.ring(19, 10, 12, 0.2), '#c2a877');
  brush.fill(brush.grain(['#d9c393', '#a88d5c'], 0.25, 700));
  brush.at(-9, -7, () => paintHouse(brush, 11, 15, '#c4523a'));
  brush.at(9, -9, () => paintHouse(brush, 8, 13, '#7d8d9c'), Math.PI / 2);
  brush.at(6, 3, () => paintVehicle(brush, 'van', '#e4e7ea'), 1.2, 0.7);
  brush.times(4, (index) => land.plant(paintTree, TREES, index * 10 - 15, 13.5, 0.7));
}

export const COUNTRYSIDE: Landscape = {
  ground: '#679a3f',
  specks: ['#8bbb52', '#4d7f31', '#5a8e38'],
  surface: { asphalt: '#4b4f58', wear: '#43464e', markings: '#eeede6', edgeLine: '#eeede6', verge: '#a39a80' },
  margin: 6,
  plots: [wheat, forest, lake, sunflowers, farm, lavender, forest],
  seam(land) {
    land.brush.times(7, (index) => land.plant(paintTree, TREES, 18 - index * 6.2, land.brush.between(-1, 1), 0.85));
  },
  roadside(land) {
    const { brush } = land;
    brush.times(6, (index) => {
      land.plant(paintTree, TREES, (index % 2 ? 1 : -1) * (RAIL_OFFSET + 5.2), brush.between(-20, 20), 0.32);
    });
  },
};
