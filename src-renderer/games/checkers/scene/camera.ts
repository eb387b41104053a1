import { Matrix } from 'pixi.js';
import { fileOf, rankOf, type Side, type Square, WHITE } from '#core/games/checkers/board.ts';
import { approach, clamp } from '#graphics/easing.ts';

/** In squares from the board's centre: x towards file h, y towards rank 8, and z up from the playing surface. */
export interface Spot {
  x: number;
  y: number;
  z: number;
}

export interface Cell {
  file: number;
  rank: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Half the slab's width, and how far below the surface it rests. */
export const SLAB_EDGE = 4.66;
export const SLAB_BOTTOM = -0.42;

const DISTANCE = 19;
const USUAL_PITCH = 1.02;
const LOWEST_PITCH = 0.3;
const OVERHEAD = Math.PI / 2;
const HEADROOM = 0.75;
const HALF_LIFE_MS = 85;

export const cellOf = (square: Square): Cell => ({ file: fileOf(square), rank: rankOf(square) });
export const spotOf = ({ file, rank }: Cell, z = 0): Spot => ({ x: file - 3.5, y: rank - 3.5, z });

/** A perspective view that orbits the board and keeps all of it inside a box. */
export class Camera {
  yaw = 0;
  pitch = USUAL_PITCH;
  /** Changes whenever the view does. */
  revision = 0;
  /** Pixels for a square at the board's centre. */
  scale = 1;
  private zoom = 1;
  private readonly aim = { yaw: 0, pitch: USUAL_PITCH, zoom: 1 };
  private box: Box = { left: 0, top: 0, width: 1, height: 1 };
  private centre = { x: 0, y: 0 };
  private trig = { sinYaw: 0, cosYaw: 1, sinPitch: 1, cosPitch: 0 };

  get isOverhead(): boolean {
    return this.aim.pitch === OVERHEAD;
  }

  frame(box: Box): void {
    this.box = box;
    this.refit();
  }

  /** Follows a hand at once. */
  turnBy(yaw: number, pitch: number): void {
    this.aim.yaw = this.yaw += yaw;
    this.aim.pitch = this.pitch = clamp(this.pitch + pitch, LOWEST_PITCH, OVERHEAD);
    this.refit();
  }

  /** Glides there. */
  swingBy(yaw: number): void {
    this.aim.yaw += yaw;
  }

  zoomBy(factor: number): void {
    this.aim.zoom = clamp(this.aim.zoom * factor, 0.6, 1.4);
  }

  toggleOverhead(): void {
    this.aim.pitch = this.isOverhead ? USUAL_PITCH : OVERHEAD;
  }

  /** Goes the short way round to sit behind `side`. */
  face(side: Side): void {
    const yaw = side === WHITE ? 0 : Math.PI;
    this.aim.yaw = yaw + 2 * Math.PI * Math.round((this.yaw - yaw) / (2 * Math.PI));
  }

  reset(side: Side): void {
    this.face(side);
    Object.assign(this.aim, { pitch: USUAL_PITCH, zoom: 1 });
  }

  /** Glides towards its aim; true until it is there. */
  update(deltaMs: number): boolean {
    const { aim } = this;
    if (aim.yaw === this.yaw && aim.pitch === this.pitch && aim.zoom === this.zoom) return false;
    const glide = (value: number, target: number) => {
      const next = approach(value, target, deltaMs, HALF_LIFE_MS);
      return Math.abs(next - target) < 0.0015 ? target : next;
    };
    this.yaw = glide(this.yaw, aim.yaw);
    this.pitch = glide(this.pitch, aim.pitch);
    this.zoom = glide(this.zoom, aim.zoom);
    this.refit();
    return true;
  }

  /** `size` is the pixels for a square at that distance. */
  project(x: number, y: number, z: number): { x: number; y: number; size: number } {
    const { sinYaw, cosYaw, sinPitch, cosPitch } = this.trig;
    const away = y * cosYaw - x * sinYaw;
    const size = (this.scale * DISTANCE) / (DISTANCE + away * cosPitch - z * sinPitch);
    return {
      x: this.centre.x + (x * cosYaw + y * sinYaw) * size,
      y: this.centre.y - (away * sinPitch + z * cosPitch) * size,
      size,
    };
  }

  /** Where a point of the screen meets the level `z`. */
  unproject(screenX: number, screenY: number, z: number): Spot {
    const { sinYaw, cosYaw, sinPitch, cosPitch } = this.trig;
    const right = (screenX - this.centre.x) / (this.scale * DISTANCE);
    const up = (this.centre.y - screenY) / (this.scale * DISTANCE);
    // At and above the horizon the answer is merely far away.
    const away = (up * (DISTANCE - z * sinPitch) - z * cosPitch) / Math.max(0.01, sinPitch - up * cosPitch);
    const across = right * (DISTANCE + away * cosPitch - z * sinPitch);
    return { x: across * cosYaw - away * sinYaw, y: across * sinYaw + away * cosYaw, z };
  }

  get eye(): Spot {
    const { sinYaw, cosYaw, sinPitch, cosPitch } = this.trig;
    return { x: DISTANCE * cosPitch * sinYaw, y: -DISTANCE * cosPitch * cosYaw, z: DISTANCE * sinPitch };
  }

  /** Maps a picture on to the plane through `at` in which one of its pixels spans `right` and `down`. */
  decal(at: Spot, right: Spot, down: Spot, out = new Matrix()): Matrix {
    const centre = this.project(at.x, at.y, at.z);
    const a = this.project(at.x + right.x, at.y + right.y, at.z + right.z);
    const b = this.project(at.x + down.x, at.y + down.y, at.z + down.z);
    return out.set(a.x - centre.x, a.y - centre.y, b.x - centre.x, b.y - centre.y, centre.x, centre.y);
  }

  /** The same for a picture that lies flat, with its top towards `heading` and pixels of `unit` squares. */
  flatDecal(at: Spot, unit: number, heading: number, out: Matrix): Matrix {
    const cos = Math.cos(heading) * unit;
    const sin = Math.sin(heading) * unit;
    return this.decal(at, { x: cos, y: sin, z: 0 }, { x: sin, y: -cos, z: 0 }, out);
  }

  /** The step on the board that looks most like a step `right` and `up` on the screen. */
  boardStep(right: number, up: number): Cell {
    const quarter = (Math.round(this.aim.yaw / (Math.PI / 2)) * Math.PI) / 2;
    const cos = Math.round(Math.cos(quarter));
    const sin = Math.round(Math.sin(quarter));
    return { file: right * cos - up * sin, rank: right * sin + up * cos };
  }

  private refit(): void {
    const { yaw, pitch, box } = this;
    this.trig = { sinYaw: Math.sin(yaw), cosYaw: Math.cos(yaw), sinPitch: Math.sin(pitch), cosPitch: Math.cos(pitch) };
    this.scale = 1;
    this.centre = { x: 0, y: 0 };
    const outline = [-1, 1].flatMap((x) =>
      [-1, 1].flatMap((y) => [
        this.project(x * SLAB_EDGE, y * SLAB_EDGE, 0),
        this.project(x * SLAB_EDGE, y * SLAB_EDGE, SLAB_BOTTOM),
        this.project(x * 3.8, y * 3.8, HEADROOM),
      ]),
    );
    const halfWidth = Math.max(...outline.map(({ x }) => Math.abs(x)));
    const top = Math.min(...outline.map(({ y }) => y));
    const bottom = Math.max(...outline.map(({ y }) => y));
    this.scale = Math.min(box.width / (2 * halfWidth), box.height / (bottom - top)) * this.zoom;
    this.centre = { x: box.left + box.width / 2, y: box.top + box.height / 2 - (this.scale * (top + bottom)) / 2 };
    this.revision++;
  }
}
