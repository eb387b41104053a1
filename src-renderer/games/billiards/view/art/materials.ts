import { Random } from '#core/run/random.ts';
import { type Pen, paintCanvas, roundedRect, withStops } from '#graphics/paint.ts';
import { blend, type Look } from '../look.ts';

// The pens here work in metres.

/** Fills a path with a shadow under it. A canvas measures shadows in device pixels, whatever its transform. */
export function fillCasting(pen: Pen, path: Path2D, blur: number, drop: number, alpha: number): void {
  const { a, b } = pen.getTransform();
  const pixels = Math.hypot(a, b);
  pen.save();
  pen.shadowColor = `rgb(0 0 0 / ${alpha})`;
  pen.shadowBlur = blur * pixels;
  pen.shadowOffsetY = drop * pixels;
  pen.fill(path, 'evenodd');
  pen.restore();
}

export function strokePath(pen: Pen, path: Path2D, style: string | CanvasGradient, width: number): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** A rectangle about the origin. */
export function slab(halfX: number, halfY: number, corner = 0, centreY = 0): Path2D {
  return roundedRect(-halfX, centreY - halfY, 2 * halfX, 2 * halfY, corner);
}

export function metal(pen: Pen, look: Look, x0: number, y0: number, x1: number, y1: number): CanvasGradient {
  const { glint, light, middle, dark } = look.metal;
  return withStops(
    pen.createLinearGradient(x0, y0, x1, y1),
    [0, dark],
    [0.18, blend(middle, light, 0.5)],
    [0.36, glint],
    [0.52, middle],
    [0.74, blend(middle, dark, 0.6)],
    [0.88, blend(light, glint, 0.17)],
    [1, dark],
  );
}

const WEAVE_PIXELS = 192;

/** The nap of the cloth, one speck to a device pixel. */
export function weave(pen: Pen): CanvasPattern | string {
  const random = new Random(1);
  const tile = paintCanvas(WEAVE_PIXELS, WEAVE_PIXELS, 1, (tilePen) => {
    const image = tilePen.createImageData(WEAVE_PIXELS, WEAVE_PIXELS);
    for (let index = 0; index < WEAVE_PIXELS * WEAVE_PIXELS; index++) {
      const thread = (index + Math.floor(index / WEAVE_PIXELS)) % 3 === 0 ? 0.2 : -0.1;
      const light = random.between(-1, 1) * 0.8 + thread;
      image.data.fill(light > 0 ? 255 : 0, 4 * index, 4 * index + 3);
      image.data[4 * index + 3] = Math.abs(light) * (light > 0 ? 9 : 17);
    }
    tilePen.putImageData(image, 0, 0);
  });
  const pattern = pen.createPattern(tile, 'repeat');
  pattern?.setTransform(pen.getTransform().inverse());
  return pattern ?? 'transparent';
}

/** Grain along x, over a board from `-half` to `half` and from `top` down by `width`. */
export function grain(pen: Pen, half: number, top: number, width: number, random: Random): void {
  const [swell, phase] = [random.between(2.5, 5), random.between(0, 6)];
  for (let line = 0; line < 120; line++) {
    const across = random.between(-0.2, 1.2);
    const from = random.between(-1.6, 0.8) * half;
    const to = Math.min(half, from + random.between(0.5, 2.4) * half);
    const path = new Path2D();
    for (let x = from; x < to; x += 0.025) {
      const drift = 0.1 * Math.sin(x * swell + phase + across * 2.2) + 0.025 * Math.sin(x * 17 + across * 7);
      path.lineTo(x, top + (across + drift) * width);
    }
    const dark = line % 4 > 0;
    const colour = dark
      ? `rgb(24 7 2 / ${random.between(0.06, 0.26)})`
      : `rgb(255 178 104 / ${random.between(0.04, 0.14)})`;
    strokePath(pen, path, colour, line % 9 === 0 ? width * 0.08 : random.between(0.0005, 0.0017));
  }
}
