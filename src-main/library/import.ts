import { once } from 'node:events';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { readGame } from '#core/games/checkers/pdn/read.ts';
import { parsePdn, type WrittenGame } from '#core/games/checkers/pdn/syntax.ts';
import { playersOf, tagOf } from '#core/games/checkers/tree/tree.ts';
import type { ImportState, Preview } from '#core/library-api.ts';
import { decodeText, detectEncoding, isGuess, WIDER } from '../storage/text.ts';

const PREVIEW_BYTES = 1024 * 1024;
const PREVIEW_GAMES = 300;
const PREVIEW_NAMES = 6;
/** The bundle has it beside this module too, as JavaScript. */
const WORKER = join(import.meta.dirname, `import-worker${extname(import.meta.filename)}`);

export interface ImportJob {
  path: string;
  owner: number;
  /** Empty and not ready. */
  collection: number;
  bytes: Uint8Array;
  encoding: string;
  rules: string | undefined;
  /** Shared with the worker. */
  cancelled: Int32Array;
}

/** `done` names another collection if the same file was imported before. */
export type ImportNews = { progress: Pick<ImportState, 'share' | 'games' | 'faulty'> } | { done: number };

/** Detection reads the whole file. */
const detected = new WeakMap<Uint8Array, string>();

export function previewImport(bytes: Uint8Array, chosen: string | undefined): Preview {
  const encoding = chosen ?? detected.get(bytes) ?? detectEncoding(bytes, WIDER);
  if (chosen === undefined) detected.set(bytes, encoding);
  const games: WrittenGame[] = [];
  for (const game of parsePdn(decodeText(bytes.subarray(0, PREVIEW_BYTES), encoding))) {
    if (games.push(game) === PREVIEW_GAMES) break;
  }
  const [first, second] = games;
  const all = games.flatMap((game) => [...Object.values(playersOf(game)), tagOf(game, 'Event'), game.comment]);
  const names = [...new Set(all.map((name) => name.trim().slice(0, 60)))].filter((name) => /[^?]/.test(name));
  const isPlain = (name: string) => Number(/^[ -~]*$/.test(name));
  return {
    games: second || bytes.length > PREVIEW_BYTES ? 'many' : first ? 'one' : 'none',
    problem: (first && readGame(first).problem) ?? null,
    encoding,
    guessed: chosen === undefined && isGuess(encoding),
    names: names.sort((a, b) => isPlain(a) - isPlain(b)).slice(0, PREVIEW_NAMES),
  };
}

/** Resolves to the collection that holds the games, or to undefined if there are none or it was cancelled. */
export async function runImport(job: ImportJob, state: ImportState): Promise<number | undefined> {
  let collection: number | undefined;
  const worker = new Worker(WORKER, { workerData: job });
  worker.on('message', (news: ImportNews) => {
    if ('done' in news) collection = news.done;
    else Object.assign(state, news.progress);
  });
  await once(worker, 'exit');
  return collection;
}
