import runs from './migrations/001-runs.ts';

/** Each raises the database by one version, in one transaction. A released one is never edited. */
export const MIGRATIONS: readonly string[] = [runs];
