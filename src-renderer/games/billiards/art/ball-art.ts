import type { Attitude } from '../../../../src-core/games/billiards/physics/tumble.ts';
import { font, paintCanvas } from '../../../engine/drawing/art.ts';
import { clamp } from '../../../engine/drawing/easing.ts';
import { IVORY, type Livery } from './ball-colours.ts';

// A sphere cannot be textured on the Canvas renderer, so each ball is shaded pixel by pixel into a small image.

/** Sizes of markings, as heights on a sphere of radius 1. */
const NUMBER_DISC = 0.5;
const DISC_HEIGHT = Math.sqrt(1 - NUMBER_DISC * NUMBER_DISC);
const BAND = 0.63;
const DOT_HEIGHT = 0.984;
/** For each lit pixel: its place in the image, the normal, the diffuse light, the glare, and the cloth's glow. */
const STRIDE = 7;

/** How light falls on a ball `pixels` across, with a pixel to spare on each side. It is the same for every ball. */
export class BallShader {
  readonly size: number;
  private readonly radius: number;
  private readonly light: Float32Array;
  private readonly image: ImageData;
  private readonly bounce: readonly number[];
  private readonly glyphSize: number;
  private readonly glyphs = new Map<number, Uint8ClampedArray>();

  /** `cloth` is the colour that the table throws back, as #rrggbb. */
  constructor(pixels: number, cloth: string) {
    this.size = Math.ceil(pixels) + 2;
    this.radius = pixels / 2;
    this.glyphSize = Math.ceil(pixels * NUMBER_DISC * 1.3) + 2;
    this.image = new ImageData(this.size, this.size);
    this.bounce = [1, 3, 5].map((start) => Number.parseInt(cloth.slice(start, start + 2), 16));
    const light: number[] = [];
    for (let pixel = 0; pixel < this.size * this.size; pixel++) {
      const across = ((pixel % this.size) + 0.5 - this.size / 2) / this.radius;
      const up = (this.size / 2 - Math.floor(pixel / this.size) - 0.5) / this.radius;
      const out = Math.hypot(across, up);
      const cover = clamp((1 - out) * this.radius + 0.5);
      if (cover === 0) continue;
      const [x, y] = [across / Math.max(1, out), up / Math.max(1, out)];
      const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
      const facing = Math.max(0, -0.3 * x + 0.38 * y + 0.875 * z);
      const lamp = Math.hypot((x + y - 0.1) / 2.1, (y - x - 0.96) / 1.3);
      const glare =
        0.92 * clamp((0.135 - lamp) / 0.07) +
        0.17 * Math.exp(-((lamp / 0.36) ** 2)) +
        0.22 * clamp((0.075 - Math.hypot(x - 0.2, y - 0.66)) / 0.06) +
        0.16 * (1 - z) ** 3 * clamp(y - x);
      const glow = 0.62 * (1 - z) ** 1.6 * clamp(0.6 + 0.4 * (x - y));
      light.push(4 * pixel, x, y, z, 0.3 + 0.75 * facing ** 0.95, Math.min(1, glare), glow);
      this.image.data[4 * pixel + 3] = 255 * cover;
    }
    this.light = Float32Array.from(light);
  }

  /** The image is good until the next call. */
  shade(number: number, { colour, striped, dots }: Livery, [w, i, j, k]: Attitude): ImageData {
    const { light, radius, glyphSize } = this;
    const { data } = this.image;
    const glyph = this.glyphOf(number);
    const [red, green, blue] = colour;
    const [markRed, markGreen, markBlue] = dots ?? IVORY;
    const [bounceRed = 0, bounceGreen = 0, bounceBlue = 0] = this.bounce;
    // The ball's own axes, as the table sees them.
    const [xx, xy, xz] = [1 - 2 * (j * j + k * k), 2 * (i * j + w * k), 2 * (i * k - w * j)];
    const [yx, yy, yz] = [2 * (i * j - w * k), 1 - 2 * (i * i + k * k), 2 * (j * k + w * i)];
    const [zx, zy, zz] = [2 * (i * k + w * j), 2 * (j * k - w * i), 1 - 2 * (i * i + j * j)];
    const glyphScale = (glyphSize - 2) / (2 * NUMBER_DISC);
    const glyphMiddle = (glyphSize - 1) / 2;

    for (let index = 0; index < light.length; index += STRIDE) {
      const x = light[index + 1] as number;
      const y = light[index + 2] as number;
      const z = light[index + 3] as number;
      const ownX = xx * x + xy * y + xz * z;
      const ownY = yx * x + yy * y + yz * z;
      const ownZ = zx * x + zy * y + zz * z;
      // Edges are a pixel wide on screen, so they are wider on the ball where it turns away.
      const sharpness = radius * (0.25 + 0.75 * z);
      let mark: number;
      let unInked = 1;
      if (dots) {
        mark = clamp((Math.max(Math.abs(ownX), Math.abs(ownY), Math.abs(ownZ)) - DOT_HEIGHT) * sharpness * 5.5 + 0.5);
      } else {
        mark = clamp((Math.abs(ownZ) - DISC_HEIGHT) * sharpness * 2 + 0.5);
        if (mark === 1) {
          const u = glyphMiddle + (ownZ < 0 ? -ownX : ownX) * glyphScale;
          const v = glyphMiddle - ownY * glyphScale;
          unInked = 1 - 0.93 * coverAt(glyph, glyphSize, u, v);
        } else if (striped) {
          mark = Math.max(mark, clamp((Math.abs(ownY) - BAND) * sharpness * 1.2 + 0.5));
        }
      }
      const glare = light[index + 5] as number;
      const diffuse = (light[index + 4] as number) * unInked * (1 - glare);
      const glow = light[index + 6] as number;
      const place = light[index] as number;
      data[place] = (red + (markRed - red) * mark) * diffuse + 255 * glare + bounceRed * glow;
      data[place + 1] = (green + (markGreen - green) * mark) * diffuse + 252 * glare + bounceGreen * glow;
      data[place + 2] = (blue + (markBlue - blue) * mark) * diffuse + 244 * glare + bounceBlue * glow;
    }
    return this.image;
  }

  private glyphOf(number: number): Uint8ClampedArray {
    const size = this.glyphSize;
    let glyph = this.glyphs.get(number);
    if (glyph) return glyph;
    glyph = new Uint8ClampedArray();
    paintCanvas(size, size, 1, (pen) => {
      const height = (size - 2) * (number > 9 ? 0.66 : 0.8);
      pen.font = font(height, 600);
      pen.textAlign = 'center';
      pen.fillText(String(number), size / 2, size / 2 + height * 0.35);
      if (number === 6 || number === 9) pen.fillRect(size * 0.38, size * 0.82, size * 0.24, size * 0.05);
      glyph = pen.getImageData(0, 0, size, size).data;
    });
    this.glyphs.set(number, glyph);
    return glyph;
  }
}

/** The alpha of an image between its pixels, from 0 to 1. */
function coverAt(image: Uint8ClampedArray, size: number, u: number, v: number): number {
  const column = Math.floor(u);
  const row = Math.floor(v);
  const right = u - column;
  const down = v - row;
  const first = 4 * (row * size + column) + 3;
  const second = first + 4 * size;
  const upper = (image[first] as number) * (1 - right) + (image[first + 4] as number) * right;
  const lower = (image[second] as number) * (1 - right) + (image[second + 4] as number) * right;
  return (upper * (1 - down) + lower * down) / 255;
}
