import { Connection, prepared } from '../storage/connection.ts';
import { LIBRARY_MIGRATIONS } from './migrations.ts';

/** Apart from the main database, so that an import never holds the lock that a game's autosave needs. */
export const LIBRARY_FILE = 'library.db';

export function openLibraryDatabase(path: string): Connection {
  return prepared(new Connection(path), (db) => {
    // Deleting a collection gives its room back, and leaves none of its text in the file.
    if (db.version(LIBRARY_MIGRATIONS) === 0) db.sqlite.pragma('auto_vacuum = FULL');
    for (const pragma of ['secure_delete = ON', 'journal_mode = WAL', 'synchronous = FULL']) db.sqlite.pragma(pragma);
    db.migrate(LIBRARY_MIGRATIONS);
  });
}
