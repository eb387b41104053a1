import type { Texture } from 'pixi.js';
import { at } from '#core/at.ts';
import type { Side } from '#core/games/checkers/board.ts';
import { type Art, unsmoothed } from '#graphics/art.ts';
import { clamp, easeInOut } from '#graphics/easing.ts';
import { type Pen, paintSpot, type Stop, withStops } from '#graphics/paint.ts';

import { PIECE_HEIGHT, PIECE_RADIUS } from '../model/places.ts';
import type { Look, PieceMaterial } from './look.ts';

/** In squares. */
export const TOP_RADIUS = PIECE_RADIUS * 0.985;
export const SPHERE_RADIUS = 0.215;

const ELEVATION_STEP = Math.PI / 60;

/** The height of the top face at `radius`, both as shares of its radius: a rounded rim, a dish, and rings. */
function relief(radius: number, { grooves }: PieceMaterial): number {
  const rim = clamp((radius - 0.86) / 0.145);
  const cuts = grooves.reduce((sum, groove) => sum + Math.exp(-(((radius - groove) / 0.04) ** 2)), 0);
  return (
    0.11 * Math.sqrt(1 - rim * rim) - 0.05 * easeInOut((0.8 - radius) / 0.22) - 0.028 * cuts + 0.035 * radius * radius
  );
}

/** Lights the top face pixel by pixel, from the viewer's upper left. */
function paintTop(pen: Pen, material: PieceMaterial): void {
  const { width } = pen.canvas;
  const image = pen.createImageData(width, width);
  const half = width / 2;
  const slopes = Array.from(
    { length: 257 },
    (_, step) => (relief(step / 256 + 0.008, material) - relief(step / 256 - 0.008, material)) / 0.016,
  );
  for (let pixel = 0; pixel < width * width; pixel++) {
    const x = ((pixel % width) + 0.5 - half) / half;
    const y = (Math.floor(pixel / width) + 0.5 - half) / half;
    const radius = Math.hypot(x, y) || 1e-6;
    if (radius > 1) continue;
    const slope = at(slopes, Math.round(radius * 256));
    const length = Math.hypot(slope, 1);
    const [nx, ny, nz] = [(-slope * x) / radius / length, (-slope * y) / radius / length, 1 / length];
    const diffuse = Math.max(0, -0.45 * nx - 0.4 * ny + 0.8 * nz);
    const mirror = Math.max(0, -0.27 * nx - 0.2 * ny + 0.942 * nz);
    const rimLight = Math.max(0, 0.4 * nx + 0.45 * ny + 0.8 * nz) ** 24;
    const grain = 1 + 0.022 * Math.sin(y * 34 + Math.sin(x * 2.6 + y * 3) * 3.2) + 0.014 * Math.sin(y * 91 + x * 7);
    const light = (material.ambient + (1.07 - material.ambient) * diffuse) * grain;
    const shine = 255 * material.gloss * (mirror ** 46 + 0.1 * mirror ** 8 + 0.25 * rimLight);
    for (const [channel, value] of material.rgb.entries()) {
      image.data[pixel * 4 + channel] = value * light ** (1 + channel * 0.22) + shine * (1 - channel * 0.11);
    }
    image.data[pixel * 4 + 3] = 255 * clamp((1 - radius) * half);
  }
  pen.putImageData(image, 0, 0);
}

/** The side, as slices from the foot up. The origin is the middle of the foot, and a square is `unit` wide. */
function paintBody(pen: Pen, unit: number, elevation: number, { side }: PieceMaterial): void {
  const reach = PIECE_RADIUS * unit;
  const across = pen.createLinearGradient(-reach, 0, reach, 0);
  withStops(across, [0, side[0]], [0.26, side[1]], [0.6, side[2]], [1, side[3]]);
  const slices = 14;
  for (let slice = 0; slice <= slices; slice++) {
    const height = slice / slices;
    const foot = clamp(1 - height / 0.22);
    const waist = Math.exp(-(((height - 0.56) / 0.11) ** 2));
    const radius = reach * (1 - 0.05 * foot * foot - 0.035 * waist);
    pen.beginPath();
    pen.ellipse(
      0,
      -height * PIECE_HEIGHT * unit * Math.cos(elevation),
      radius,
      radius * Math.sin(elevation),
      0,
      0,
      2 * Math.PI,
    );
    pen.fillStyle = across;
    pen.fill();
    pen.fillStyle = `rgb(30 12 0 / ${0.5 * foot + 0.34 * waist})`;
    if (slice < slices - 2) pen.fill();
  }
}

function paintSphere(pen: Pen, size: number, { crown }: Look): void {
  const half = size / 2;
  const spot = (x: number, y: number, radius: number, ...stops: Stop[]) => {
    pen.fillStyle = withStops(
      pen.createRadialGradient(x * size, y * size, 0, x * size, y * size, radius * size),
      ...stops,
    );
    pen.fill();
  };
  pen.arc(half, half, half - 0.5, 0, 2 * Math.PI);
  spot(0.38, 0.32, 0.72, [0, crown[0]], [0.3, crown[1]], [0.68, crown[2]], [1, crown[3]]);
  spot(0.68, 0.98, 0.42, [0, 'rgb(255 205 120 / 0.75)'], [1, 'rgb(255 190 90 / 0)']);
  spot(0.35, 0.28, 0.15, [0, '#fff'], [0.4, 'rgb(255 255 245 / 0.8)'], [1, 'rgb(255 250 220 / 0)']);
}

function paintShadow(pen: Pen, size: number): void {
  paintSpot(pen, size / 2, [0.55, 'rgb(14 4 0 / 0.7)'], [0.78, 'rgb(14 4 0 / 0.26)'], [1, 'rgb(14 4 0 / 0)']);
}

/** A piece is turned on a lathe, so it looks the same from all round: only the height of the eye changes its side. */
export class PieceArt {
  /** Pixels for a square. */
  readonly unit: number;
  readonly tops: Texture[];
  readonly sphere: Texture;
  readonly shadow: Texture;
  readonly spark: Texture;
  private readonly art: Art;
  private readonly look: Look;

  constructor(art: Art, look: Look, unit: number) {
    this.look = look;
    this.art = art;
    this.unit = unit;
    const top = Math.ceil(2 * TOP_RADIUS * unit);
    const sphere = Math.ceil(2 * SPHERE_RADIUS * unit);
    const shadow = Math.ceil(unit);
    this.tops = look.pieces.map((material) => art.bake(top, top, (pen) => paintTop(pen, material)));
    this.sphere = art.bake(sphere, sphere, (pen) => paintSphere(pen, sphere, look));
    this.shadow = unsmoothed(art.bake(shadow, shadow, (pen) => paintShadow(pen, shadow)));
    this.spark = art.glow(Math.ceil(unit * 0.07), '255 214 130');
  }

  /** Baked when first seen from about this angle. The middle of the foot is the texture's middle. */
  body(side: Side, elevation: number): Texture {
    const step = Math.round(elevation / ELEVATION_STEP);
    return this.art.once(step * 2 + side, () => this.bakeBody(side, step * ELEVATION_STEP));
  }

  private bakeBody(side: Side, angle: number): Texture {
    const width = Math.ceil(2 * PIECE_RADIUS * this.unit) + 2;
    const height = Math.ceil(2 * this.unit * (PIECE_RADIUS * Math.sin(angle) + PIECE_HEIGHT * Math.cos(angle))) + 2;
    return this.art.bake(width, height, (pen) => {
      pen.translate(pen.canvas.width / 2 / this.art.resolution, pen.canvas.height / 2 / this.art.resolution);
      paintBody(pen, this.unit, angle, this.look.pieces[side]);
    });
  }
}
