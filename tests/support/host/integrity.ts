import assert from 'node:assert/strict';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { removeFolder, scratchFolder } from '#tests/e2e/support/processes.ts';

/** Checks a copy, so that the next start meets the files just as the kill left them. */
export function assertSound(path: string, inspect: (db: Database.Database) => void = () => {}): void {
  const folder = scratchFolder();
  for (const suffix of ['', '-wal', '-journal']) {
    if (existsSync(path + suffix)) copyFileSync(path + suffix, join(folder, `copy${suffix}`));
  }
  const db = new Database(join(folder, 'copy'));
  try {
    assert.equal(db.pragma('integrity_check', { simple: true }), 'ok');
    assert.deepEqual(db.pragma('foreign_key_check'), []);
    inspect(db);
  } finally {
    db.close();
    removeFolder(folder);
  }
}
