import { playedGameKey } from '#core/games/checkers/library/position-keys.ts';
import { treeOfGame, writeTree } from '#core/games/checkers/pdn/export.ts';
import { parsePdn } from '#core/games/checkers/pdn/syntax.ts';
import { RULE_SET_IDS } from '#core/games/checkers/rule-sets.ts';
import type { State } from '#core/games/checkers/state.ts';
import type { Connection } from '../storage/connection.ts';
import { localDay } from '../storage/table-text.ts';
import { builtInCollection, changeGames } from './collections.ts';
import { type GameRow, gameRow, insertGame } from './games.ts';

const ADDED_AT_ONCE = 100;

/** What the library needs of the main database. */
export interface Runs {
  readonly db: Connection;
  replay(id: string): Promise<{ state: unknown; names: string[] } | undefined>;
}

/** Adds the games that the owner has finished, in either seat, and that are not there yet. */
export async function addPlayedGames(db: Connection, runs: Runs, owner: number): Promise<void> {
  const collection = builtInCollection(db, owner, 'played');
  const known = new Set(
    db.all<{ run: string }>('SELECT run FROM games WHERE collection = ?', collection).map(({ run }) => run),
  );
  const finished = runs.db.all<{ id: string; date: string }>(
    `SELECT id, date FROM runs WHERE (player = :owner OR second = :owner) AND game = 'checkers' AND state = 'finished'
     AND mode IN (${RULE_SET_IDS.map((id) => `'${id}'`)}) ORDER BY touched`,
    { owner },
  );
  const missing = finished.filter(({ id }) => !known.has(id));
  while (missing.length > 0) {
    const batch: [row: GameRow, key: string, run: string][] = [];
    for (const { id, date } of missing.splice(0, ADDED_AT_ONCE)) {
      const replayed = await runs.replay(id);
      if (!replayed) continue;
      const day = localDay(new Date(date));
      const tree = treeOfGame(replayed.state as State, replayed.names, day);
      for (const written of parsePdn(writeTree(tree))) batch.push([gameRow(written), playedGameKey(tree, day), id]);
    }
    if (batch.length === 0) continue;
    changeGames(db, collection, () => {
      for (const game of batch) insertGame(db, collection, ...game);
    });
  }
}
