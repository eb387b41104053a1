import { BatchTextureArray, type CanvasRenderer, type Renderer, TextureSource, Ticker } from 'pixi.js';

const destroySource = TextureSource.prototype.destroy;

function mendCanvasRenderer({ canvasContext, gc }: CanvasRenderer): void {
  // It remembers the last blend mode that it set, but restores the context after each Graphics. A Graphics drawn after
  // a spark would leave everything additive, so the mode is set every time.
  canvasContext.setBlendMode = (mode) => {
    canvasContext.activeContext.globalCompositeOperation = canvasContext.blendModes[mode] ?? 'source-over';
  };
  // It holds on to every destroyed Graphics until its collector finds it old enough.
  gc.maxUnusedTime = 0;
}

/** What PixiJS needs to be idle, right and lean in an arcade that stays open for hours. */
export function applyPixiFixes(renderer: Renderer): void {
  // This ticker would ask for frames for ever. All that it drives is the collector, which the stage runs between games.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  // A batch would keep a slot for the id of every texture that it has ever drawn.
  BatchTextureArray.prototype.clear = function (this: BatchTextureArray) {
    this.ids = Object.create(null);
    this.textures.length = 0;
    this.count = 0;
  };
  // Pooled batches go on pointing at the textures of closed games, and a destroyed one would still hold its pixels.
  TextureSource.prototype.destroy = function (this: TextureSource) {
    destroySource.call(this);
    Object.assign(this, { options: {}, _context2D: undefined });
  };
  if ('canvasContext' in renderer) mendCanvasRenderer(renderer);
}
