import { Matrix, type Texture } from 'pixi.js';
import { at } from '#core/at.ts';
import { decal, project } from '#graphics/camera.ts';
import { SpritePool } from '#graphics/sprite-pool.ts';
import type { Figure } from '../model/motion.ts';
import type { Orbit } from '../model/orbit.ts';
import { PIECE_HEIGHT, type Spot } from '../model/places.ts';
import { flatDecal } from './flat-decal.ts';
import { type PieceArt, SPHERE_RADIUS, TOP_RADIUS } from './piece-art.ts';

/** Without its slight lean. The Canvas renderer draws an upright, unsmoothed picture four times as fast. */
function upright(matrix: Matrix): Matrix {
  return matrix.set(matrix.a, 0, 0, matrix.d, matrix.tx, matrix.ty);
}

function withSmoothing(texture: Texture, smooth: boolean): Texture {
  const { style } = texture.source;
  const scaleMode = smooth ? 'linear' : 'nearest';
  if (style.scaleMode !== scaleMode) {
    style.scaleMode = scaleMode;
    style.update();
  }
  return texture;
}

/** Draws figures from far to near. `plain` ones are upright and unsmoothed, which hardly shows on a turning board. */
export class Pieces {
  readonly shadows = new SpritePool();
  readonly root = new SpritePool();
  private readonly matrix = new Matrix();

  draw(figures: readonly Figure[], { camera, yaw }: Orbit, art: PieceArt, plain: boolean): void {
    const { eye } = camera;
    const { matrix } = this;
    const putPart = (texture: Texture, alpha: number, pose: Matrix) =>
      this.put(this.root, withSmoothing(texture, !plain), alpha, plain ? upright(pose) : pose);
    // What is in the air passes over its neighbours, from whichever side it is seen.
    const distance = ({ x, y, z }: Figure) => Math.hypot(x - eye.x, y - eye.y) - z * 6;
    for (const figure of figures.toSorted((a, b) => distance(b) - distance(a))) {
      const { x, y, z, side, crown, alpha, scale } = figure;
      const cast = (spot: Spot, squaresWide: number, offset: number) => {
        const away = { x: spot.x + offset * Math.cos(yaw - 0.6), y: spot.y + offset * Math.sin(yaw - 0.6), z: spot.z };
        return upright(flatDecal(camera, away, (squaresWide * scale) / art.shadow.width, yaw, matrix));
      };
      this.put(this.shadows, art.shadow, alpha / (1 + z * 1.3), cast({ x, y, z: 0 }, 1 + z * 0.3, 0.07 + z * 0.25));

      const level = Math.hypot(x - eye.x, y - eye.y) || 1e-6;
      const elevation = Math.atan2(eye.z - z, level);
      const [awayX, awayY] = [(x - eye.x) / level, (y - eye.y) / level];
      const pixel = scale / art.unit;
      const flat = -pixel * Math.sin(elevation);
      const right = { x: awayY * pixel, y: -awayX * pixel, z: 0 };
      const down = { x: awayX * flat, y: awayY * flat, z: -pixel * Math.cos(elevation) };
      putPart(art.body(side, elevation), alpha, matrix.set(...decal(camera, figure, right, down)));

      const top = at(art.tops, side);
      const crest = { x, y, z: z + PIECE_HEIGHT * scale };
      putPart(top, alpha, flatDecal(camera, crest, (2 * TOP_RADIUS * scale) / top.width, yaw, matrix));
      if (crown === 0) continue;

      this.put(this.root, art.shadow, alpha * crown * 0.8, cast(crest, 0.5, 0.05));
      const centre = project(camera, x, y, crest.z + SPHERE_RADIUS * 0.8 * scale + (1 - crown * crown) * 1.1);
      const size = (2 * SPHERE_RADIUS * scale * centre.size) / art.sphere.width;
      putPart(art.sphere, alpha * Math.min(1, crown * 3), matrix.set(size, 0, 0, size, centre.x, centre.y));
    }
    this.shadows.finish();
    this.root.finish();
  }

  /** Lets go of every texture. */
  clear(): void {
    this.shadows.clear();
    this.root.clear();
  }

  private put(layer: SpritePool, texture: Texture, alpha: number, matrix: Matrix): void {
    const sprite = layer.deal(texture);
    sprite.alpha = alpha;
    sprite.setFromMatrix(matrix);
  }
}
