import { CanvasSource, Texture } from 'pixi.js';
import { FONT_FAMILY } from '../load-game.ts';

export type Pen = CanvasRenderingContext2D;

/** For `pen.font`. */
export function font(sizePx: number, weight = 600): string {
  return `${weight} ${sizePx}px "${FONT_FAMILY}"`;
}

/** A gradient with its stops, as `[offset, colour]`. */
export function withStops(gradient: CanvasGradient, ...stops: [number, string][]): CanvasGradient {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

/** A canvas whose pen works in CSS pixels. Shadow blurs and offsets stay in device pixels, as on any canvas. */
export function paintCanvas(width: number, height: number, resolution: number, paint: (pen: Pen) => void) {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width * resolution));
  canvas.height = Math.max(1, Math.ceil(height * resolution));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('No 2D canvas');
  pen.scale(resolution, resolution);
  paint(pen);
  return canvas;
}

/** The textures that a scene has baked for its present size. They come from canvases, so they outlive a lost context. */
export class Art {
  resolution = 1;
  private readonly textures: Texture[] = [];
  private readonly named = new Map<string | number, Texture>();

  /** Frees every texture, for a new size or for good. No sprite may draw with an old one afterwards. */
  reset(resolution = this.resolution): void {
    this.resolution = resolution;
    this.named.clear();
    for (const texture of this.textures.splice(0)) texture.destroy(true);
  }

  /** The texture measures `width` by `height` CSS pixels, rounded up to whole device pixels. */
  bake(width: number, height: number, paint: (pen: Pen) => void, resolution = this.resolution): Texture {
    const resource = paintCanvas(width, height, resolution, paint);
    const texture = new Texture({ source: new CanvasSource({ resource, resolution }) });
    this.textures.push(texture);
    return texture;
  }

  /** The texture of this name, which `bake` makes when it is first asked for after a reset. */
  once(name: string | number, bake: () => Texture): Texture {
    const texture = this.named.get(name) ?? bake();
    this.named.set(name, texture);
    return texture;
  }

  /** Paints a baked texture afresh. */
  repaint(texture: Texture, paint: (pen: Pen) => void): void {
    const { source } = texture;
    if (!(source instanceof CanvasSource)) throw new Error('Not a baked texture');
    const pen = source.context2D;
    pen.reset();
    pen.scale(source.resolution, source.resolution);
    paint(pen);
    source.update();
  }

  /** A soft round spot, for glows, shadows, sparks and smoke. `rgb` is like `255 200 80`. */
  glow(radius: number, rgb: string): Texture {
    return this.bake(radius * 2, radius * 2, (pen) => {
      const spot = pen.createRadialGradient(radius, radius, 0, radius, radius, radius);
      pen.fillStyle = withStops(spot, [0, `rgb(${rgb})`], [0.35, `rgb(${rgb} / 0.45)`], [1, `rgb(${rgb} / 0)`]);
      pen.fillRect(0, 0, radius * 2, radius * 2);
    });
  }
}
