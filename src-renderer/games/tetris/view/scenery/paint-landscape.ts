import { at } from '#core/at.ts';
import { Random } from '#core/run/random.ts';
import { evenGradient, type Pen } from '#graphics/paint.ts';
import { type Brush, TALL } from './brush.ts';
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
  // The figures and the bar of keys stand on this shade.
  pen.fillStyle = evenGradient(pen, [0, 0.5 * TALL, 0, TALL], '#02030a00', '#02030a60', '#02030ab0');
  pen.fillRect(0, 0.5 * TALL, wide, 0.5 * TALL);
  return canvas.transferToImageBitmap();
}
