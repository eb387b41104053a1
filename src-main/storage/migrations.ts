import runs from './migrations/001-runs.ts';
import journal from './migrations/002-journal.ts';
import tries from './migrations/003-tries.ts';
import measures from './migrations/004-measures.ts';

/** Each raises the database by one version, in one transaction. A released one is never edited. */
export const MIGRATIONS: readonly string[] = [runs, journal, tries, measures];
