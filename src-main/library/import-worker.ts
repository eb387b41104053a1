import { createHash } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import { parsePdn } from '#core/games/checkers/pdn/syntax.ts';
import { findRuleSet } from '#core/games/checkers/rule-sets.ts';
import type { Connection } from '../storage/connection.ts';
import { decodeText } from '../storage/text.ts';
import { openLibraryDatabase } from './database.ts';
import { type GameRow, gameRow, insertGame } from './games.ts';
import type { ImportJob, ImportNews } from './import.ts';

/** Games are read outside the transaction, which leaves the database free nearly all the time. */
const BATCH_LENGTH = 500;

function importGames(db: Connection, { bytes, encoding, rules, collection, owner, cancelled }: ImportJob): void {
  const tell = (news: ImportNews) => parentPort?.postMessage(news);
  const text = decodeText(bytes, encoding);
  const digest = createHash('sha256').update(`${encoding} ${rules} `).update(bytes).digest('hex');
  const twin = db.get<{ id: number }>(
    'SELECT id FROM collections WHERE digest = ? AND owner = ? AND ready',
    digest,
    owner,
  );
  if (twin) {
    tell({ done: twin.id });
    return;
  }

  const batch: GameRow[] = [];
  const progress = { share: 0, games: 0, faulty: 0 };
  const storeBatch = () => {
    db.transaction(() => {
      for (const row of batch.splice(0)) insertGame(db, collection, row);
    });
    tell({ progress });
  };
  for (const written of parsePdn(text)) {
    if (Atomics.load(cancelled, 0)) return;
    const row = gameRow(written, findRuleSet(rules ?? ''));
    progress.share = written.to / text.length;
    progress.games++;
    if (row.faulty) progress.faulty++;
    if (batch.push(row) === BATCH_LENGTH) storeBatch();
  }
  storeBatch();
  if (progress.games === 0) return;
  db.run('UPDATE collections SET ready = 1, digest = ? WHERE id = ?', digest, collection);
  tell({ done: collection });
}

const job: ImportJob = workerData;
let db: Connection | undefined;
try {
  db = openLibraryDatabase(job.path);
  importGames(db, job);
} catch (error) {
  // An error of SQLite loses its code and its message on the way out of a worker, unless it is a plain one.
  throw Object.assign(new Error(String(error)), { code: Object(error).code });
} finally {
  db?.close();
}
