import { setImmediate } from 'node:timers/promises';
import { type Collection, MAX_COLLECTION_NAME } from '#core/library-api.ts';
import type { Connection } from '../storage/connection.ts';

const DELETED_AT_ONCE = 500;

export interface CollectionRow extends Pick<Collection, 'id' | 'kind' | 'name'> {
  revision: number;
}

const OWN = `FROM collections WHERE owner = ? AND ready ORDER BY kind = 'named', kind, id`;

/** The games played, the studies, and then the rest as they were made. */
export function collectionsOf(db: Connection, owner: number): CollectionRow[] {
  return db.all(`SELECT id, kind, name, revision ${OWN}`, owner);
}

export function describeCollections(db: Connection, owner: number): Collection[] {
  const its = 'FROM games WHERE collection = collections.id';
  return db.all(
    `SELECT id, kind, name, (SELECT count(*) ${its}) AS games, (SELECT count(*) ${its} AND setUp) AS positions,
       (SELECT count(*) ${its} AND setUp AND solved) AS solved, (SELECT rules ${its} ORDER BY id LIMIT 1) AS rules ${OWN}`,
    owner,
  );
}

export function tidyName(name: string): string {
  return [...name.replace(/\s+/g, ' ')].slice(0, MAX_COLLECTION_NAME).join('');
}

export function addCollection(
  db: Connection,
  owner: number,
  kind: Collection['kind'],
  name = '',
  ready = true,
): number {
  const sql = 'INSERT INTO collections (owner, kind, name, ready) VALUES (?, ?, ?, ?) RETURNING id';
  return db.all<{ id: number }>(sql, owner, kind, tidyName(name), Number(ready))[0]?.id ?? 0;
}

export function builtInCollection(db: Connection, owner: number, kind: 'played' | 'studies'): number {
  return collectionsOf(db, owner).find((each) => each.kind === kind)?.id ?? addCollection(db, owner, kind);
}

/** Changes a collection's games, all or nothing. */
export function changeGames(db: Connection, collection: number, change: () => void): void {
  db.transaction(() => {
    change();
    db.run('UPDATE collections SET revision = random() >> 12 WHERE id = ?', collection);
  });
}

/** Deletes a little at a time, so that other calls are answered meanwhile. What a kill leaves is hidden already. */
export async function deleteCollection(db: Connection, id: number): Promise<void> {
  db.run('UPDATE collections SET ready = 0 WHERE id = ?', id);
  const some = `DELETE FROM games WHERE id IN (SELECT id FROM games WHERE collection = ? LIMIT ${DELETED_AT_ONCE})`;
  while (db.run(some, id) > 0) await setImmediate();
  db.run('DELETE FROM collections WHERE id = ?', id);
}
