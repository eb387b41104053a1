import { Random } from '#core/run/random.ts';
import { markPath } from '#graphics/marks.ts';
import { type Pen, type Stop, withStops } from '#graphics/paint.ts';
import type { LinesLook } from '../model/looks.ts';
import { type Glass, glassOf } from '../model/palette.ts';

/** A marble's width on the tray. */
export const MARBLE_CELLS = 0.82;

/** Fills everything round the origin with a round gradient, squashed to `height` and turned by `angle`. */
function spot(
  pen: Pen,
  [x, y, width, height = width, angle = 0]: [number, number, number, number?, number?],
  ...stops: Stop[]
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(width, height);
  pen.fillStyle = withStops(pen.createRadialGradient(0, 0, 0, 0, 0, 1), ...stops);
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}

/** The twisted ribbon and the air bubbles of a real marble. */
function paintFlaws(pen: Pen, glass: Glass): void {
  const random = new Random(glass.mark + 11);
  pen.save();
  pen.rotate(random.between(-1.1, -0.3));
  for (const [bend, colour] of [
    [1.5, `rgb(${glass.glow} / 0.3)`],
    [0.8, `rgb(${glass.deep} / 0.22)`],
  ] as const) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(-1, 0);
    pen.bezierCurveTo(-0.5, -bend, 0.5, bend * 0.7, 1, 0);
    pen.bezierCurveTo(0.5, bend * 1.3, -0.4, -bend * 0.3, -1, 0);
    pen.fill();
  }
  for (let bubble = 0; bubble < 7; bubble++) {
    pen.rotate(random.between(0.5, 1.3));
    const place = [random.between(0.55, 0.85), 0, random.between(0.025, 0.05)] as [number, number, number];
    spot(pen, place, [0.4, 'rgb(255 255 255 / 0.5)'], [1, 'rgb(255 255 255 / 0)']);
  }
  pen.restore();
}

/** The figure set in the glass, which tells the colours apart without colour. */
function paintFigure(pen: Pen, glass: Glass, radius: number): void {
  pen.lineJoin = 'round';
  pen.lineWidth = 0.07;
  const layer = (x: number, y: number, style: string | CanvasGradient) => {
    const figure = markPath(glass.mark, x, y, radius);
    pen.fillStyle = style;
    pen.strokeStyle = style;
    pen.fill(figure);
    pen.stroke(figure);
  };
  const slope = pen.createLinearGradient(-radius, -radius, radius, radius);
  layer(0.025, 0.075, glass.pale ? `rgb(${glass.glow})` : `rgb(${glass.deep} / 0.45)`);
  const faces = glass.pale
    ? [`color-mix(in srgb, rgb(${glass.deep}) 62%, black)`, `rgb(${glass.deep})`]
    : ['#fff', `rgb(${glass.glow})`];
  layer(0, 0.03, withStops(slope, ...faces.map((face, index): Stop => [0.25 + index * 0.75, face])));
}

/** An opaque ball with one bright highlight. */
function paintGloss(pen: Pen, glass: Glass, figure: number): void {
  const { deep, glow } = glass;
  spot(pen, [-0.3, -0.36, 1.5], [0, `rgb(${glow} / 0.75)`], [0.36, `rgb(${glow} / 0)`]);
  spot(pen, [-0.24, -0.28, 1.45], [0.45, `rgb(${deep} / 0)`], [0.92, `rgb(${deep} / 0.9)`], [1, `rgb(${deep})`]);
  if (figure > 0) paintFigure(pen, glass, figure);
  // A dark rim keeps a white ball apart from a pale tray.
  spot(pen, [0, 0, 1.03], [0.84, 'rgb(24 22 36 / 0)'], [0.95, 'rgb(24 22 36 / 0.75)'], [1, 'rgb(24 22 36 / 0.75)']);
  spot(pen, [-0.36, -0.46, 0.3, 0.21, -0.62], [0.3, 'rgb(255 255 255)'], [1, 'rgb(255 255 255 / 0)']);
}

/** A ball that fills a square of `size`, lit from the upper left. A small one needs a larger `figure`. */
export function paintMarble(pen: Pen, look: LinesLook, colour: number, size: number, figure = 0.4): void {
  const glass = glassOf(colour);
  const { body, deep, glow } = glass;
  pen.translate(size / 2, size / 2);
  pen.scale(size / 2 - 1, size / 2 - 1);
  pen.fillStyle = `rgb(${body})`;
  pen.beginPath();
  pen.arc(0, 0, 1, 0, 2 * Math.PI);
  pen.fill();

  pen.globalCompositeOperation = 'source-atop';
  if (look.balls === 'glossy') {
    paintGloss(pen, glass, look.figures ? figure : 0);
    return;
  }
  paintFlaws(pen, glass);
  // Glass gathers the light on the side away from the lamp.
  spot(pen, [0.12, 0.2, 1.3], [0.4, `rgb(${deep} / 0)`], [0.72, `rgb(${deep} / 0.55)`], [0.95, `rgb(${deep})`]);
  spot(
    pen,
    [0.3, 0.56, 0.74, 0.46, -0.5],
    [0, `rgb(${glow} / 0.95)`],
    [0.45, `rgb(${glow} / 0.5)`],
    [1, `rgb(${glow} / 0)`],
  );
  if (look.figures) paintFigure(pen, glass, figure);
  spot(pen, [0, 0, 1.03], [0.82, `rgb(${deep} / 0)`], [0.97, `rgb(${deep} / 0.8)`], [1, `rgb(${deep} / 0.8)`]);
  spot(
    pen,
    [-0.22, -0.44, 0.72, 0.46, -0.5],
    [0, 'rgb(255 255 255 / 0.4)'],
    [0.8, 'rgb(255 255 255 / 0.1)'],
    [1, 'rgb(255 255 255 / 0)'],
  );
  spot(pen, [-0.4, -0.56, 0.27, 0.15, -0.62], [0.5, 'rgb(255 252 244)'], [1, 'rgb(255 252 244 / 0)']);
  spot(pen, [-0.68, -0.27, 0.07], [0.3, 'rgb(255 255 255 / 0.8)'], [1, 'rgb(255 255 255 / 0)']);
  spot(pen, [0.5, 0.72, 0.3, 0.06, -0.62], [0, 'rgb(255 255 255 / 0.65)'], [1, 'rgb(255 255 255 / 0)']);
}

/** What a marble casts in a square of `size`: a shadow, in which glass leaves a spot of its colour. */
export function paintShadow(pen: Pen, look: LinesLook, colour: number, size: number): void {
  const { body, glow } = glassOf(colour);
  pen.translate(size / 2, size / 2);
  pen.scale(size / 2, size / 2);
  spot(pen, [0, 0, 1], [0.55, `rgb(4 5 14 / ${look.pale ? 0.45 : 0.75})`], [1, 'rgb(4 5 14 / 0)']);
  if (look.balls === 'glossy') return;
  spot(
    pen,
    [0.28, 0.46, 0.56, 0.4, -0.55],
    [0, `rgb(${glow} / 0.9)`],
    [0.45, `rgb(${body} / 0.55)`],
    [1, `rgb(${body} / 0)`],
  );
}
