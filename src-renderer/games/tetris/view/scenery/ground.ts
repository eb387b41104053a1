import { evenGradient } from '#graphics/paint.ts';
import { type Brush, faded, shine, TALL, wander } from './brush.ts';
import type { LandShape, Layers } from './layers.ts';

/** The outline of land whose foot is at `y`, in the pen's units. */
type Outline = (brush: Brush, y: number, height: number) => Path2D;

function skyline(wide: number, topAt: (x: number) => number): Path2D {
  const path = new Path2D(`M-20 ${TALL + 20}`);
  for (let x = -20; x < wide + 24; x += 4) path.lineTo(x, topAt(x));
  path.lineTo(wide + 24, TALL + 20);
  return path;
}

/** Level ground with things standing on it. `stand` draws one clockwise, and says how far on the next is. */
function planted({ wide }: Brush, y: number, stand: (path: Path2D, x: number) => number): Path2D {
  const path = new Path2D(`M-20 ${y}H${wide + 20}V${TALL}H-20Z`);
  for (let x = -10; x < wide + 40; ) x += stand(path, x);
  return path;
}

const OUTLINES: Record<LandShape, Outline> = {
  peaks({ wide, random }, y, height) {
    const [ridge, crags] = [wander(random, 900, 3, 0.5), wander(random, 150, 4, 0.6)];
    return skyline(wide, (x) => y - height * (0.95 - 1.35 * Math.abs(ridge(x)) + 0.1 * crags(x)));
  },
  dunes({ wide, random }, y, height) {
    const swell = wander(random, 1000, 2, 0.3);
    return skyline(wide, (x) => y - height * swell(x));
  },
  pines: (brush, y, height) =>
    planted(brush, y, (path, x) => {
      const tall = height * brush.random.between(0.45, 1);
      for (let bough = 0; bough < 9; bough++) {
        const [top, half] = [
          y - tall * (1 - bough / 10),
          tall * (0.035 + 0.019 * bough) * brush.random.between(0.85, 1.15),
        ];
        path.addPath(new Path2D(`M${x} ${top}l${half} ${tall * 0.21}h${-2 * half}z`));
      }
      return height * brush.random.between(0.1, 0.42);
    }),
  towers: (brush, y, height) =>
    planted(brush, y, (path, x) => {
      const [width, tall] = [brush.random.between(28, 72), height * (0.2 + 0.8 * brush.random.next() ** 2)];
      path.rect(x, y - tall, width, tall + 1);
      path.rect(x + width * 0.2, y - tall * 1.06, width * 0.6, tall);
      if (tall > height * 0.6) path.rect(x + width / 2 - 1, y - tall * 1.25, 2, tall);
      return width + brush.random.between(-4, 14);
    }),
  clouds(brush, y, height) {
    const swell = wander(brush.random, 700, 2, 0.4);
    return planted(brush, y, (path, x) => {
      const radius = height * brush.random.between(0.3, 0.75);
      path.moveTo(x, y);
      path.ellipse(x, y - radius * 0.7 * (swell(x) + 0.3), radius * 1.5, radius, 0, 0, 2 * Math.PI);
      return radius * 1.1;
    });
  },
  weed: (brush, y, height) =>
    planted(brush, y, (path, x) => {
      const tall = height * (0.1 + 0.9 * brush.random.next() ** 2.5);
      const [sway, half] = [tall * brush.random.between(-0.2, 0.2), 2 + tall * 0.022];
      const up = `c${sway} ${-tall * 0.4} ${-sway} ${-tall * 0.6} ${half + sway / 2} ${-tall}`;
      const down = `c${-sway * 1.5 + half} ${tall * 0.4} ${sway / 2 + half} ${tall * 0.6} ${half - sway / 2} ${tall}`;
      path.addPath(new Path2D(`M${x} ${y + 1}${up}${down}z`));
      return brush.random.between(3, 22);
    }),
};

function windows({ pen, wide, random }: Brush, top: number, foot: number, colour: string): void {
  for (let x = 0; x < wide; x += 8) {
    for (let y = top; y < foot; y += 11) {
      if (random.next() > 0.2) continue;
      pen.fillStyle = faded(colour, random.between(0.25, 0.95));
      pen.fillRect(x, y, 3.5, 4.5);
    }
  }
}

export function land(brush: Brush, { shape, y, height, top, bottom, rim }: Layers['land']): void {
  const { pen } = brush;
  const [foot, tall] = [y * TALL, height * TALL];
  const outline = OUTLINES[shape](brush, foot, tall);
  pen.fillStyle = evenGradient(pen, [0, foot - tall, 0, foot + 0.1 * TALL], top, bottom);
  pen.fill(outline);
  if (!rim) return;
  pen.clip(outline);
  if (shape === 'towers') {
    windows(brush, foot - tall, foot, rim);
    return;
  }
  // The outline again, moved aside, lights the slopes that face one way.
  for (const [reach, alpha] of [
    [2, 0.55],
    [9, 0.14],
    [28, 0.09],
  ] as const) {
    const slopes = new Path2D(outline);
    slopes.addPath(outline, new DOMMatrix().translate(reach * 1.4, reach * 0.6));
    pen.fillStyle = faded(rim, alpha);
    pen.fill(slopes, 'evenodd');
  }
}

export function volcano({ pen, wide, random }: Brush, { x, y, rock, lava }: Layers['volcano']): void {
  const [middle, top] = [x * wide, y * TALL];
  const crags = wander(random, 120, 4, 0.6);
  const slope = (at: number) => 560 * (1 - Math.exp(-Math.max(0, Math.abs(at - middle) - 38) / 420));
  pen.fillStyle = rock;
  pen.fill(skyline(wide, (at) => top + slope(at) + 8 * crags(at)));
  for (let flow = 0; flow < 9; flow++) {
    const [drift, bends, length] = [(flow - 4) * 0.17, wander(random, 170, 3, 0.5), random.between(110, 400)];
    const path = new Path2D();
    for (let down = 6; down < length; down += 5)
      path.lineTo(middle + drift * (45 + down) + down * 0.1 * bends(down), top + down);
    for (const [width, alpha] of [
      [14, 0.12],
      [6, 0.3],
      [2.2, 1],
    ] as const) {
      pen.lineWidth = width;
      pen.strokeStyle = evenGradient(pen, [0, top, 0, top + length], faded(lava, alpha), faded('#ff2000', 0));
      pen.stroke(path);
    }
  }
  shine(pen, middle, top, 60, lava, 1, 1.4);
}

export function water({ pen, wide, random }: Brush, { y, colour }: Layers['water']): void {
  const { canvas } = pen;
  const above = new OffscreenCanvas(canvas.width, canvas.height);
  above.getContext('2d')?.drawImage(canvas, 0, 0);
  const [shore, pixels] = [y * TALL, canvas.height / TALL];
  for (let down = 0; shore + down < TALL; down += 2) {
    const ripple = random.between(-1, 1) * (1 + down * 0.06);
    const source = Math.max(0, shore - 4 - down * 1.6) * pixels;
    pen.drawImage(above, 0, source, canvas.width, 3 * pixels, ripple - 20, shore + down, wide + 40, 3);
  }
  pen.fillStyle = evenGradient(pen, [0, shore, 0, TALL], faded(colour, 0.35), faded(colour, 0.8));
  pen.fillRect(0, shore, wide, TALL - shore);
}
