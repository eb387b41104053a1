import type { Seat } from './game.ts';

export interface SeatNames {
  player: string;
  second: string;
  computer(level: number): string;
}

/** A name for each seat, or in a solo mode the one player's. */
export function nameSeats(seats: readonly Seat[] | undefined, names: SeatNames): string[] {
  if (!seats) return [names.player];
  return seats.map((seat) => (seat.kind === 'computer' ? names.computer(seat.level) : names[seat.kind]));
}
