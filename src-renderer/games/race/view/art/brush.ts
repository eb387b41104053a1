import { Random } from '#core/run/random.ts';
import { evenGradient, font, type Pen, paintCanvas, rgbOf } from '#graphics/paint.ts';

type Paint = string | CanvasGradient | CanvasPattern;
export type Point = readonly [x: number, y: number];

export const TURN = Math.PI * 2;
export const SHADE = 'rgb(8 12 24 / 0.38)';

/** `colour` is `#rrggbb`. A positive `amount` mixes in white, a negative one black. */
export function lighten(colour: string, amount: number): string {
  const channels = rgbOf(colour).map((value) => {
    const mixed = Math.round(value + ((amount > 0 ? 255 : 0) - value) * Math.abs(amount));
    return mixed.toString(16).padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

/** `colour` is `#rrggbb`. */
export function fade(colour: string, alpha: number): string {
  return `${colour}${Math.round(alpha * 255)
    .toString(16)
    .padStart(2, '0')}`;
}

/** Paints in metres, seen from above, with the light coming from the upper left. */
export class Brush {
  readonly context: Pen;
  /** Pixels for each metre. */
  readonly scale: number;
  random: Random;

  /** The origin is the centre of the canvas. */
  constructor(context: Pen, scale: number, seed = 1) {
    this.context = context;
    this.scale = scale;
    this.random = new Random(seed);
    context.setTransform(scale, 0, 0, scale, context.canvas.width / 2, context.canvas.height / 2);
    context.lineCap = 'round';
    context.lineJoin = 'round';
  }

  between(low: number, high: number): number {
    return this.random.between(low, high);
  }

  times(count: number, paint: (index: number) => void): void {
    for (let index = 0; index < count; index++) paint(index);
  }

  /** Paints with the origin moved, turned and scaled, and puts every setting back afterwards. */
  at(x: number, y: number, paint: () => void, angle = 0, size = 1): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    this.context.scale(size, size);
    paint();
    this.context.restore();
  }

  /** What is painted casts a soft shadow, as if it stood this many metres high. */
  raised(height: number, paint: () => void): void {
    this.at(0, 0, () => {
      this.context.shadowColor = 'rgb(6 10 22 / 0.55)';
      this.context.shadowBlur = (0.3 + height * 0.35) * this.scale;
      this.context.shadowOffsetX = height * 0.6 * this.scale;
      this.context.shadowOffsetY = height * 0.5 * this.scale;
      paint();
    });
  }

  blend(mode: GlobalCompositeOperation, paint: () => void): void {
    this.at(0, 0, () => {
      this.context.globalCompositeOperation = mode;
      paint();
    });
  }

  /** Keeps the painting inside the shape that was painted last. */
  inside(paint: () => void): void {
    this.at(0, 0, () => {
      this.context.clip();
      paint();
    });
  }

  /** Centred on `x`, `y`. */
  box(x: number, y: number, width: number, height: number, paint: Paint, radius: number | number[] = 0): void {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, radius);
    this.fill(paint);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, paint: Paint): void {
    this.context.beginPath();
    this.context.ellipse(x, y, radiusX, radiusY, 0, 0, TURN);
    this.fill(paint);
  }

  disc(x: number, y: number, radius: number, paint: Paint): void {
    this.oval(x, y, radius, radius, paint);
  }

  shape(points: readonly Point[], paint: Paint): void {
    this.trace(points);
    this.context.closePath();
    this.fill(paint);
  }

  /** A closed curve that rounds off the corners of `points`. */
  blob(points: readonly Point[], paint: Paint): void {
    this.context.beginPath();
    for (let index = 0; index <= points.length; index++) {
      const [x, y] = points[index % points.length] as Point;
      const [nextX, nextY] = points[(index + 1) % points.length] as Point;
      if (index === 0) this.context.moveTo((x + nextX) / 2, (y + nextY) / 2);
      else this.context.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    }
    this.fill(paint);
  }

  /** Points around an oval, each pulled in by up to `roughness` of its radius. */
  ring(radiusX: number, radiusY: number, count: number, roughness: number): Point[] {
    return Array.from({ length: count }, (_, index) => {
      const reach = 1 - this.between(0, roughness);
      return [Math.cos((index / count) * TURN) * radiusX * reach, Math.sin((index / count) * TURN) * radiusY * reach];
    });
  }

  line(points: readonly Point[], width: number, paint: Paint): void {
    this.trace(points);
    this.outline(width, paint);
  }

  stroke(fromX: number, fromY: number, toX: number, toY: number, width: number, paint: Paint): void {
    this.line(
      [
        [fromX, fromY],
        [toX, toY],
      ],
      width,
      paint,
    );
  }

  /** Draws round the shape that was painted last. */
  outline(width: number, paint: Paint): void {
    this.context.lineWidth = width;
    this.context.strokeStyle = paint;
    this.context.stroke();
  }

  /** A wandering line, such as a crack. */
  crack(x: number, y: number, step: number, width: number, paint: Paint): void {
    const points: Point[] = [[x, y]];
    let angle = this.between(0, TURN);
    this.times(6, (index) => {
      const [lastX, lastY] = points[index] as Point;
      angle += this.between(-0.8, 0.8);
      points.push([lastX + Math.cos(angle) * step, lastY + Math.sin(angle) * step]);
    });
    this.line(points, width, paint);
  }

  /** A pool of `#rrggbb` that fades to nothing at its rim. */
  glow(x: number, y: number, radius: number, colour: string, alpha: number): void {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    for (const stop of [0, 0.25, 0.5, 0.75, 1])
      gradient.addColorStop(stop, fade(colour, alpha * (1 - stop * stop) ** 2));
    this.disc(x, y, radius, gradient);
  }

  gradient(fromX: number, fromY: number, toX: number, toY: number, ...colours: string[]): CanvasGradient {
    return evenGradient(this.context, [fromX, fromY, toX, toY], ...colours);
  }

  /** `#rrggbb`, lit at the upper left of a shape of about this radius at `x`, `y`. */
  lit(colour: string, radius: number, x = 0, y = 0): CanvasGradient {
    const shades = [lighten(colour, 0.3), colour, lighten(colour, -0.35)];
    return this.gradient(x - radius * 0.7, y - radius * 0.7, x + radius * 0.7, y + radius * 0.7, ...shades);
  }

  /** Slanted bars over the shape that was painted last. */
  stripes(halfWidth: number, halfHeight: number, pitch: number, paint: Paint): void {
    this.inside(() => {
      for (let x = -halfWidth - halfHeight; x < halfWidth + halfHeight; x += pitch) {
        this.stroke(x - halfHeight, halfHeight, x + halfHeight, -halfHeight, pitch * 0.35, paint);
      }
    });
  }

  text(text: string, x: number, y: number, size: number, paint: Paint): void {
    // Browsers round very small font sizes, so it is set large and scaled down.
    const paintLarge = () => {
      this.context.font = font(100, 800);
      this.context.textAlign = 'center';
      this.context.fillStyle = paint;
      this.context.fillText(text, 0, 35);
    };
    this.at(x, y, paintLarge, 0, size / 100);
  }

  /** Copies another sheet of the same scale, centred on `x`, `y`. */
  stamp(sheet: HTMLCanvasElement, x: number, y: number, size = 1): void {
    const [width, height] = [(sheet.width / this.scale) * size, (sheet.height / this.scale) * size];
    this.context.drawImage(sheet, x - width / 2, y - height / 2, width, height);
  }

  /** A repeating sprinkle of these colours. */
  grain(colours: readonly string[], size: number, count: number): Paint {
    const period = 12;
    const sheet = paintSheet(period, period, this.scale, count, (brush) =>
      brush.times(count, () => {
        brush.context.fillStyle = brush.random.pick(colours);
        const [x, y] = [brush.between(-period / 2, period / 2), brush.between(-period / 2, period / 2)];
        brush.context.fillRect(
          x - size / 2,
          y - size / 2,
          size * brush.between(0.5, 1),
          size * brush.between(0.6, 1.6),
        );
      }),
    );
    const pattern = this.context.createPattern(sheet, 'repeat');
    pattern?.setTransform(new DOMMatrix().scale(1 / this.scale));
    return pattern ?? 'transparent';
  }

  fill(paint: Paint): void {
    this.context.fillStyle = paint;
    this.context.fill();
  }

  private trace(points: readonly Point[]): void {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
  }
}

/** A canvas of this many metres. */
export function paintSheet(width: number, height: number, scale: number, seed: number, paint: (brush: Brush) => void) {
  return paintCanvas(width, height, scale, (pen) => paint(new Brush(pen, scale, seed)));
}

/** Points from a flat list of coordinates. */
export function points(...values: number[]): Point[] {
  return values.flatMap((x, index) => (index % 2 ? [] : [[x, values[index + 1] ?? 0] as const]));
}

/** The whole outline of a symmetrical thing, from the flat coordinates of its right half. */
export function mirrored(...values: number[]): Point[] {
  const right = points(...values);
  return [...right, ...right.toReversed().map(([x, y]) => [-x, y] as const)];
}
