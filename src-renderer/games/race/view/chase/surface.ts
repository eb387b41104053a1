import type { Projected } from '#graphics/camera.ts';
import { type Fill, Polygons } from '#graphics/polygons.ts';

export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number) =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Flat shapes in perspective. Those of one layer must not overlap: they are filled by colour, which is much cheaper. */
export class Surface {
  readonly root = new Polygons();
  private fills: Fill[] = [];
  private readonly layer = new Map<number, number[][]>();

  clear(): void {
    this.fills = [];
    this.root.show(this.fills);
  }

  polygon(colour: number, corners: number[]): void {
    const polygons = this.layer.get(colour);
    if (polygons) polygons.push(corners);
    else this.layer.set(colour, [corners]);
  }

  /** On the road between two of its points, from `left` to `right` metres across. */
  strip(colour: number, near: Projected, far: Projected, left: number, right: number): void {
    const [nearLeft, nearRight] = [near.x + left * near.size, near.x + right * near.size];
    this.polygon(colour, [
      nearLeft,
      near.y,
      nearRight,
      near.y,
      far.x + right * far.size,
      far.y,
      far.x + left * far.size,
      far.y,
    ]);
  }

  /** Upright along the road, from `low` to `high` metres up. Its two ends may lie at different places across. */
  wall(
    colour: number,
    near: Projected,
    far: Projected,
    across: number,
    farAcross: number,
    low: number,
    high: number,
  ): void {
    const [from, to] = [near.x + across * near.size, far.x + farAcross * far.size];
    this.polygon(colour, [
      from,
      near.y - low * near.size,
      to,
      far.y - low * far.size,
      to,
      far.y - high * far.size,
      from,
      near.y - high * near.size,
    ]);
  }

  endLayer(alpha = 1): void {
    for (const [colour, polygons] of this.layer) this.fills.push({ colour, alpha, polygons });
    this.layer.clear();
  }
}
