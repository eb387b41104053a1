import { Graphics } from 'pixi.js';
import { at } from '#core/at.ts';
import type { Table } from '#core/games/billiards/physics/table.ts';
import type { Point } from '#core/games/billiards/physics/vector.ts';
import { type Camera, depthOf, project, projectPolygon, projectSegment, type ScreenPoint } from '#graphics/camera.ts';
import { lerp } from '#graphics/easing.ts';
import { clearancesOf } from './down-the-cue/edges.ts';

/** `alpha` is the outline's and `fill` the inside's. Unless it is `over` them, a mark lies under the balls. */
export type Mark =
  | { kind: 'line'; points: readonly Point[]; colour: number; alpha: number }
  | {
      kind: 'shape';
      points: readonly Point[];
      colour: number;
      alpha: number;
      fill?: number;
      weight?: number;
      over?: boolean;
    }
  /** The outline of a ball. */
  | { kind: 'ghost'; at: Point; colour: number; alpha: number; fill: number }
  | { kind: 'crosshair'; at: Point; colour: number };

const COMPASS = [0, 1, 2, 3].map((quarter) => polar({ x: 0, y: 0 }, 1, quarter / 4));

function polar({ x, y }: Point, radius: number, turns: number): Point {
  return { x: x + radius * Math.sin(2 * Math.PI * turns), y: y + radius * Math.cos(2 * Math.PI * turns) };
}

export function circle(centre: Point, radius: number, corners = 32): Point[] {
  return Array.from({ length: corners }, (_, corner) => polar(centre, radius, corner / corners));
}

export function star(centre: Point, radius: number): Point[] {
  return Array.from({ length: 10 }, (_, corner) => polar(centre, corner % 2 ? radius / 2 : radius, corner / 10));
}

const onCloth = ({ x, y }: Point) => ({ x, y, z: 0 });

/** What is left of a line or a shape where `clearance` is not below 0. */
function cutOff(points: readonly Point[], clearance: (point: Point) => number, closed: boolean): Point[] {
  return points.flatMap((to, index) => {
    const from = (closed ? points.at(index - 1) : points[index - 1]) ?? to;
    const [before, after] = [clearance(from), clearance(to)];
    const share = before / (before - after);
    const cut = before < 0 === after < 0 ? [] : [{ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }];
    return after < 0 ? cut : [...cut, to];
  });
}

/** Draws marks as a camera sees them. */
export class MarkLayer {
  readonly under = new Graphics();
  readonly over = new Graphics();
  private readonly table: Table;
  /** Of a line, in pixels. */
  private readonly width: number;
  private drawn: { marks: readonly Mark[]; camera: Camera } | undefined;

  constructor(table: Table, width: number) {
    this.table = table;
    this.width = width;
  }

  show(marks: readonly Mark[], camera: Camera): void {
    const { drawn, width, table } = this;
    const { ballRadius } = table;
    if (drawn?.marks === marks && (drawn.camera === camera || marks.length === 0)) return;
    this.drawn = { marks, camera };
    this.under.clear();
    this.over.clear();
    const clearances = clearancesOf(table, camera);
    for (const mark of marks) {
      const color = mark.colour;
      if (mark.kind === 'line') {
        const points = clearances.reduce((kept, clearance) => cutOff(kept, clearance, false), mark.points);
        if (this.trace(points, camera)) this.under.stroke({ color, alpha: mark.alpha, width, join: 'bevel' });
      } else if (mark.kind === 'shape') {
        const points = mark.over
          ? mark.points
          : clearances.reduce((kept, clearance) => cutOff(kept, clearance, true), mark.points);
        const corners = projectPolygon(camera, points.map(onCloth));
        const layer = mark.over ? this.over : this.under;
        if (corners.length < 3) continue;
        if (mark.fill) layer.poly(corners).fill({ color, alpha: mark.fill });
        if (mark.alpha) layer.poly(corners).stroke({ color, alpha: mark.alpha, width: width * (mark.weight ?? 1) });
      } else if (depthOf(camera, mark.at.x, mark.at.y, ballRadius) > camera.near) {
        const centre = project(camera, mark.at.x, mark.at.y, ballRadius);
        if (mark.kind === 'crosshair') this.drawCrosshair(centre, color);
        else {
          this.over.circle(centre.x, centre.y, ballRadius * centre.size);
          this.over.fill({ color, alpha: mark.fill }).stroke({ color, alpha: mark.alpha, width });
        }
      }
    }
  }

  /** False if none of it shows. */
  private trace(points: readonly Point[], camera: Camera): boolean {
    let last: ScreenPoint | undefined;
    for (let index = 1; index < points.length; index++) {
      const [from, to] = projectSegment(camera, onCloth(at(points, index - 1)), onCloth(at(points, index))) ?? [];
      if (!from || !to) continue;
      if (from.x !== last?.x || from.y !== last.y) this.under.moveTo(from.x, from.y);
      this.under.lineTo(to.x, to.y);
      last = to;
    }
    return last !== undefined;
  }

  private drawCrosshair({ x, y }: ScreenPoint, color: number): void {
    const { over, width } = this;
    const size = width * 4;
    for (const style of [
      { color: 0, alpha: 0.4, width: width * 2.2 },
      { color, width },
    ]) {
      for (const way of COMPASS) {
        over.moveTo(x + way.x * size * 0.5, y + way.y * size * 0.5);
        over.lineTo(x + way.x * size * 1.8, y + way.y * size * 1.8);
      }
      over.stroke(style);
      over.circle(x, y, size * 1.15).stroke(style);
    }
  }
}
