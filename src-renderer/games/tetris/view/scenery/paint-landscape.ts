import { at } from '#core/at.ts';
import { Random } from '#core/run/random.ts';
import { evenGradient, type Pen, type Stop, withStops } from '#graphics/paint.ts';
import { type Brush, faded, TALL } from './brush.ts';
import { land, volcano, water } from './ground.ts';
import { LANDSCAPES } from './landscapes.ts';
import type { Layers } from './layers.ts';
import { aurora, galaxy, glow, haze, motes, orb, rays, stars } from './sky.ts';

const PAINTERS: { [Kind in keyof Layers]: (brush: Brush, layer: Layers[Kind]) => void } = {
  ...{ stars, glow, orb, rays, aurora, haze, galaxy, motes },
  ...{ land, volcano, water },
};

export interface LandscapeOrder {
  scene: number;
  /** In device pixels. */
  width: number;
  height: number;
}

function paintLayer<Kind extends keyof Layers>(brush: Brush, kind: Kind, layer: Layers[Kind]): void {
  brush.pen.save();
  PAINTERS[kind](brush, layer);
  brush.pen.restore();
}

/** Words stand on the picture: around the well, and along the top and the foot of the screen. */
function shadeForText(pen: Pen, wide: number): void {
  const shade = (offset: number, alpha: number): Stop => [offset, faded('#02030a', alpha)];
  const down = pen.createLinearGradient(0, 0, 0, TALL);
  pen.fillStyle = withStops(down, shade(0, 0.35), shade(0.14, 0), shade(0.5, 0), shade(0.75, 0.3), shade(1, 0.7));
  pen.fillRect(0, 0, wide, TALL);
  const around = pen.createRadialGradient(wide / 2, 0.6 * TALL, 0, wide / 2, 0.6 * TALL, 0.72 * TALL);
  pen.fillStyle = withStops(around, shade(0.4, 0.5), shade(0.6, 0.32), shade(0.82, 0.08), shade(1, 0));
  pen.fillRect(0, 0, wide, TALL);
}

export function paintLandscape({ scene, width, height }: LandscapeOrder): ImageBitmap {
  const { sky, layers } = at(LANDSCAPES, scene);
  const canvas = new OffscreenCanvas(width, height);
  // The two kinds of context differ only in what a page has, such as focus rings.
  const pen = canvas.getContext('2d', { alpha: false }) as unknown as Pen;
  const wide = (TALL * width) / height;
  pen.scale(height / TALL, height / TALL);
  pen.fillStyle = evenGradient(pen, [0, 0, 0, TALL], ...sky);
  pen.fillRect(0, 0, wide, TALL);
  for (const [index, layer] of layers.entries()) {
    paintLayer({ pen, wide, random: new Random(scene * 100 + index) }, layer.kind, layer);
  }
  shadeForText(pen, wide);
  return canvas.transferToImageBitmap();
}
