import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { dailySeed } from '#core/daily.ts';
import type { OpenedFile } from '#core/host-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { type Game, modeOf, variantOf } from '#core/run/game.ts';
import { parseRecording } from '#core/run/recording.ts';
import type { SavedGame, SaveFormat } from '#core/run/save-format.ts';
import type { Connection } from '../storage/connection.ts';
import { playerExists } from '../storage/players.ts';
import type { Replayed } from '../storage/results.ts';
import {
  changeRun,
  findRun,
  hasOwnGameWaiting,
  insertRun,
  leaseRun,
  type Run,
  readRecording,
} from '../storage/runs.ts';
import { carryFile, ownSave, storeSave } from '../storage/saves.ts';
import { localDay } from '../storage/table-text.ts';
import { decodeText } from '../storage/text.ts';
import type { Arcade } from './arcade.ts';
import { BROUGHT_FILE_BUDGET_MS, replayInBackground, replayStoredRun, seatNames } from './replaying.ts';
import { readPlacedSave, runIdIn, writeCarriedFiles } from './save-files.ts';

/** No save is nearly this long, so a longer text need not be read to know that it is a document. */
const LONGEST_TEXT_SAVE = 4 * 1024 * 1024;

/** A document is browsed and not played. */
function readSave(format: SaveFormat<unknown>, name: string, bytes: Uint8Array): Result<SavedGame> | 'document' {
  if (format.kind === 'binary') return format.read(new Uint8Array(bytes));
  if (bytes.length > LONGEST_TEXT_SAVE) return 'document';
  const text = decodeText(bytes);
  return format.isDocument(text, name) ? 'document' : format.read(text);
}

/** Whether saving would replace another game: the player's own earlier save, or a file put there by hand. */
async function replacesOtherGame(arcade: Arcade, game: Game, format: SaveFormat<unknown>, run: Run): Promise<boolean> {
  const isOther = (runId: string | undefined) => runId !== run.id && runId !== run.origin;
  const placed = await readPlacedSave(arcade, game, format);
  if (placed && (placed.ok ? isOther(runIdIn(format, placed.value)) : placed.problem.code !== 'file-empty'))
    return true;
  const own = ownSave(arcade.store.db, run.player, game.id);
  return own !== undefined && isOther(own.runId);
}

export async function saveGame(
  arcade: Arcade,
  runId: string,
  overwrite: boolean,
): Promise<Result<{ fileName: string }>> {
  const replayed = await replayStoredRun(arcade, runId);
  if (!replayed.ok) return replayed;
  const { game, run, recording, state } = replayed.value;
  const format = game.saveFormat;
  if (!format) return refuse('no-save-format');
  if (run.friendName !== null) return refuse('no-save-with-friend');
  const { fileName } = format;
  const isReplacing = await replacesOtherGame(arcade, game, format, run);
  if (isReplacing && !overwrite) return refuse('save-holds-other-game', { name: fileName });
  const names = seatNames(run, replayed.value);
  const content = Buffer.from(format.write({ recording, runId, state, names, date: localDay(new Date()) }));
  await arcade.store.write((db) => {
    storeSave(db, { player: run.player, game: game.id, runId, content });
    carryFile(db, fileName, content);
  });
  await writeCarriedFiles(arcade);
  return ok({ fileName });
}

/** Loads a file that was put in the data folder by hand, and else the player's own save. */
export async function loadGame(arcade: Arcade, playerId: number, game: Game): Promise<Result<OpenedFile>> {
  if (!game.saveFormat) return refuse('no-save-format');
  const name = game.saveFormat.fileName;
  const placed = await readPlacedSave(arcade, game, game.saveFormat);
  if (placed && !placed.ok) return placed;
  const bytes = placed?.value ?? ownSave(arcade.store.db, playerId, game.id)?.content;
  return bytes ? openSave(arcade, playerId, game, name, bytes) : refuse('save-missing');
}

/** Nothing is stored unless the whole save replays. */
export async function openSave(
  arcade: Arcade,
  playerId: number,
  game: Game,
  name: string,
  bytes: Uint8Array,
): Promise<Result<OpenedFile>> {
  if (!game.saveFormat) return refuse('no-save-format');
  const saved = readSave(game.saveFormat, name, bytes);
  if (saved === 'document') {
    arcade.library.document = bytes;
    return ok({ kind: 'document', game: game.id, name });
  }
  if (!saved.ok) return saved;
  const parsed = parseRecording(saved.value.recording, [game]);
  const replayed = parsed.ok ? await replayInBackground([game], parsed.value, BROUGHT_FILE_BUDGET_MS) : parsed;
  if (!replayed.ok) return replayed;

  const { recording, status } = replayed.value;
  const savedId = saved.value.runId ?? '';
  if (status.phase === 'over') {
    const run = findRun(arcade.store.db, savedId);
    return ok({ kind: 'replay', recording, names: run ? seatNames(run, replayed.value) : [], score: status.score });
  }
  return arcade.store.write((db) => {
    if (!playerExists(db, playerId)) return refuse('player-missing');
    const source = findRun(db, savedId);
    const own = source?.player === playerId ? source : undefined;
    if (own && continueRun(db, own, replayed.value)) return ok({ kind: 'run', runId: own.id });
    const runId = randomUUID();
    insertRun(db, {
      id: runId,
      lease: null,
      player: playerId,
      second: own?.second && playerExists(db, own.second) ? own.second : null,
      recording,
      variant: variantOf(modeOf(game, recording.mode), recording.options),
      score: status.score,
      assisted: true,
      aside: true,
      daily: own?.daily && recording.seed === dailySeed(game.id, own.daily) ? own.daily : null,
      origin: own?.id ?? null,
    });
    return ok({ kind: 'run', runId, savedBy: source && !own ? source.playerName : undefined });
  });
}

/** Goes on with the run that was saved, if it has made no move since. */
function continueRun(db: Connection, run: Run, { game, recording, status }: Replayed): boolean {
  const stored = readRecording(db, run, [game]);
  // A run that New game gave up may go on too: with no move since the save, the player has learnt nothing.
  const open = run.state === 'suspended' || (run.state === 'abandoned' && !run.flagged);
  if (!open || !stored.ok) return false;
  if (!isDeepStrictEqual({ ...stored.value, ticks: 0 }, { ...recording, ticks: 0 })) return false;
  // The clock goes back to the saved time only where time is no part of the game.
  const timeCounts = status.phase === 'running' || status.wakeAt !== undefined;
  const { ticks, score } = timeCounts && run.ticks > recording.ticks ? run : { ...recording, ...status };
  // A game that was given up must not take Continue from the one that has been played since.
  if (run.state === 'abandoned' && hasOwnGameWaiting(db, run)) db.run('UPDATE runs SET aside = 1 WHERE id = ?', run.id);
  changeRun(db, run, { keep: run.inputCount, inputs: [], ticks, score, assisted: false }, 'suspended');
  leaseRun(db, run.id, null);
  return true;
}
