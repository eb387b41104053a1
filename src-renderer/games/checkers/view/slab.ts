import { Container, Graphics, Matrix, RendererType, Sprite, type Texture } from 'pixi.js';
import { SQUARES, squareNumber } from '#core/games/checkers/board.ts';
import { Random } from '#core/run/random.ts';
import { type Art, unsmoothed } from '#graphics/art.ts';
import { project } from '#graphics/camera.ts';
import { font, type Rgb } from '#graphics/paint.ts';
import { boardStep, type Orbit } from '../model/orbit.ts';
import { centreOf, SLAB_BOTTOM, SLAB_EDGE, type Spot, spotOf } from '../model/places.ts';
import { flatDecal } from './flat-decal.ts';
import type { Look } from './look.ts';
import { paintGrain } from './wood.ts';

const FRAME_EDGE = 4.56;
const BEVEL_DROP = -0.1;
const SHADOW_RINGS = 6;
const GRAIN_KINDS = 6;
const FRAME_PATCHES = 8;
/** Outward, for the south, east, north and west edges. */
const NORMALS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

function shade([red, green, blue]: Rgb, light: number): number {
  const channel = (value: number) => Math.min(255, Math.round(value * light));
  return (channel(red) << 16) | (channel(green) << 8) | channel(blue);
}

interface Decal {
  sprite: Sprite;
  at: Spot;
  /** Squares for each of the texture's pixels. */
  unit: number;
  /** Absent for a label, which turns to face the viewer. */
  heading?: number;
  mirrored?: boolean;
  /** It keeps to its square's near left corner, where a piece does not hide it. */
  inCorner?: boolean;
}

/**
 * The wooden board. Its outlines are exact polygons; its grain is a clear picture laid on each square, near enough to
 * the perspective that the difference does not show.
 */
export class Slab {
  readonly root = new Container();
  private readonly solid = new Graphics();
  private readonly grain = new Container();
  private readonly labels = new Container();
  private readonly seams = new Graphics();
  private readonly matrix = new Matrix();
  private readonly tones: number[];
  private decals: Decal[] = [];
  private drawnRevision = -1;
  private resolution = 1;
  private onCanvas = false;

  constructor() {
    this.root.addChild(this.solid, this.grain, this.labels, this.seams);
    this.root.onRender = ({ type }) => {
      this.onCanvas = type === RendererType.CANVAS;
    };
    const random = new Random(11);
    this.tones = Array.from({ length: 64 }, () => random.between(0.955, 1.045));
  }

  /** `squarePx` is about how wide a square will be. `numbered` labels the squares, not the files and ranks. */
  bake(art: Art, look: Look, squarePx: number, numbered: boolean): void {
    for (const { sprite } of this.decals) sprite.destroy();
    this.decals = [];
    this.drawnRevision = -1;
    this.resolution = art.resolution;
    const size = Math.ceil(squarePx);
    const random = new Random(5);
    const lay = (texture: Texture, spot: Spot, squaresWide: number, heading?: number) => {
      const sprite = (heading === undefined ? this.labels : this.grain).addChild(new Sprite({ texture, anchor: 0.5 }));
      const decal: Decal = { sprite, at: spot, unit: squaresWide / texture.width, heading };
      this.decals.push(decal);
      return decal;
    };
    const grain = (height: number, strength: number) =>
      unsmoothed(art.bake(size, height, (pen) => paintGrain(pen, size, height, random, strength, look.fibres)));

    const dark = Array.from({ length: GRAIN_KINDS }, () => grain(size, look.grain.dark));
    const light = Array.from({ length: GRAIN_KINDS }, () => grain(size, look.grain.light));
    for (let cell = 0; cell < 64; cell++) {
      const [file, rank] = [cell & 7, cell >> 3];
      const isLight = (file + rank) % 2;
      lay(random.pick(isLight ? light : dark), spotOf({ file, rank }), 1, (isLight / 2 + random.below(2)) * Math.PI);
    }

    for (const [edge, [x, y]] of NORMALS.entries()) {
      const heading = (edge * Math.PI) / 2;
      const along = (out: number, aside: number) => ({ x: x * out - y * aside, y: y * out + x * aside, z: 0 });
      // The near and far rails run the whole width, and the other two lie between them.
      const patch = (x === 0 ? 2 * FRAME_EDGE : 8.1) / FRAME_PATCHES;
      const texture = grain(Math.round((size * 0.48) / patch), look.grain.frame);
      for (let index = 0; index < FRAME_PATCHES; index++) {
        // Every other patch is a mirror image, so that the fibres run on unbroken.
        lay(texture, along(4.3, (index + 0.5 - FRAME_PATCHES / 2) * patch), patch, heading).mirrored = index % 2 === 1;
      }
      for (let index = 0; index < 8 && !numbered; index++) {
        const spot = x === 0 ? { x: index - 3.5, y: y * 4.31, z: 0 } : { x: x * 4.31, y: index - 3.5, z: 0 };
        lay(
          this.label(art, size * 0.44, x === 0 ? 'abcdefgh'.charAt(index) : `${index + 1}`, look.letters),
          spot,
          0.44,
        );
      }
    }
    for (const square of numbered ? SQUARES : []) {
      const texture = this.label(art, size * 0.26, `${squareNumber(square)}`, look.numbers);
      lay(texture, centreOf(square), 0.26).inCorner = true;
    }
  }

  /** `plain` leaves out what costs the Canvas renderer most: the grain, the labels, the shadow, and half of the squares' edges. */
  draw(orbit: Orbit, look: Look, plain: boolean, turning: boolean): void {
    const { camera } = orbit;
    const unchanged = orbit.revision === this.drawnRevision && plain !== this.grain.visible;
    // The Canvas renderer copies a board at rest several times faster than it draws it.
    const kept = unchanged && !turning && this.onCanvas;
    if (kept !== this.root.isCachedAsTexture) this.root.cacheAsTexture(kept && { resolution: this.resolution });
    if (unchanged) return;
    this.drawnRevision = orbit.revision;
    this.grain.visible = !plain;
    this.labels.visible = !plain;
    const { matrix, solid, seams } = this;
    const corner = boardStep(orbit, -0.375, -0.385);
    for (const { sprite, at: spot, unit, heading, mirrored, inCorner } of plain ? [] : this.decals) {
      const place = inCorner ? { x: spot.x + corner.file, y: spot.y + corner.rank, z: 0 } : spot;
      flatDecal(camera, place, unit, heading ?? orbit.yaw, matrix);
      if (mirrored) matrix.set(-matrix.a, -matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
      sprite.setFromMatrix(matrix);
    }

    solid.clear();
    seams.clear();
    const square = (x: number, y: number, half: number, z = 0) =>
      NORMALS.map(([nx, ny]) => project(camera, x + (nx + ny) * half, y + (ny - nx) * half, z));
    for (let ring = 0; ring < SHADOW_RINGS && !plain; ring++) {
      const outline = square(0, 0, SLAB_EDGE + ring * 0.035, SLAB_BOTTOM);
      const alpha = 0.3 * (1 - ring / SHADOW_RINGS) ** 1.5;
      solid.poly(outline, true).stroke({ color: 0, alpha, width: orbit.scale * 0.085, join: 'round' });
    }
    this.drawEdges(orbit, look);
    solid.poly(square(0, 0, FRAME_EDGE)).fill(shade(look.frame, 1));
    if (plain) solid.poly(square(0, 0, 4)).fill(shade(look.light, 0.98));
    for (const [cell, tone] of this.tones.entries()) {
      const dark = (cell + (cell >> 3)) % 2 === 0;
      if (plain && !dark) continue;
      const { x, y } = spotOf({ file: cell & 7, rank: cell >> 3 });
      const lamp = 1.1 - (x * x + y * y) / 125;
      solid.poly(square(x, y, 0.5)).fill(shade(dark ? look.dark : look.light, tone * lamp));
    }
    if (plain) {
      seams.poly(square(0, 0, 4.06), true).stroke({ color: look.inlay, pixelLine: true });
      return;
    }
    const width = orbit.scale / 100;
    seams.poly(square(0, 0, 4), true).stroke({ color: look.seam, width: width * 2.4, alpha: 0.85 });
    seams.poly(square(0, 0, 4.06), true).stroke({ color: look.inlay, width: width * 1.8, alpha: 0.9 });
    seams.poly(square(0, 0, FRAME_EDGE), true).stroke({ color: look.edge, width: width * 1.3, alpha: 0.4 });
  }

  /** The bevel and the side of each edge, lit from the viewer's upper left. */
  private drawEdges(orbit: Orbit, look: Look): void {
    const { camera } = orbit;
    const { eye } = camera;
    for (const [x, y] of NORMALS) {
      const band = (upper: number, upperZ: number, lower: number, lowerZ: number, light: number) => {
        const corner = (out: number, z: number, end: number) =>
          project(camera, (x + y * end) * out, (y - x * end) * out, z);
        const corners = [
          corner(upper, upperZ, -1),
          corner(upper, upperZ, 1),
          corner(lower, lowerZ, 1),
          corner(lower, lowerZ, -1),
        ];
        this.solid.poly(corners).fill(shade(look.frame, light));
      };
      const lit = Math.cos(Math.atan2(y, x) - orbit.yaw + 2.1);
      const facing = eye.x * x + eye.y * y - SLAB_EDGE;
      if (facing > 0) {
        const light = 0.66 + 0.2 * lit;
        band(SLAB_EDGE, BEVEL_DROP + 0.01, SLAB_EDGE, SLAB_BOTTOM, light);
        band(SLAB_EDGE, -0.2, SLAB_EDGE, -0.225, light * 0.62);
        band(SLAB_EDGE, -0.225, SLAB_EDGE, -0.24, light * 1.3);
        band(SLAB_EDGE, -0.34, SLAB_EDGE, SLAB_BOTTOM, light * 0.66);
      }
      if (facing + eye.z > 0) band(FRAME_EDGE - 0.01, 0, SLAB_EDGE, BEVEL_DROP, 1.12 + 0.34 * lit);
    }
  }

  private label(art: Art, sizePx: number, text: string, colour: string): Texture {
    const size = Math.ceil(sizePx);
    return art.bake(size, size, (pen) => {
      pen.font = font(size * 0.66, 500);
      pen.textAlign = 'center';
      pen.fillStyle = 'rgb(20 6 0 / 0.7)';
      pen.fillText(text, size / 2, size * 0.7);
      pen.fillStyle = colour;
      pen.fillText(text, size / 2, size * 0.73);
    });
  }
}
