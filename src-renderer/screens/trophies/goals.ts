import { at } from '#core/at.ts';
import { type Rung, rivalMedal } from '#core/run/awards.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { seatedSecond, usualRequest } from '../launcher/choices.ts';
import type { RunRequest } from '../play/runs.ts';
import { hasMedal } from '../players/current.ts';

export function goalsReached({ game }: GameEntry): number {
  return game.medals.filter(({ id }) => hasMedal(game.id, id)).length;
}

export function hasBeaten({ game }: GameEntry, { rival }: Rung<unknown, unknown>): boolean {
  return hasMedal(game.id, rivalMedal(rival));
}

/** The rung above the highest that has been beaten; past the end once the top has been. */
export function nextRung(entry: GameEntry): number {
  return entry.game.ladder.findLastIndex((rung) => hasBeaten(entry, rung)) + 1;
}

/** One game against a rung's rival, as near to `usual` as the rung allows. */
export function rivalRequest(entry: GameEntry, rung: number, usual = usualRequest(entry)): RunRequest {
  const request = { entry, second: usual.second, ...at(entry.game.ladder, rung).setUp(usual, entry.firstGame()) };
  return { ...request, second: seatedSecond(request) };
}
