// A renderer can draw only the kinds of object that were registered before it was made, and games load later.
import 'pixi.js/graphics';
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer } from 'pixi.js';
import { applyPixiFixes } from './pixi-fixes.ts';

/** WebGL in software draws a quarter of the frames that the Canvas renderer does. */
function hasRealGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = gl && String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return name !== null && !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

export interface SceneSize {
  /** CSS pixels. */
  width: number;
  height: number;
  /** Device pixels for each CSS pixel: bake textures at this density. */
  resolution: number;
}

export interface StageContent {
  root: Container;
  resized(size: SceneSize): void;
  /** The picture was lost and must be drawn again. */
  exposed(): void;
}

/** The one canvas. It moves into whichever element shows a game, and takes that element's size and density. */
export class Stage {
  readonly renderer: Renderer;
  private readonly root = new Container();
  private release: (() => void) | undefined;
  private content: StageContent | undefined;

  static async create(choice: 'auto' | 'webgl' | 'canvas'): Promise<Stage> {
    const webgl = choice === 'webgl' || (choice === 'auto' && hasRealGpu());
    const renderer = await autoDetectRenderer({
      preference: webgl ? ['webgl', 'canvas'] : ['canvas'],
      backgroundAlpha: 0,
      antialias: true,
      autoDensity: true,
      // Input and accessibility belong to the DOM.
      skipExtensionImports: true,
    });
    applyPixiFixes(renderer);
    return new Stage(renderer);
  }

  private constructor(renderer: Renderer) {
    this.renderer = renderer;
    for (const event of ['webglcontextrestored', 'contextrestored']) {
      renderer.canvas.addEventListener(event, () => {
        // PixiJS forgets only what its first sixteen texture units held; the others would draw black.
        renderer.resetState();
        this.content?.exposed();
      });
    }
  }

  /** Returns the way to leave. A new content puts the last one out. */
  show(content: StageContent, element: HTMLElement): () => void {
    this.release?.();
    this.content = content;
    this.root.addChild(content.root);
    element.prepend(this.renderer.canvas);

    let last: SceneSize | undefined;
    const listeners = new AbortController();
    const adapt = () => {
      const size = { width: element.clientWidth, height: element.clientHeight, resolution: devicePixelRatio };
      if (size.width < 1 || size.height < 1) return;
      if (size.width === last?.width && size.height === last.height && size.resolution === last.resolution) return;
      last = size;
      this.renderer.resize(size.width, size.height, size.resolution);
      content.resized(size);
    };
    const watchDensity = () => {
      const changed = () => {
        adapt();
        watchDensity();
      };
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener('change', changed, { once: true, signal: listeners.signal });
    };
    const observer = new ResizeObserver(adapt);
    observer.observe(element);
    watchDensity();

    const release = () => {
      if (this.release !== release) return;
      this.release = undefined;
      this.content = undefined;
      observer.disconnect();
      listeners.abort();
      this.root.removeChildren();
      this.renderer.canvas.remove();
      this.renderer.gc.run();
    };
    this.release = release;
    return release;
  }

  render(content: StageContent): void {
    if (content === this.content) this.renderer.render(this.root);
  }
}
