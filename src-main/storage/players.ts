import type { Player } from '#core/host-api.ts';
import { foldName } from '#core/player-name.ts';
import type { Connection } from './connection.ts';
import { noteChange, restartJournal } from './journal.ts';

/** The owner of the settings that belong to no player. */
export const MACHINE = 0;
const DELETED_NAME = '—';

export function listPlayers(db: Connection): Player[] {
  return db.all('SELECT id, name FROM players WHERE folded IS NOT NULL ORDER BY id');
}

export function playerExists(db: Connection, id: number): boolean {
  return db.get('SELECT 1 FROM players WHERE id = ? AND folded IS NOT NULL', id) !== undefined;
}

export function insertPlayer(db: Connection, { id, name }: Player): void {
  db.run('INSERT OR IGNORE INTO players (id, name, folded) VALUES (?, ?, ?)', id, name, foldName(name));
  noteChange(db, 'players', id);
}

export function renamePlayer(db: Connection, { id, name }: Player): void {
  db.run('UPDATE players SET name = ?, folded = ? WHERE id = ?', name, foldName(name), id);
  noteChange(db, 'players', id);
}

export function selectedPlayerId(db: Connection): number | null {
  return db.get<{ id: number }>('SELECT id FROM players WHERE selected')?.id ?? null;
}

export function selectPlayer(db: Connection, id: number): void {
  db.run('UPDATE players SET selected = (id = ? AND folded IS NOT NULL)', id);
}

/** Finished games against another named player stay, nameless on this side: they are that player's results too. */
export function deletePlayer(db: Connection, id: number): void {
  for (const table of ['bests', 'standings', 'ratings', 'medals', 'saves'])
    db.run(`DELETE FROM ${table} WHERE player = ?`, id);
  db.run('DELETE FROM settings WHERE owner = ?', id);
  db.run(`DELETE FROM runs WHERE player = ? AND (second IS NULL OR state != 'finished')`, id);
  db.run('UPDATE runs SET sortKey = NULL WHERE player = ?', id);
  db.run(`UPDATE runs SET second = NULL WHERE second = ? AND state != 'finished'`, id);
  db.run('UPDATE players SET name = ?, folded = NULL, selected = 0 WHERE id = ?', DELETED_NAME, id);
  db.run(`WITH deleted AS (SELECT id FROM players WHERE folded IS NULL)
    DELETE FROM runs WHERE player IN deleted AND second IN deleted`);
  restartJournal(db);
}

/** A setting that cannot be read is left out, and costs only itself. */
export function readSettings(db: Connection, owner: number): Record<string, unknown> {
  const rows = db.all<{ key: string; value: string }>(
    'SELECT key, value FROM settings WHERE owner = ? AND json_valid(value)',
    owner,
  );
  return Object.fromEntries(rows.map(({ key, value }) => [key, JSON.parse(value)]));
}

export function writeSetting(db: Connection, owner: number, key: string, json: string | undefined): void {
  if (json === undefined) db.run('DELETE FROM settings WHERE owner = ? AND key = ?', owner, key);
  else db.run('INSERT OR REPLACE INTO settings VALUES (?, ?, ?)', owner, key, json);
  noteChange(db, 'settings', owner, key);
}
