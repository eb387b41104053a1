// What both viewpoints show of a car beyond its place.
import { at } from '#core/at.ts';
import { pedalOf } from '#core/games/race/cup/racing.ts';
import { isCup, type RaceState, racersOf } from '#core/games/race/options.ts';
import type { Drive } from '#core/games/race/road.ts';
import { clamp } from '#graphics/easing.ts';
import { reducedMotion } from '#runtime/settings.ts';

const BLINK_TICKS = 36;

export function isBraking(state: RaceState, index: number): boolean {
  return (isCup(state) ? pedalOf(state, at(state.racers, index)) : state.pedal) === 'brake';
}

/** The strength of the exhaust's flame, from 0 to 1. */
export function flameOf(state: RaceState, index: number, ticks: number): number {
  if (!isCup(state)) return 0;
  return clamp(at(state.racers, index).boostTicks / 50) * (0.85 + 0.15 * Math.sin(ticks * 1.3));
}

/** A car that is out of a race is in nobody's way, so it is faint to everyone. */
export function opacityOf(state: RaceState, index: number): number {
  const { ending } = at(racersOf(state), index);
  return isCup(state) && ending && ending !== 'finished' ? 0.5 : 1;
}

/** A vehicle's indicator blinks while it signals. */
export function isSignalLit({ signalTicks }: Drive): boolean {
  return reducedMotion.peek() || signalTicks % BLINK_TICKS < BLINK_TICKS * 0.6;
}
