import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { TRAFFIC_SPEED } from './pieces.ts';
import { CAR_LENGTH, type Drive, SIGHT, type Thing } from './road.ts';
import type { Racer } from './state.ts';

/** A vehicle shows its indicator for this long, in the player's sight, before it moves over. */
export const SIGNAL_TICKS = 66;
const LANE_TICKS = 72;
const BRAKING = 14;

/** `racer` is the player's car, or the leader of a race. */
export function driveVehicle(vehicle: Thing, drive: Drive, racer: Pick<Racer, 'distance' | 'speed'>): void {
  if (racer.distance < drive.wakeAt) return;
  if (vehicle.spentTick !== undefined) {
    drive.speed = Math.max(0, drive.speed - BRAKING / TICKS_PER_SECOND);
  } else {
    drive.speed = Math.min(TRAFFIC_SPEED, Math.sqrt(2 * BRAKING * Math.max(0, drive.stopAt - vehicle.at)));
    // Once overtaken, it never runs into the player from behind.
    if (vehicle.at + vehicle.length < racer.distance - CAR_LENGTH) drive.speed = Math.min(drive.speed, racer.speed);
    const across = drive.toLane - vehicle.x;
    if (across !== 0 && vehicle.at < racer.distance + SIGHT && ++drive.signalTicks > SIGNAL_TICKS) {
      vehicle.x = Math.abs(across) * LANE_TICKS <= 1 ? drive.toLane : vehicle.x + Math.sign(across) / LANE_TICKS;
    }
  }
  vehicle.at += drive.speed / TICKS_PER_SECOND;
}
