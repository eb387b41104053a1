import { appendFileSync, closeSync, fsyncSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { OWNER_ONLY } from './data-folder.ts';
import { errorCode, renameFile, temporaryName } from './files.ts';

const FORMAT = 1;
const CHECKSUM_LENGTH = 8;

export type Row = Record<string, string | number | null>;

/** The state of one row of the database. A later entry with the same kind and key replaces an earlier one. */
export interface Entry {
  kind: 'players' | 'settings' | 'runs';
  key: (string | number)[];
  /** Null once it has been removed. */
  row: Row | null;
}

export interface Journal {
  /** Undefined if the file is missing, or its first line is damaged. */
  id: string | undefined;
  /** The latest entry for each row, with its place in the file. Damaged lines are left out. */
  entries: (Entry & { start: number; end: number })[];
  bytes: number;
  /** Where the first damaged line starts, or else the length of the file. */
  soundBytes: number;
}

function checksum(json: string | Buffer): string {
  return crc32(json).toString(16).padStart(CHECKSUM_LENGTH, '0');
}

function formatLine(value: object): string {
  const json = JSON.stringify(value);
  return `${checksum(json)} ${json}\n`;
}

export function journalLength(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

export function readJournal(path: string): Journal {
  let content = Buffer.alloc(0);
  try {
    content = readFileSync(path);
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR', 'EIO'].includes(errorCode(error))) throw error;
  }
  const latest = new Map<string, Journal['entries'][number]>();
  let id: string | undefined;
  let soundBytes = content.length;
  for (let start = 0, end = 0; start < content.length; start = end) {
    end = content.indexOf('\n', start) + 1 || content.length;
    const json = content.subarray(start + CHECKSUM_LENGTH + 1, end - 1);
    if (json.length === 0 || content.toString('latin1', start, start + CHECKSUM_LENGTH) !== checksum(json)) {
      soundBytes = Math.min(soundBytes, start);
      continue;
    }
    const value = JSON.parse(json.toString());
    if (start === 0) id = value.id;
    else latest.set(JSON.stringify([value.kind, value.key]), { ...value, start, end });
  }
  return { id, entries: [...latest.values()], bytes: content.length, soundBytes };
}

/** The caller flushes the file. */
export function appendToJournal(path: string, entries: readonly Entry[]): void {
  appendFileSync(path, entries.map(formatLine).join(''), { mode: OWNER_ONLY.file });
}

/** Swaps a new journal in. It is synchronous so that the caller can hold the database's lock throughout. */
export function writeJournal(path: string, id: string, entries: Iterable<Entry>): void {
  const temporary = temporaryName(path);
  try {
    const file = openSync(temporary, 'w', OWNER_ONLY.file);
    try {
      writeFileSync(file, formatLine({ format: FORMAT, id }));
      for (const entry of entries) writeFileSync(file, formatLine(entry));
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameFile(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
