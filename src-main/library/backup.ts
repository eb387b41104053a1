import { type Connection, NewerError } from '../storage/connection.ts';
import { LIBRARY_MIGRATIONS } from './migrations.ts';

function withBackup<T>(db: Connection, path: string, use: () => T): T {
  db.sqlite.prepare('ATTACH ? AS backup').run(path);
  try {
    return db.transaction(use);
  } finally {
    db.sqlite.exec('DETACH backup');
  }
}

export function copyToBackup(db: Connection, path: string): void {
  withBackup(db, path, () =>
    db.sqlite.exec(`
      CREATE TABLE backup.libraryVersion AS SELECT ${LIBRARY_MIGRATIONS.length} AS version;
      CREATE TABLE backup.libraryCollections AS SELECT * FROM collections WHERE ready;
      CREATE TABLE backup.libraryGames AS SELECT * FROM games WHERE collection IN (SELECT id FROM collections WHERE ready);
    `),
  );
}

export function holdsLibrary(backup: Connection): boolean {
  if (!backup.get(`SELECT 1 FROM sqlite_schema WHERE name = 'libraryVersion'`)) return false;
  const version = backup.get<{ version: number }>('SELECT version FROM libraryVersion')?.version ?? 0;
  if (version > LIBRARY_MIGRATIONS.length) throw new NewerError(`Library version ${version}`);
  return true;
}

export function copyFromBackup(db: Connection, path: string): void {
  withBackup(db, path, () =>
    db.sqlite.exec(`
      DELETE FROM games;
      DELETE FROM collections;
      INSERT INTO collections SELECT * FROM backup.libraryCollections;
      INSERT INTO games SELECT * FROM backup.libraryGames;
    `),
  );
}
