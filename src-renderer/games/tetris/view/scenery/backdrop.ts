import { jitter } from '#graphics/particles.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { WorkerClient } from '#runtime/worker-client.ts';
import { SCENE_COUNT } from '../../model/scenes.ts';
import type { LandscapeOrder } from './paint-landscape.ts';

const FADE_MS = 700;
const MAX_HEIGHT = 1440;
const MAX_SPARKS = 28;

/**
 * The scenery behind the whole screen. A worker paints each landscape before it is due, and it then lies in an opaque
 * layer of its own, so that it costs a frame no more than the wall that it hides.
 */
export class Backdrop {
  private readonly root: HTMLElement;
  private readonly painter = new WorkerClient<LandscapeOrder, ImageBitmap>(
    () => new Worker(new URL('./landscape.worker.ts', import.meta.url), { type: 'module' }),
  );
  private wanted: LandscapeOrder | undefined;
  private ahead: { order: LandscapeOrder; picture: Promise<ImageBitmap | undefined> } | undefined;

  constructor(root: HTMLElement) {
    this.root = root;
  }

  /** Call it again when the screen's size has changed. */
  async show(scene: number): Promise<void> {
    const { clientWidth, clientHeight } = this.root;
    const density = Math.min(devicePixelRatio, MAX_HEIGHT / clientHeight);
    const order = { scene, width: Math.round(clientWidth * density), height: Math.round(clientHeight * density) };
    if (clientWidth * clientHeight === 0 || isSame(order, this.wanted)) return;
    this.wanted = order;
    const picture = await this.take(order);
    if (!picture || this.wanted !== order) return picture?.close();
    this.lay(picture, scene);
    const next = { ...order, scene: (scene + 1) % SCENE_COUNT };
    this.ahead = { order: next, picture: this.painter.ask(next) };
  }

  /** Sparks fly out from behind the well, and above a `strength` of 1 the horizon lights up. */
  flare(strength: number, colour: string): void {
    const count = Math.min(4 + Math.round(6 * strength), MAX_SPARKS - this.root.querySelectorAll('i').length);
    for (let spark = 0; spark < count; spark++) {
      const side = spark % 2 === 0 ? 1 : -1;
      const [fromY, toX] = [20 + jitter(18), side * (48 + 12 * strength + jitter(18))];
      const to = `translate(${toX}vh, ${fromY - 34 + jitter(28)}vh)`;
      const flight = [
        { transform: `translate(${side * 20}vh, ${fromY}vh)`, opacity: 1 },
        { opacity: 1, offset: 0.7 },
        { transform: to, opacity: 0 },
      ];
      this.flash('i', colour, flight, 900 + jitter(250));
    }
    if (strength <= 1 || this.root.querySelector('b')) return;
    const beam = [
      { opacity: 1, transform: 'scaleY(1)' },
      { opacity: 0, transform: 'scaleY(0.3)' },
    ];
    this.flash('b', colour, beam, 800);
  }

  destroy(): void {
    this.wanted = undefined;
    this.dropAhead();
    this.painter.destroy();
    for (const canvas of this.root.querySelectorAll('canvas')) discard(canvas);
  }

  private take(order: LandscapeOrder): Promise<ImageBitmap | undefined> {
    const { ahead } = this;
    if (ahead && isSame(order, ahead.order)) {
      this.ahead = undefined;
      return ahead.picture;
    }
    this.dropAhead();
    return this.painter.ask(order);
  }

  private dropAhead(): void {
    void this.ahead?.picture.then((picture) => picture?.close());
    this.ahead = undefined;
  }

  private lay(picture: ImageBitmap, scene: number): void {
    const older = [...this.root.querySelectorAll('canvas')];
    const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
    canvas.dataset.scene = String(scene);
    canvas.getContext('bitmaprenderer', { alpha: false })?.transferFromImageBitmap(picture);
    this.root.append(canvas);
    canvas.animate({ opacity: [0, 1] }, reducedMotion.peek() ? 0 : FADE_MS).onfinish = () => older.forEach(discard);
  }

  /** The compositor plays it, with no script. */
  private flash(tag: 'i' | 'b', colour: string, keyframes: Keyframe[], duration: number): void {
    const element = this.root.appendChild(document.createElement(tag));
    element.style.color = colour;
    element.animate(keyframes, { duration, easing: 'cubic-bezier(0.2, 0.7, 0.4, 1)' }).onfinish = () =>
      element.remove();
  }
}

function isSame(a: LandscapeOrder, b: LandscapeOrder | undefined): boolean {
  return a.scene === b?.scene && a.width === b.width && a.height === b.height;
}

/** Frees its picture at once, which the garbage collector would be slow to do. */
function discard(canvas: HTMLCanvasElement): void {
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(null);
  canvas.remove();
}
