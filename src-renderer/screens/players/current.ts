import { batch, signal } from '@preact/signals';
import type { Best, Player, Progress, RunSummary } from '#core/host-api.ts';
import { foldName, parsePlayerName } from '#core/player-name.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { ask, isPassing, store } from '#host/host.ts';
import { unsavedRuns } from '#host/run-saver.ts';
import { launchLanguage, loadPlayerSettings, settings } from '#runtime/settings.ts';

const NO_PROGRESS: Progress = { waiting: [], bests: [], medals: [] };

export const players = signal<Player[]>([]);
/** Undefined only while the first name is being asked for. */
export const player = signal<Player | undefined>(undefined);
export const progress = signal(NO_PROGRESS);

/** For screens that cannot be reached without a player. */
export function currentPlayer(): Player {
  if (!player.value) throw new Error('No player has been chosen');
  return player.value;
}

/** While saving has stopped, the window knows better than the host which runs are waiting. */
function withUnsaved(stored: Progress, playerId: number | undefined): Progress {
  const own = unsavedRuns().filter(({ run }) => run.player.id === playerId);
  const unsaved = own.flatMap(({ waiting }) => waiting ?? []).reverse();
  const saved = stored.waiting.filter(({ id }) => !own.some(({ run }) => run.runId === id));
  return { ...stored, waiting: [...unsaved, ...saved].sort((a, b) => Number(a.aside) - Number(b.aside)) };
}

export async function refreshProgress(): Promise<void> {
  const playerId = player.peek()?.id;
  const answer = playerId === undefined ? undefined : await ask('progress', { playerId });
  if (playerId === player.peek()?.id)
    progress.value = withUnsaved(answer?.ok ? answer.value : progress.peek(), playerId);
}

export function seatPlayer(chosen: Player | undefined, stored: Record<string, unknown>, made: Progress): void {
  batch(() => {
    player.value = chosen;
    progress.value = withUnsaved(made, chosen?.id);
    loadPlayerSettings(chosen?.id ?? null, stored);
  });
}

export async function selectPlayer(chosen: Player | undefined): Promise<void> {
  const own = chosen && { playerId: chosen.id };
  if (own) void store('selectPlayer', own);
  const [stored, made] = await Promise.all([own && ask('settings', own), own && ask('progress', own)]);
  seatPlayer(chosen, stored?.ok ? stored.value : {}, made?.ok ? made.value : NO_PROGRESS);
}

export function playerCalled(name: string): Player | undefined {
  return players.peek().find((each) => foldName(each.name) === foldName(name));
}

async function addNewPlayer(name: string): Promise<Result<Player>> {
  const namesake = playerCalled(name);
  if (namesake) return refuse('name-taken', { name: namesake.name });
  // Ids follow the clock, so that one chosen while the database cannot be read is free when it can.
  const playerId = Math.max(Date.now(), ...players.peek().map(({ id }) => id + 1));
  const added = await ask('addPlayer', { playerId, name });
  if (!isPassing(added)) return added;
  void store('addPlayer', { playerId, name, isPlaying: true });
  return ok({ id: playerId, name });
}

/** Adds a player, or with `playerId` renames one. */
export async function addPlayer(typed: string, playerId?: number): Promise<Result<Player>> {
  const name = parsePlayerName(typed);
  if (!name.ok) return name;
  const named = await (playerId === undefined
    ? addNewPlayer(name.value)
    : ask('renamePlayer', { playerId, name: name.value }));
  if (!named.ok) return named;
  // A new player starts in the language in use. If nobody has chosen one, that is the system's anyway.
  const language = launchLanguage.peek() ?? settings.language.value;
  if (playerId === undefined && language)
    void store('setSetting', { playerId: named.value.id, key: 'language', value: language });
  const others = players.peek().filter(({ id }) => id !== named.value.id);
  players.value = [...others, named.value].sort((a, b) => a.id - b.id);
  if (player.peek()?.id === named.value.id) player.value = named.value;
  return named;
}

/** The run behind Continue, for a game or for one mode. A day's challenge waits beside its mode's ordinary run. */
export function waitingRun(game: string, mode?: string): RunSummary | undefined {
  return progress.value.waiting.find(
    (run) => run.game === game && (mode === undefined || (run.mode === mode && !run.daily)),
  );
}

/** By variant. */
export function bestsOf(game: string, mode: string): Map<string, Best> {
  const bests = progress.value.bests.filter((best) => best.game === game && best.mode === mode);
  return new Map(bests.map((best) => [best.variant, best]));
}

export function hasMedal(game: string, medal: string): boolean {
  return progress.value.medals.some((each) => each.game === game && each.medal === medal);
}
