import type { Connection } from './connection.ts';

/** A player's save file for one game. */
export interface Save {
  player: number;
  game: string;
  runId: string;
  content: Buffer;
}

export function storeSave(db: Connection, save: Save): void {
  db.run('INSERT OR REPLACE INTO saves (player, game, runId, content) VALUES (:player, :game, :runId, :content)', save);
}

export function ownSave(db: Connection, player: number, game: string): Save | undefined {
  return db.get('SELECT * FROM saves WHERE player = ? AND game = ?', player, game);
}

export function latestSave(db: Connection, game: string): Save | undefined {
  return db.get('SELECT * FROM saves WHERE game = ? ORDER BY number DESC', game);
}

/** Notes a file to be written to the data folder, or with no content to be removed. A kill cannot then skip it. */
export function carryFile(db: Connection, name: string, content: Uint8Array): void {
  db.run('INSERT OR REPLACE INTO carriedFiles VALUES (?, ?)', name, content);
}

export function carriedFiles(db: Connection): { name: string; content: Buffer }[] {
  return db.all('SELECT name, content FROM carriedFiles');
}
