import type { Attitude } from '#core/games/billiards/physics/tumble.ts';
import type { Vector } from '#graphics/camera.ts';
import { clamp } from '#graphics/easing.ts';
import { font, paintCanvas, type Rgb, rgbOf } from '#graphics/paint.ts';
import { IVORY, type Livery } from './ball-colours.ts';

// A sphere cannot be textured on the Canvas renderer, so each ball is put together pixel by pixel in a small image.
// The light never moves, so a ball is lit once in each of its paints, and turning it only chooses between them.

/** Sizes of markings, as heights on a sphere of radius 1. */
const NUMBER_DISC = 0.5;
const DISC_HEIGHT = Math.sqrt(1 - NUMBER_DISC * NUMBER_DISC);
const BAND = 0.63;
const DOT_HEIGHT = 0.984;
const INK: Rgb = [16, 16, 20];

/** The right and the top of a ball's picture, and the way out of it, as the table sees them. */
export type Facing = readonly Vector[];

const FROM_ABOVE: Facing = [
  { x: 1, y: 0, z: 0 },
  { x: 0, y: 1, z: 0 },
  { x: 0, y: 0, z: 1 },
];

/** A ball's pixels in each of its paints, and how much ink its number has at each point of its disc. */
export interface Coat {
  livery: Livery;
  ground: Int32Array;
  marks: Int32Array;
  glyph: Uint8ClampedArray;
}

/** Draws balls `pixels` across, with a pixel to spare on each side. */
export class BallShader {
  readonly size: number;
  private readonly radius: number;
  private readonly glyphSize: number;
  /** For each pixel that the ball covers: its place in the image, its normal, and how the light meets it. */
  private readonly places: Int32Array;
  private readonly normals: Float32Array;
  private readonly lights: { diffuse: number; glare: number; glow: number; cover: number }[] = [];
  private readonly bounce: Rgb;
  private readonly paints = new Map<Rgb, Int32Array>();
  private readonly ink: Int32Array;
  private readonly image: ImageData;
  private readonly words: Int32Array;

  /** `cloth` is the colour that the table throws back, as #rrggbb. */
  constructor(pixels: number, cloth: string) {
    this.size = Math.ceil(pixels) + 2;
    this.radius = pixels / 2;
    this.glyphSize = Math.ceil(pixels * NUMBER_DISC * 1.3) + 2;
    this.image = new ImageData(this.size, this.size);
    this.words = new Int32Array(this.image.data.buffer);
    this.bounce = rgbOf(cloth);
    const places: number[] = [];
    const normals: number[] = [];
    for (let pixel = 0; pixel < this.size * this.size; pixel++) {
      const across = ((pixel % this.size) + 0.5 - this.size / 2) / this.radius;
      const up = (this.size / 2 - Math.floor(pixel / this.size) - 0.5) / this.radius;
      const out = Math.hypot(across, up);
      const cover = clamp((1 - out) * this.radius + 0.5);
      if (cover === 0) continue;
      const [x, y] = [across / Math.max(1, out), up / Math.max(1, out)];
      const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
      places.push(pixel);
      normals.push(x, y, z);
      this.lights.push({ ...lightAt(x, y, z), cover });
    }
    this.places = Int32Array.from(places);
    this.normals = Float32Array.from(normals);
    this.ink = this.lit(INK);
  }

  coat(number: number, livery: Livery): Coat {
    return {
      livery,
      ground: this.lit(livery.colour),
      marks: this.lit(livery.dots ?? IVORY),
      glyph: this.glyph(number),
    };
  }

  /** The image is good until the next call. */
  shade({ livery, ground, marks, glyph }: Coat, [w, i, j, k]: Attitude, facing = FROM_ABOVE): ImageData {
    const { places, normals, words, ink, radius, glyphSize } = this;
    const dotted = livery.dots !== null;
    const { striped } = livery;
    // The ball's own axes, as the picture sees them.
    const seen = (x: number, y: number, z: number) => facing.map((axis) => axis.x * x + axis.y * y + axis.z * z);
    const [xx = 0, xy = 0, xz = 0] = seen(1 - 2 * (j * j + k * k), 2 * (i * j + w * k), 2 * (i * k - w * j));
    const [yx = 0, yy = 0, yz = 0] = seen(2 * (i * j - w * k), 1 - 2 * (i * i + k * k), 2 * (j * k + w * i));
    const [zx = 0, zy = 0, zz = 0] = seen(2 * (i * k + w * j), 2 * (j * k - w * i), 1 - 2 * (i * i + j * j));
    const glyphScale = (glyphSize - 2) / (2 * NUMBER_DISC);
    const glyphMiddle = (glyphSize - 1) / 2;

    for (let index = 0; index < places.length; index++) {
      const x = normals[3 * index] as number;
      const y = normals[3 * index + 1] as number;
      const z = normals[3 * index + 2] as number;
      const ownX = xx * x + xy * y + xz * z;
      const ownY = yx * x + yy * y + yz * z;
      const ownZ = zx * x + zy * y + zz * z;
      // Edges are a pixel wide on screen, so they are wider on the ball where it turns away.
      const sharpness = radius * (0.25 + 0.75 * z);
      let mark = (Math.abs(ownZ) - DISC_HEIGHT) * sharpness * 2 + 0.5;
      let word: number;
      if (mark >= 1 && !dotted) {
        const u = glyphMiddle + (ownZ < 0 ? -ownX : ownX) * glyphScale;
        const inked = coverAt(glyph, glyphSize, u, glyphMiddle - ownY * glyphScale);
        word = mix(marks[index] as number, ink[index] as number, inked);
      } else {
        if (dotted)
          mark = (Math.max(Math.abs(ownX), Math.abs(ownY), Math.abs(ownZ)) - DOT_HEIGHT) * sharpness * 5.5 + 0.5;
        else if (striped && mark <= 0) mark = (Math.abs(ownY) - BAND) * sharpness * 1.2 + 0.5;
        word = mix(ground[index] as number, marks[index] as number, mark);
      }
      words[places[index] as number] = word;
    }
    return this.image;
  }

  /** The whole ball in one paint, a word to a pixel. */
  private lit(paint: Rgb): Int32Array {
    const known = this.paints.get(paint);
    if (known) return known;
    const bytes = new Uint8ClampedArray(4 * this.lights.length);
    this.lights.forEach(({ diffuse, glare, glow, cover }, index) => {
      for (let channel = 0; channel < 3; channel++) {
        const reflected = (255 - 5 * channel) * glare + (this.bounce[channel] as number) * glow;
        bytes[4 * index + channel] = (paint[channel] as number) * diffuse * (1 - glare) + reflected;
      }
      bytes[4 * index + 3] = 255 * cover;
    });
    const words = new Int32Array(bytes.buffer);
    this.paints.set(paint, words);
    return words;
  }

  private glyph(number: number): Uint8ClampedArray {
    const size = this.glyphSize;
    let pixels = new Uint8ClampedArray();
    paintCanvas(size, size, 1, (pen) => {
      const height = (size - 2) * (number > 9 ? 0.66 : 0.8);
      pen.font = font(height, 600);
      pen.textAlign = 'center';
      pen.fillText(String(number), size / 2, size / 2 + height * 0.35);
      if (number === 6 || number === 9) pen.fillRect(size * 0.38, size * 0.82, size * 0.24, size * 0.05);
      pixels = pen.getImageData(0, 0, size, size).data;
    });
    return pixels;
  }
}

/** One lamp up and to the left, a fainter one beside it, and the glow of the cloth on the far side. */
function lightAt(x: number, y: number, z: number) {
  const facing = Math.max(0, -0.3 * x + 0.38 * y + 0.875 * z);
  const lamp = Math.hypot((x + y - 0.1) / 2.1, (y - x - 0.96) / 1.3);
  const glare =
    0.92 * clamp((0.135 - lamp) / 0.07) +
    0.17 * Math.exp(-((lamp / 0.36) ** 2)) +
    0.22 * clamp((0.075 - Math.hypot(x - 0.2, y - 0.66)) / 0.06) +
    0.16 * (1 - z) ** 3 * clamp(y - x);
  const glow = 0.62 * (1 - z) ** 1.6 * clamp(0.6 + 0.4 * (x - y));
  return { diffuse: 0.3 + 0.75 * facing ** 0.95, glare: Math.min(1, glare), glow };
}

const EVERY_OTHER_BYTE = 0x00ff00ff;

/** Blends two pixels, two channels at a time. */
function mix(from: number, to: number, share: number): number {
  if (share <= 0) return from;
  if (share >= 1) return to;
  const more = (share * 256) | 0;
  const less = 256 - more;
  const even = Math.imul(from & EVERY_OTHER_BYTE, less) + Math.imul(to & EVERY_OTHER_BYTE, more);
  const odd = Math.imul((from >>> 8) & EVERY_OTHER_BYTE, less) + Math.imul((to >>> 8) & EVERY_OTHER_BYTE, more);
  return ((even >>> 8) & EVERY_OTHER_BYTE) | (odd & ~EVERY_OTHER_BYTE);
}

/** The alpha of an image between its pixels, from 0 to 1. */
function coverAt(image: Uint8ClampedArray, size: number, u: number, v: number): number {
  const column = u | 0;
  const row = v | 0;
  const right = u - column;
  const down = v - row;
  const first = 4 * (row * size + column) + 3;
  const second = first + 4 * size;
  const upper = (image[first] as number) * (1 - right) + (image[first + 4] as number) * right;
  const lower = (image[second] as number) * (1 - right) + (image[second + 4] as number) * right;
  return (upper * (1 - down) + lower * down) / 255;
}
