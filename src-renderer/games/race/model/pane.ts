import { at } from '#core/at.ts';
import type { SceneSize } from '#graphics/stage.ts';
import { type AboveCamera, cameraFor, cardCameraFor, laneUnder } from './above-camera.ts';
import { type ChaseLens, chaseLaneUnder, chaseLensFor } from './chase-camera.ts';
import type { Notice } from './notices.ts';

export const VIEWPOINTS = ['chase', 'above'] as const;
export type Viewpoint = (typeof VIEWPOINTS)[number];

export const SHAKE_MS = 380;
/** Between two panes, in CSS pixels. */
const GAP = 4;

/** The part of the screen that follows one car. Lengths are in device pixels. */
export interface Pane {
  racer: number;
  left: number;
  above: AboveCamera;
  lens: ChaseLens;
  /** Of the chase view's eye, in metres from the middle of the road. */
  eyeAcross: number;
  /** From 0 to 1 while boosting. */
  rush: number;
  shake: { strength: number; leftMs: number };
  notice: Notice | undefined;
  nearMissMs: number;
}

/** Side by side, since both views need height more than width. */
export function panesFor(seats: readonly number[], size: SceneSize, onCard: boolean): Pane[] {
  const whole = Math.round(size.width * size.resolution);
  const width = Math.floor((whole - (seats.length - 1) * GAP * size.resolution) / seats.length);
  const height = Math.round(size.height * size.resolution);
  return seats.map((racer, index) => ({
    racer,
    left: index * (whole - width),
    above: onCard ? cardCameraFor(size) : cameraFor(width, height),
    lens: chaseLensFor(width, height),
    eyeAcross: 0,
    rush: 0,
    shake: { strength: 0, leftMs: 0 },
    notice: undefined,
    nearMissMs: 0,
  }));
}

/** The place across the first pane's road, in lanes, of a device pixel that far from the picture's left edge. */
export function lanePointedAt(panes: readonly Pane[], viewpoint: Viewpoint, x: number): number {
  const { above, lens } = at(panes, 0);
  return viewpoint === 'above' ? laneUnder(above, x) : chaseLaneUnder(lens, x);
}

/** From -1 to 1 each way. */
export function shakeOf({ shake: { strength, leftMs } }: Pane): { x: number; y: number } {
  const size = (strength * leftMs) / SHAKE_MS;
  return { x: Math.sin(leftMs / 11) * size, y: Math.cos(leftMs / 15) * size };
}
