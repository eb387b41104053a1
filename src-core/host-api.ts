import * as v from 'valibot';
import type { Code } from './friends/code.ts';
import { linkCalls } from './friends/link-api.ts';
import { call, type FileContent } from './host-call.ts';
import { libraryCalls } from './library-api.ts';
import type { Friend } from './match/seats.ts';
import type { Problem, Result } from './result.ts';
import type { Seat } from './run/game.ts';
import { inputsSchema, type Recording, tickSchema } from './run/recording.ts';

export const LANGUAGES = ['en', 'uk', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

export const TABLE_LENGTH = 20;
/** No file that a player brings may be larger, whatever its kind. */
export const MAX_FILE_BYTES = 256 * 1024 * 1024;
const MAX_SERIES_LENGTH = 2048;
export const REPLAY_EXTENSION = 'igreplay';
export const BACKUP_EXTENSION = 'igbackup';

export interface Player {
  id: number;
  name: string;
}

/** A run without its recording. Dates are ISO 8601 in UTC. */
export interface RunSummary {
  id: string;
  game: string;
  mode: string;
  variant: string;
  player: Player;
  /** Null for Guest, and in modes with no second person. */
  second: Player | null;
  /** Who played the other seat, if on another machine. Like Guest, a friend never ranks. */
  friend: Friend | null;
  state: 'suspended' | 'finished' | 'abandoned';
  score: number;
  ticks: number;
  ending: string | null;
  winner: number | null;
  grade: number;
  assisted: boolean;
  /** The host's replay disagreed with the score that the player saw. */
  flagged: boolean;
  /** The day whose challenge this is, as YYYY-MM-DD. */
  daily: string | null;
  /** A later try at a day's challenge. It counts for that day, and enters no ordinary table. */
  retry: boolean;
  /** A person has made a move in it. */
  moved: boolean;
  /** Begun from a replay, a save or a position. It waits behind the player's own games. */
  aside: boolean;
  /** As given to `startRun`, unchecked; null if none was. */
  series: unknown;
  date: string;
}

/** `seats` are the mode's own, whoever sat in them, and are absent in a solo mode. */
export interface PastRun extends RunSummary {
  seats: readonly Seat[] | undefined;
}

export interface StoredRun {
  summary: RunSummary;
  recording: Recording;
}

/** In a table of wins, `score` counts them and `runId` is the latest. */
export interface TableEntry {
  rank: number;
  runId: string;
  player: Player;
  score: number;
  date: string;
}

export interface Finished {
  summary: RunSummary;
  /** The place in its table (the winner's, in a table of wins), or null when outside it. */
  rank: number | null;
  newMedals: string[];
}

/** A player's best unassisted ranking run for a table, and their best grades without help and with it. */
export interface Best {
  game: string;
  mode: string;
  variant: string;
  score: number | null;
  runId: string | null;
  grade: number;
  assistedGrade: number;
}

export interface Progress {
  /** Every suspended run that has a move or a series: the player's own games and then those aside, newest first. */
  waiting: RunSummary[];
  bests: Best[];
  medals: { game: string; medal: string }[];
}

/** The best finished run of a day and game whose challenge the player took. */
export interface DailyResult {
  day: string;
  game: string;
  /** Null if no try ranked. */
  score: number | null;
  runId: string;
  /** A try was finished on that day, so it counts for the streak. */
  onTime: boolean;
}

export interface Statistics {
  runs: number;
  ticks: number;
  /** For each mode with two seats. `rating` counts unassisted games against the computer, and is null before the first. */
  standings: { mode: string; wins: number; draws: number; losses: number; rating: number | null }[];
}

/** A file that the host has read and checked. */
export type OpenedFile =
  | { kind: 'replay'; recording: Recording; names: string[]; score: number }
  /** A save, now a suspended run of the player who opened it. `savedBy` names another player whose game it was. */
  | { kind: 'run'; runId: string; savedBy?: string | undefined }
  /** Games to browse. The host holds the file until the library imports it. */
  | { kind: 'document'; game: string; name: string };

export type { FileContent };

export interface ListedBackup {
  name: string;
  kind: 'auto' | 'before-restore';
  date: string;
  /** How many finished runs it holds; null if it cannot be read. */
  results: number | null;
}

/** What a command line asks of the arcade, at the start or from a second instance. */
export interface Launch {
  play?: { game: string; mode: string };
  invite?: { game: string; mode: string; code: Code };
  join?: Code;
  player?: string;
  seed?: number;
  language?: Language;
  windowed?: boolean;
  file?: FileContent;
  /** Shown on screen: a bad argument, an unreadable file. */
  problems: Problem[];
}

export interface Boot {
  version: string;
  players: Player[];
  /** Who played last, with all that their launcher shows. */
  last: { playerId: number; settings: Record<string, unknown>; progress: Progress } | null;
  /** Settings of the machine, which a player's own override. Values are unchecked. */
  settings: Record<string, unknown>;
  /** Its `play`, `player`, `seed` and `file` are handed out once, so a reloaded page does not act on them again. */
  launch: Launch;
  /** What happened to the data folder: it was rebuilt, it cannot be written. */
  notices: Problem[];
}

export type HostEvent =
  | { kind: 'launch'; launch: Launch }
  /** The machine sleeps or locks, or the window lost focus. */
  | { kind: 'pause' }
  /** The window is about to close: store everything, then call `flushed`. */
  | { kind: 'flush' }
  | { kind: 'full-screen'; on: boolean };

const word = v.pipe(v.string(), v.maxLength(64));
const playerId = v.pipe(v.number(), v.integer());
const runId = v.pipe(v.string(), v.uuid());
const typedName = v.pipe(v.string(), v.maxLength(10_000));
const day = v.pipe(v.string(), v.isoDate());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const nothing = v.strictObject({});
const fileName = v.pipe(v.string(), v.maxLength(255));
const file = v.strictObject({
  name: fileName,
  base64: v.pipe(v.string(), v.maxLength(Math.ceil(MAX_FILE_BYTES / 3) * 4)),
});
const table = { game: word, mode: word, variant: word };
/** A lease is a secret of the window that plays a run. Writing with an older one is refused as `run-taken`. */
const leasedRun = { runId, lease: runId };
/** Keep the first `keep` stored inputs and add these. Sending it twice does no harm. Once assisted, always assisted. */
const changes = {
  ...leasedRun,
  keep: count,
  inputs: inputsSchema,
  ticks: tickSchema,
  score: v.pipe(v.number(), v.finite()),
  assisted: v.boolean(),
  /** A person has made a move. End game is not one. */
  moved: v.optional(v.boolean()),
  hinted: v.optional(v.boolean()),
};
const series = v.pipe(
  v.unknown(),
  v.check((value) => JSON.stringify(value ?? null).length <= MAX_SERIES_LENGTH),
);
const friendName = v.pipe(v.string(), v.maxLength(400));
const opponent = v.variant('kind', [
  v.strictObject({ kind: v.literal('player'), playerId }),
  v.strictObject({ kind: v.literal('guest') }),
  v.strictObject({ kind: v.literal('friend'), name: friendName }),
  v.strictObject({ kind: v.literal('computer'), level: count }),
]);

/** The calls that reach files and the database, the same in both shells. */
export const storeCalls = {
  boot: call<Boot>()(nothing),
  log: call<null>()(v.strictObject({ message: v.pipe(v.string(), v.maxLength(10_000)) })),

  players: call<Player[]>()(nothing),
  /**
   * The window chooses the id. A name that is taken is refused, unless the player `isPlaying` already because the disk
   * kept this call waiting: then the name gets a number.
   */
  addPlayer: call<Player>()(v.strictObject({ playerId, name: typedName, isPlaying: v.optional(v.boolean()) })),
  renamePlayer: call<Player>()(v.strictObject({ playerId, name: typedName })),
  deletePlayer: call<null>()(v.strictObject({ playerId })),
  /** Makes this the player who played last. */
  selectPlayer: call<null>()(v.strictObject({ playerId })),
  /** The player's own, unchecked. */
  settings: call<Record<string, unknown>>()(v.strictObject({ playerId })),
  setSetting: call<null>()(v.strictObject({ playerId: v.nullable(playerId), key: word, value: v.unknown() })),

  /**
   * The window chooses the ids, so play never waits for the host, and a repeat does no harm. The summary says what the
   * run inherits from earlier tries. `helpSpread`: a waiting run with the same seed has become assisted.
   */
  startRun: call<{ summary: RunSummary; helpSpread: boolean }>()(
    v.strictObject({
      ...leasedRun,
      playerId,
      secondId: v.nullable(playerId),
      recording: v.unknown(),
      assisted: v.boolean(),
      daily: v.nullable(day),
      aside: v.optional(v.boolean()),
      series: v.optional(series),
      friend: v.nullish(v.strictObject({ name: friendName, seat: v.pipe(count, v.maxValue(1)) })),
    }),
  ),
  /** Takes a suspended run over from whichever window had it; with `unchangedSince`, only if that is still its date. */
  resumeRun: call<StoredRun>()(v.strictObject({ ...leasedRun, unchangedSince: v.optional(word) })),
  saveRun: call<null>()(v.strictObject(changes)),
  /** Stores the changes, replays the run and keeps the score that the replay gives. */
  finishRun: call<Finished>()(v.strictObject(changes)),
  /** Leaves a suspended run in the history only. One with no move is deleted. */
  abandonRun: call<null>()(v.strictObject({ runId })),
  readRun: call<StoredRun>()(v.strictObject({ runId })),
  /** The player's latest run with a move, in a mode that has variants. */
  lastTry: call<StoredRun | null>()(v.strictObject({ playerId, ...table })),

  table: call<TableEntry[]>()(v.strictObject({ ...table, assisted: v.boolean() })),
  /** Newest first. */
  history: call<{ runs: PastRun[]; more: boolean }>()(
    v.strictObject({ playerId, game: v.nullable(word), skip: count, limit: v.pipe(count, v.maxValue(200)) }),
  ),
  progress: call<Progress>()(v.strictObject({ playerId })),
  statistics: call<Statistics>()(v.strictObject({ playerId, game: word })),
  /** The player's last hundred ranking results for a table, oldest first. For a table of wins, their running count. */
  results: call<{ score: number; date: string }[]>()(v.strictObject({ playerId, ...table })),
  /** Each of `Game.measures` in each week that has any, oldest first. `week` is its Monday, as YYYY-MM-DD. */
  measures: call<{ name: string; week: string; mean: number }[]>()(
    v.strictObject({ playerId, game: word, mode: word }),
  ),
  dailies: call<DailyResult[]>()(v.strictObject({ playerId })),
  /** The player's unassisted games of a mode against one opponent, from either seat. */
  headToHead: call<{ wins: number; draws: number; losses: number }>()(
    v.strictObject({ playerId, game: word, mode: word, opponent }),
  ),

  /** Stores the player's save. Unless `overwrite`, refused as `save-holds-other-game` if it would replace another run. */
  saveGame: call<{ fileName: string }>()(v.strictObject({ runId, overwrite: v.boolean() })),
  loadGame: call<OpenedFile>()(v.strictObject({ playerId, game: word })),
  openFile: call<OpenedFile>()(v.strictObject({ playerId, file })),
  exportReplay: call<FileContent>()(v.strictObject({ runId })),
  exportBackup: call<FileContent>()(nothing),
  /** Those in the data folder, newest first. */
  backups: call<ListedBackup[]>()(nothing),
  /** Restores a file or a listed backup. `undo` names the backup of what it replaced. The window reloads afterwards. */
  restoreBackup: call<{ undo: string }>()(v.union([v.strictObject({ file }), v.strictObject({ name: fileName })])),

  ...libraryCalls,
};

/** The calls that reach the desktop. In the browser shell the page answers most of them itself. */
export const shellCalls = {
  setFullScreen: call<null>()(v.strictObject({ on: v.boolean() })),
  keepAwake: call<null>()(v.strictObject({ on: v.boolean() })),
  /** Null when the player cancels. */
  pickFile: call<FileContent | null>()(v.strictObject({ extensions: v.array(word) })),
  /** False when the player cancels. */
  offerFile: call<boolean>()(v.strictObject({ file })),
  openDataFolder: call<null>()(nothing),
  readClipboard: call<string>()(nothing),
  writeClipboard: call<null>()(v.strictObject({ text: v.pipe(v.string(), v.maxLength(1_000_000)) })),
  /** Not `ready`: play would be lost, and the page is asking the player, so the window should stay. */
  flushed: call<null>()(v.strictObject({ ready: v.boolean() })),
  quit: call<null>()(nothing),
};

export const calls = { ...storeCalls, ...linkCalls, ...shellCalls };

export type CallName = keyof typeof calls;
export type CallArgs<Name extends CallName> = v.InferOutput<(typeof calls)[Name]['args']>;
export type CallValue<Name extends CallName> = Required<(typeof calls)[Name]>['value'];

export type Handlers<Name extends CallName> = {
  [Each in Name]: (args: CallArgs<Each>) => Result<CallValue<Each>> | Promise<Result<CallValue<Each>>>;
};
export type StoreHandlers = Handlers<keyof typeof storeCalls>;
export type LinkHandlers = Handlers<keyof typeof linkCalls>;
export type ShellHandlers = Handlers<keyof typeof shellCalls>;

/** Refusals that may pass by themselves, so that the call is worth making again. */
export const PASSING_PROBLEMS: readonly string[] = ['host-lost', 'cannot-write'];

/** `notices` tell of damage that was mended during the call. */
export type Answer<Value> = Result<Value> & { notices?: Problem[] };

/** The renderer's whole view of the outside. `call` never rejects: a host that is gone answers `host-lost`. */
export interface Bridge {
  shell: 'electron' | 'browser';
  call<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<Answer<CallValue<Name>>>;
  onEvent(listener: (event: HostEvent) => void): void;
}
