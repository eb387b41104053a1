import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import type { OpenedFile } from '#core/host-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { type Game, modeOf, variantOf } from '#core/run/game.ts';
import { parseRecording } from '#core/run/recording.ts';
import type { SavedGame, SaveFormat } from '#core/run/save-format.ts';
import type { Connection } from '../storage/connection.ts';
import { replaceFile, writeAtomically } from '../storage/files.ts';
import { playerExists } from '../storage/players.ts';
import type { Replayed } from '../storage/results.ts';
import { changeRun, findRun, insertRun, leaseRun, type Run, readRecording } from '../storage/runs.ts';
import { localDay } from '../storage/table-text.ts';
import { decodeText } from '../storage/text.ts';
import type { Arcade } from './arcade.ts';
import { readLimited } from './brought-files.ts';
import { BROUGHT_FILE_BUDGET_MS, replayInBackground, replayStoredRun, seatNames } from './replaying.ts';

/** Replaces a save file, and keeps the old one as `.bak`. */
export async function writeSaveFile(path: string, content: string | Uint8Array): Promise<void> {
  if (existsSync(path)) await replaceFile(`${path}.bak`, (temporary) => writeFile(temporary, createReadStream(path)));
  await writeAtomically(path, content);
}

/** A string is the text of a document, which is browsed and not played. */
function readSave(format: SaveFormat<unknown>, name: string, bytes: Uint8Array): Result<SavedGame> | string {
  if (format.kind === 'binary') return format.read(new Uint8Array(bytes));
  const text = decodeText(bytes);
  return format.isDocument(text, name) ? text : format.read(text);
}

async function holdsOtherGame(path: string, format: SaveFormat<unknown>, run: Run): Promise<boolean> {
  const bytes = await readLimited(path, format.maxBytes);
  if (!bytes.ok) return !['file-missing', 'file-empty'].includes(bytes.problem.code);
  const saved =
    format.kind === 'binary' ? format.read(new Uint8Array(bytes.value)) : format.read(decodeText(bytes.value));
  return !saved.ok || (saved.value.runId !== run.id && saved.value.runId !== run.origin);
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
  const { fileName } = format;
  const path = arcade.path(fileName);
  if (!overwrite && (await holdsOtherGame(path, format, run)))
    return refuse('save-holds-other-game', { name: fileName });
  const names = seatNames(run, replayed.value);
  await writeSaveFile(path, format.write({ recording, runId, state, names, date: localDay(new Date()) }));
  return ok({ fileName });
}

export async function loadGame(arcade: Arcade, playerId: number, game: Game): Promise<Result<OpenedFile>> {
  if (!game.saveFormat) return refuse('no-save-format');
  const { fileName: name, maxBytes } = game.saveFormat;
  const bytes = await readLimited(arcade.path(name), maxBytes);
  if (bytes.ok) return openSave(arcade, playerId, game, name, bytes.value);
  return bytes.problem.code === 'file-missing' ? refuse('save-missing', { name }) : bytes;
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
  if (typeof saved === 'string') {
    arcade.library.document = bytes;
    return ok({ kind: 'document', game: game.id, name, text: saved });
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
      daily: null,
      origin: own?.id ?? null,
    });
    return ok({ kind: 'run', runId });
  });
}

/** Goes on with the run that was saved, if it has made no move since. */
function continueRun(db: Connection, run: Run, { game, recording, status }: Replayed): boolean {
  const stored = readRecording(db, run, [game]);
  // Save, New game, Load is an honest way to come back to a game.
  const open = run.state === 'suspended' || (run.state === 'abandoned' && !run.flagged);
  if (!open || !stored.ok) return false;
  if (!isDeepStrictEqual({ ...stored.value, ticks: 0 }, { ...recording, ticks: 0 })) return false;
  // The clock goes back to the saved time only where time is no part of the game.
  const timeCounts = status.phase === 'running' || status.wakeAt !== undefined;
  const { ticks, score } = timeCounts && run.ticks > recording.ticks ? run : { ...recording, ...status };
  changeRun(db, run, { keep: run.inputCount, inputs: [], ticks, score, assisted: false }, 'suspended');
  leaseRun(db, run.id, null);
  return true;
}
