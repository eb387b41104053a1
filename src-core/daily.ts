import { seedFromText } from './run/random.ts';

/** `date` is the player's calendar day as YYYY-MM-DD. The seed needs no network and is the same on every machine. */
export function dailySeed(game: string, date: string): number {
  return seedFromText(`${game} ${date}`);
}
