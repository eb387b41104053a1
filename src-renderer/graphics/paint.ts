import { FONT_FAMILY } from './font.ts';

export type Pen = CanvasRenderingContext2D;
export type Stop = [offset: number, colour: string];
export type Rgb = readonly [red: number, green: number, blue: number];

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

/** For `pen.font`. */
export function font(sizePx: number, weight = 600): string {
  return `${weight} ${sizePx}px "${FONT_FAMILY}"`;
}

/** `colour` is `#rrggbb`. */
export function rgbOf(colour: string): Rgb {
  const channel = (start: number) => Number.parseInt(colour.slice(start, start + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

/** `#rrggbb` as a number. PixiJS would parse a string again on every use. */
export function colourNumber(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

export function withStops(gradient: CanvasGradient, ...stops: Stop[]): CanvasGradient {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

/** Along a line from one point to another, with its colours evenly spaced. */
export function evenGradient(pen: Pen, line: [number, number, number, number], ...colours: string[]): CanvasGradient {
  const stops = colours.map((colour, index): Stop => [index / (colours.length - 1), colour]);
  return withStops(pen.createLinearGradient(...line), ...stops);
}

export function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function roundedRect(x: number, y: number, width: number, height: number, radius: number | number[]): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** Fills the square from the origin to `2 * radius` with a round gradient about its middle. */
export function paintSpot(pen: Pen, radius: number, ...stops: Stop[]): void {
  pen.fillStyle = withStops(pen.createRadialGradient(radius, radius, 0, radius, radius, radius), ...stops);
  pen.fillRect(0, 0, 2 * radius, 2 * radius);
}

/** Centred on `x`, in the pen's font, with an outline that keeps it readable over any picture. */
export function paintOutlinedText(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  look: { fill: string | CanvasGradient; outline: string; outlineWidth: number },
): void {
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = look.outlineWidth;
  pen.strokeStyle = look.outline;
  pen.fillStyle = look.fill;
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

const pictures = new Map<string, string>();

/** The address of a small picture for a panel or menu, painted once. `key` starts with the game's id. */
export function keptPicture(key: string, paint: () => HTMLCanvasElement): string {
  const url = pictures.get(key) ?? paint().toDataURL();
  pictures.set(key, url);
  return url;
}
