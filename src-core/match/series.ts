import * as v from 'valibot';
import { WAYS } from '../friends/code.ts';
import { type Game, modeOf, type Seat } from '../run/game.ts';
import { seedFromText } from '../run/random.ts';
import type { Recording } from '../run/recording.ts';
import { wholeNumber } from '../whole-number.ts';

export const SERIES_LENGTHS = [1, 2, 3, 5, 7] as const;

const count = wholeNumber(0, 0xffffffff);

/** Games between the same two, to a number of wins. Each game's run stores the series as it stood when it began. */
export const seriesSchema = v.object({
  id: v.pipe(v.string(), v.uuid()),
  firstTo: v.picklist(SERIES_LENGTHS),
  /** How many games came before this one, those before a rematch included. */
  played: count,
  /** By side: side 0 has the seat of kind `player`, whichever that is in each game. */
  wins: v.tuple([count, count]),
  /** When the other side is on another machine. The inviter is side 0, and `key` is the same on both machines. */
  friend: v.optional(
    v.object({ id: v.string(), key: v.string(), way: v.picklist(WAYS), role: v.picklist(['inviter', 'guest']) }),
  ),
});
export type Series = v.InferOutput<typeof seriesSchema>;

export function parseSeries(stored: unknown): Series | undefined {
  const parsed = v.safeParse(seriesSchema, stored);
  return parsed.success ? parsed.output : undefined;
}

/** Whether a game of the series is worth keeping before its first move. */
export function isUnderWay(series: Series | undefined): boolean {
  return series !== undefined && (series.played > 0 || series.friend !== undefined);
}

/** The seat of each side; undefined unless the run's owner has an opponent. */
export function seatsBySide(seats: readonly Seat[] | undefined): [number, number] | undefined {
  const own = seats?.findIndex(({ kind }) => kind === 'player') ?? -1;
  return own < 0 ? undefined : [own, 1 - own];
}

export function sidesOf(game: Game, { mode, options }: Pick<Recording, 'mode' | 'options'>) {
  return seatsBySide(modeOf(game, mode).seats?.(options));
}

/** The wins once `winner`, a seat, has taken the present game. A draw changes nothing. */
export function winsAfter(
  series: Series,
  sides: readonly [number, number],
  winner: number | undefined,
): Series['wins'] {
  return [series.wins[0] + Number(winner === sides[0]), series.wins[1] + Number(winner === sides[1])];
}

/** The side that has won the series. A single game is decided by a draw too, and then there is none. */
export function outcomeOf({ firstTo }: Series, wins: Series['wins']): { decided: boolean; side: number | undefined } {
  const side = wins.findIndex((won) => won >= firstTo);
  return { decided: side >= 0 || firstTo === 1, side: side < 0 ? undefined : side };
}

/**
 * The next game of a series, or the first of its rematch. It follows from the last game alone, so two machines need
 * not agree on it.
 */
export function nextGame(game: Game, last: Recording, series: Series, wins: Series['wins']) {
  const options = modeOf(game, last.mode).alternate?.(last.options) ?? last.options;
  const seed = seedFromText(`${last.seed} ${last.ticks}`);
  const recording: Recording = { ...last, options, seed, inputs: [], ticks: 0 };
  const next: Series = { ...series, played: series.played + 1, wins: outcomeOf(series, wins).decided ? [0, 0] : wins };
  return { recording, series: next };
}

/** Each game's run has an id that follows from the series, so that starting it twice does no harm. */
export function runIdOf({ id, played }: Series): string {
  return id.slice(0, -8) + played.toString(16).padStart(8, '0');
}
