import { Random } from '#core/run/random.ts';
import { RAIL_OFFSET, TILE_LENGTH } from '../../model/above-camera.ts';
import { type Brush, paintSheet } from './brush.ts';
import { FULL_LENGTH, paintRails, paintRoadway, type Surface } from './roadway.ts';

export const PLOT_WIDTH = 44;
export const PLOT_LENGTH = TILE_LENGTH - 8;

/** Paints a plant or the like about the origin, within 8 m of it. No two props of a landscape share a colour. */
type Prop = (brush: Brush, colour: string) => void;

/** A brush for the land beside the road. Props are painted once and then copied, which keeps baking quick. */
export interface Land {
  brush: Brush;
  plant(prop: Prop, colours: readonly string[], x: number, y: number, size?: number): void;
  /** Plants about a plot. */
  scatter(prop: Prop, colours: readonly string[], count: number, size?: number): void;
}

export interface Landscape {
  ground: string;
  specks: string[];
  surface: Surface;
  /** From the rail to the first plot. */
  margin: number;
  /** Each fills a plot about the origin. */
  plots: ((land: Land) => void)[];
  /** What lies along the join between two tiles, over one plot's width. Both tiles paint it alike. */
  seam(land: Land): void;
  /** Beside and on the road, over everything else. */
  roadside(land: Land): void;
}

function landOf(brush: Brush, sheets: Map<string, HTMLCanvasElement>): Land {
  const plant: Land['plant'] = (prop, colours, x, y, size = 1) => {
    const colour = brush.random.pick(colours);
    const variant = brush.random.below(2);
    const key = `${colour} ${variant}`;
    let sheet = sheets.get(key);
    if (!sheet) {
      sheet = paintSheet(17, 17, brush.scale, variant + 1, (small) => prop(small, colour));
      sheets.set(key, sheet);
    }
    brush.stamp(sheet, x, y, size * brush.between(0.75, 1.05));
  };
  return {
    brush,
    plant,
    scatter(prop, colours, count, size) {
      const spots = Array.from({ length: count }, () => [brush.between(-19, 19), brush.between(-16, 16)] as const);
      for (const [x, y] of spots.sort((a, b) => b[0] + b[1] - a[0] - a[1])) plant(prop, colours, x, y, size);
    },
  };
}

/** Paints numbered lengths of road with the land on both sides, all at one scale. Any of them joins any other. */
export function tilePainter(landscape: Landscape, halfWidth: number): (brush: Brush, tile: number) => void {
  const sheets = new Map<string, HTMLCanvasElement>();
  const columns: number[] = [];
  for (let x = RAIL_OFFSET + landscape.margin; x < halfWidth; x += PLOT_WIDTH) {
    columns.push(-x - PLOT_WIDTH / 2, x + PLOT_WIDTH / 2);
  }
  return (brush, tile) => {
    const land = landOf(brush, sheets);
    // Each part has a seed of its own, so that a wider window shows more of the same land.
    const paintAt = (x: number, y: number, seed: number, paint: ((land: Land) => void) | undefined) => {
      brush.random = new Random(seed * 7919);
      brush.at(x, y, () => paint?.(land));
    };
    brush.box(0, 0, halfWidth * 2 + 2, FULL_LENGTH, landscape.ground);
    brush.fill(brush.grain(landscape.specks, 0.2, 1500));
    paintRoadway(brush, landscape.surface);
    for (const [column, x] of columns.entries()) {
      const plot = landscape.plots[(tile + column * 3) % landscape.plots.length];
      paintAt(x, 0, 100 + tile * 31 + column, plot);
    }
    for (const [column, x] of columns.entries()) {
      for (const end of [-1, 1]) paintAt(x, (end * TILE_LENGTH) / 2, column + 1, landscape.seam);
    }
    paintRails(brush);
    paintAt(0, 0, 50 + tile, landscape.roadside);
  };
}
