import { CanvasSource, Texture } from 'pixi.js';
import { type Pen, paintCanvas, paintSpot } from './paint.ts';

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
    return this.bake(radius * 2, radius * 2, (pen) =>
      paintSpot(pen, radius, [0, `rgb(${rgb})`], [0.35, `rgb(${rgb} / 0.45)`], [1, `rgb(${rgb} / 0)`]),
    );
  }
}

/** For pictures with no hard edge, on which smoothing would cost the Canvas renderer milliseconds and show nothing. */
export function unsmoothed(texture: Texture): Texture {
  texture.source.scaleMode = 'nearest';
  return texture;
}
