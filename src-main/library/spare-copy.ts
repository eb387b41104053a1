import { existsSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Result, refuse } from '#core/result.ts';
import { type Connection, copyDatabase, isDamage, withConnection } from '../storage/connection.ts';
import { fileNameTime, renameFile, replaceFile } from '../storage/files.ts';
import { LIBRARY_FILE } from './database.ts';
import { LIBRARY_MIGRATIONS } from './migrations.ts';

const PAGES_AT_ONCE = 10_000;

/** Every change of games changes a revision, so equal stamps mean equal libraries. */
const stampOf = (db: Connection) => JSON.stringify(db.all('SELECT * FROM collections WHERE ready'));

/** False also if the file is missing, blank or damaged. */
function passes(path: string, test: (copy: Connection) => boolean): boolean {
  let passed = false;
  try {
    if (existsSync(path)) {
      withConnection(path, (copy) => {
        passed = copy.version(LIBRARY_MIGRATIONS) > 0 && test(copy);
      });
    }
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  return passed;
}

function isSound(copy: Connection): boolean {
  copy.checkIntegrity();
  return true;
}

/** A damaged library never replaces a good copy. */
export async function renewCopy(db: Connection, copyPath: string): Promise<void> {
  if (passes(copyPath, (copy) => stampOf(copy) === stampOf(db))) return;
  await mkdir(dirname(copyPath), { recursive: true });
  await replaceFile(copyPath, async (temporary) => {
    await copyDatabase(db, temporary, PAGES_AT_ONCE);
    withConnection(temporary, (copy) => {
      copy.sqlite.pragma('journal_mode = DELETE');
      copy.checkIntegrity();
    });
  });
}

/** Sets a closed library aside, and puts the copy in its place if that is sound. Answers with what to tell the player. */
export async function replaceWithCopy(path: string, copyPath: string): Promise<Result<never>> {
  const file = `damaged-${fileNameTime()}-${LIBRARY_FILE}`;
  const aside = join(dirname(path), file);
  for (const suffix of ['', '-wal', '-shm']) if (existsSync(path + suffix)) renameFile(path + suffix, aside + suffix);
  if (passes(copyPath, isSound)) {
    await replaceFile(path, (temporary) => copyFile(copyPath, temporary));
    return refuse('library-restored');
  }
  if (existsSync(copyPath)) renameFile(copyPath, `${aside}.copy`);
  return refuse('library-reset', { file });
}
