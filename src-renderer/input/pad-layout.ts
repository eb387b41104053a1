import * as v from 'valibot';
import { PAD_BUTTONS } from './actions.ts';

/** The way to push each axis of the standard layout, in its order, to make it positive. */
export const STICK_WAYS = ['StickRight', 'StickDown', 'RightStickRight', 'RightStickDown'] as const;
const PARTS = [...PAD_BUTTONS, ...STICK_WAYS] as const;
export type PadPart = (typeof PARTS)[number];

const sourceSchema = v.union([
  v.object({ button: v.number() }),
  v.object({ axis: v.number(), rest: v.number(), to: v.number() }),
  /** A D-pad sent as one axis: eight ways clockwise from -1 (up) to 1, and beyond 1 at rest. */
  v.object({ axis: v.number(), way: v.number() }),
]);
export const layoutSchema = v.record(v.picklist(PARTS), sourceSchema);
export type Source = v.InferOutput<typeof sourceSchema>;
/** Where a pad sends each part of the standard layout. */
export type PadLayout = Partial<Record<PadPart, Source>>;

export interface RawPad {
  buttons: readonly { value: number; pressed: boolean }[];
  axes: readonly number[];
}

/** A pad as the standard layout has it: 16 buttons and two sticks. */
export interface PadReading {
  buttons: { value: number; pressed: boolean }[];
  axes: number[];
}

const HAT_WAYS = 8;
const HAT_LIMIT = 1.05;
const CENTRED = 0.2;

export const isHatAtRest = (value: number) => Math.abs(value) > HAT_LIMIT;
export const hatWay = (value: number) => Math.round(((value + 1) * (HAT_WAYS - 1)) / 2);

const BUTTONS_IN_ORDER: PadLayout = Object.fromEntries(PAD_BUTTONS.map((part, button) => [part, { button }]));
const stickAt = (axis: number): PadLayout => ({ [STICK_WAYS[axis] ?? '']: { axis, rest: 0, to: 1 } });

export const STANDARD_LAYOUT: PadLayout = Object.assign({}, BUTTONS_IN_ORDER, ...[0, 1, 2, 3].map(stickAt));

/**
 * For a pad that the browser does not know and the player has not taught: enough to reach Settings. Its later axes are
 * often triggers that rest at -1, so only the first two count, and only when both were centred as it was first seen.
 */
export function guessedLayout({ axes }: RawPad): PadLayout {
  const centred = axes.slice(0, 2).every((value) => Math.abs(value) < CENTRED);
  return centred ? { ...BUTTONS_IN_ORDER, ...stickAt(0), ...stickAt(1) } : BUTTONS_IN_ORDER;
}

/** 0 at rest and 1 at the end of the way that was taught; a stick pushed the other way gives -1. */
function readSource(pad: RawPad, source: Source | undefined): number {
  if (!source) return 0;
  if ('button' in source) return pad.buttons[source.button]?.value ?? 0;
  const value = pad.axes[source.axis];
  if (value === undefined) return 0;
  if ('rest' in source) return (value - source.rest) / (source.to - source.rest);
  // A diagonal presses both of its neighbours.
  const apart = (hatWay(value) - source.way + HAT_WAYS) % HAT_WAYS;
  return !isHatAtRest(value) && (apart <= 1 || apart === HAT_WAYS - 1) ? 1 : 0;
}

export function readThrough(layout: PadLayout, pad: RawPad): PadReading {
  return {
    buttons: PAD_BUTTONS.map((part) => {
      const source = layout[part];
      const value = Math.max(0, readSource(pad, source));
      return {
        value,
        pressed: source && 'button' in source ? pad.buttons[source.button]?.pressed === true : value > 0.5,
      };
    }),
    axes: STICK_WAYS.map((part) => readSource(pad, layout[part])),
  };
}
