import { setImmediate } from 'node:timers/promises';
import type { Connection } from '../storage/connection.ts';
import type { CollectionRow } from './collections.ts';

const PAGE_LENGTH = 1000;

export interface Entry {
  id: number;
  result: number | null;
  unsolved: number;
  words: string;
  /** Its `lineKeys` are those of its page from here to `to`. */
  from: number;
  to: number;
}

export interface Page {
  entries: Entry[];
  keys: Int32Array;
}

/**
 * What searches look through, in memory. Reading six million keys in a row takes a few milliseconds, while an index of
 * them in SQLite would be larger than the games, and would make an import's time grow faster than its file.
 */
export class Catalogue {
  private readonly loaded = new Map<number, { revision: number; pages: Promise<Page[]> }>();

  pagesOf(db: Connection, { id, revision }: CollectionRow): Promise<Page[]> {
    const known = this.loaded.get(id);
    if (known?.revision === revision) return known.pages;
    const pages = readPages(db, id);
    this.loaded.set(id, { revision, pages });
    pages.catch(() => this.loaded.delete(id));
    return pages;
  }

  clear(): void {
    this.loaded.clear();
  }
}

async function readPages(db: Connection, collection: number): Promise<Page[]> {
  const pages: Page[] = [];
  for (let after = 0; ; await setImmediate()) {
    const rows = db.all<Entry & { line: Buffer }>(
      `SELECT id, result, setUp AND NOT solved AS unsolved, words, line FROM games
       WHERE collection = ? AND id > ? ORDER BY id LIMIT ${PAGE_LENGTH}`,
      collection,
      after,
    );
    const keys = new Int32Array(rows.reduce((sum, { line }) => sum + (line.length >> 2), 0));
    const bytes = new Uint8Array(keys.buffer);
    let to = 0;
    const entries = rows.map(({ id, result, unsolved, words, line }) => {
      const from = to;
      bytes.set(line, 4 * from);
      to += line.length >> 2;
      after = id;
      return { id, result, unsolved, words, from, to };
    });
    pages.push({ entries, keys });
    if (rows.length < PAGE_LENGTH) return pages;
  }
}
