import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { TRAFFIC_SPEED } from './pieces.ts';
import { CAR_LENGTH, type Drive, SIGHT, type Thing } from './road.ts';
import type { RaceState } from './state.ts';

/** A vehicle shows its indicator for this long, in the player's sight, before it moves over. */
export const SIGNAL_TICKS = 66;
const LANE_TICKS = 72;
const BRAKING = 14;

export function driveVehicle(vehicle: Thing, drive: Drive, state: RaceState): void {
  if (state.distance < drive.wakeAt) return;
  if (vehicle.spentTick !== undefined) {
    drive.speed = Math.max(0, drive.speed - BRAKING / TICKS_PER_SECOND);
  } else {
    drive.speed = Math.min(TRAFFIC_SPEED, Math.sqrt(2 * BRAKING * Math.max(0, drive.stopAt - vehicle.at)));
    // Once overtaken, it never runs into the player from behind.
    if (vehicle.at + vehicle.length < state.distance - CAR_LENGTH) drive.speed = Math.min(drive.speed, state.speed);
    const across = drive.toLane - vehicle.x;
    if (across !== 0 && vehicle.at < state.distance + SIGHT && ++drive.signalTicks > SIGNAL_TICKS) {
      vehicle.x = Math.abs(across) * LANE_TICKS <= 1 ? drive.toLane : vehicle.x + Math.sign(across) / LANE_TICKS;
    }
  }
  vehicle.at += drive.speed / TICKS_PER_SECOND;
}
