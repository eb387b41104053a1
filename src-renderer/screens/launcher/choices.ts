import * as v from 'valibot';
import { SERIES_LENGTHS } from '#core/match/series.ts';
import { findMode, modeOf } from '#core/run/game.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { setting } from '#runtime/settings.ts';
import type { RunRequest } from '../play/runs.ts';
import { player, players, waitingRun } from '../players/current.ts';

const schema = v.record(
  v.string(),
  v.object({
    mode: v.string(),
    options: v.record(v.string(), v.unknown()),
    secondId: v.nullable(v.number()),
    firstTo: v.optional(v.picklist(SERIES_LENGTHS)),
  }),
);

/** For each game: the mode last started, the last options of each mode, who the second player was, and the match's length. */
const choices = setting('choices', schema, {});

export function lastChoice(entry: GameEntry) {
  const choice = choices.value[entry.game.id];
  return choice && findMode(entry.game, choice.mode) ? choice : undefined;
}

/** The mode last started from the menu, or else that of a waiting game, or else a newcomer's. */
function usualMode(entry: GameEntry): string {
  return (lastChoice(entry) ?? waitingRun(entry.game.id) ?? entry.firstGame()).mode;
}

/** What Start would play: the mode as it was last set up. */
export function usualRequest(entry: GameEntry, modeId = usualMode(entry)): RunRequest {
  const choice = lastChoice(entry);
  const mode = modeOf(entry.game, modeId);
  const first = entry.firstGame();
  const stored = choice?.options[modeId] ?? (first.mode === modeId ? first.options : undefined);
  const options = v.safeParse(mode.options, stored ?? mode.defaults);
  const second = players.value.find(({ id }) => id === choice?.secondId && id !== player.value?.id) ?? null;
  return {
    entry,
    mode: modeId,
    options: options.success ? options.output : mode.defaults,
    second,
    firstTo: choice?.firstTo,
  };
}

export function remember({ entry, mode, options, second, firstTo }: RunRequest): void {
  const all = { ...lastChoice(entry)?.options, [mode]: options };
  choices.set({ ...choices.value, [entry.game.id]: { mode, options: all, secondId: second?.id ?? null, firstTo } });
}

/** Whether these options have a seat for a second person. */
export function seatsSecond({ entry, mode, options }: RunRequest): boolean {
  return (
    modeOf(entry.game, mode)
      .seats?.(options)
      ?.some(({ kind }) => kind === 'second') ?? false
  );
}

/** The second player who was chosen, if there is a seat for one. */
export function seatedSecond(request: RunRequest): RunRequest['second'] {
  return seatsSecond(request) ? request.second : null;
}
