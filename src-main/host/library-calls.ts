import { MAX_PDN_BYTES, parsePdn } from '#core/games/checkers/pdn/syntax.ts';
import type { Handlers } from '#core/host-api.ts';
import type { LibraryCallName, Query } from '#core/library-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import {
  addCollection,
  builtInCollection,
  changeGames,
  collectionsOf,
  deleteCollection,
  describeCollections,
  tidyName,
} from '../library/collections.ts';
import { copyGame, findGame, gameRow, insertGame, readListing, replaceGame } from '../library/games.ts';
import { previewImport } from '../library/import.ts';
import { addPlayedGames } from '../library/played-games.ts';
import { Search } from '../library/search.ts';
import type { Connection } from '../storage/connection.ts';
import { checkEncoding } from '../storage/text.ts';
import type { Arcade } from './arcade.ts';
import { MEGABYTE } from './brought-files.ts';
import { replayStoredRun, seatNames } from './replaying.ts';

type Owned = { playerId: number };

export function libraryCalls(arcade: Arcade): Handlers<LibraryCallName> {
  const { library } = arcade;
  const done = ok(null);

  function withLibrary<Args extends Owned, T>(work: (db: Connection, args: Args) => Result<T> | Promise<Result<T>>) {
    return (args: Args) => library.use((db) => work(db, args));
  }

  const own = (db: Connection, { playerId, collection }: Owned & { collection?: number }) =>
    collectionsOf(db, playerId).find(({ id }) => id === collection);

  async function addPlayed(db: Connection, owner: number): Promise<void> {
    const replay = async (id: string) => {
      const replayed = await replayStoredRun(arcade, id);
      if (!replayed.ok) return undefined;
      return { state: replayed.value.state, names: seatNames(replayed.value.run, replayed.value) };
    };
    await addPlayedGames(db, { db: arcade.store.db, replay }, owner);
  }

  async function search(db: Connection, owner: number, query: Query): Promise<Result<Search>> {
    const found = Search.of(query);
    if (!found.ok) return found;
    for (const collection of collectionsOf(db, owner)) {
      if ((query.collection ?? collection.id) !== collection.id) continue;
      found.value.add(await library.catalogue.pagesOf(db, collection), collection.kind !== 'named');
    }
    return found;
  }

  async function idsOf(db: Connection, { playerId, games }: Owned & { games: number | Query }) {
    if (typeof games === 'number') return findGame(db, playerId, games) ? ok([games]) : refuse('library-missing');
    const found = await search(db, playerId, games);
    return found.ok ? ok(found.value.matches.map(({ id }) => id)) : found;
  }

  return {
    listCollections: withLibrary(async (db, { playerId }) => {
      await library.sweep(db);
      await addPlayed(db, playerId);
      builtInCollection(db, playerId, 'studies');
      return ok(describeCollections(db, playerId));
    }),

    addCollection: withLibrary((db, { playerId, name }) => ok(addCollection(db, playerId, 'named', name))),

    renameCollection: withLibrary((db, args) => {
      if (own(db, args)?.kind !== 'named') return refuse('library-missing');
      db.run('UPDATE collections SET name = ? WHERE id = ?', tidyName(args.name), args.collection);
      return done;
    }),

    deleteCollection: withLibrary(async (db, args) => {
      if (own(db, args)?.kind !== 'named') return refuse('library-missing');
      await deleteCollection(db, args.collection);
      library.catalogue.clear();
      return done;
    }),

    restartCollection: withLibrary((db, args) => {
      if (!own(db, args)) return refuse('library-missing');
      const { collection } = args;
      changeGames(db, collection, () =>
        db.run('UPDATE games SET solved = 0 WHERE collection = ? AND setUp', collection),
      );
      return done;
    }),

    findGames: withLibrary(async (db, { playerId, query, skip, limit }) => {
      const found = await search(db, playerId, query);
      if (!found.ok) return found;
      const { matches, continuations } = found.value;
      const games = matches.slice(skip, skip + limit).flatMap(({ id, ply }) => readListing(db, id, ply));
      return ok({ total: matches.length, games, continuations });
    }),

    copyGames: withLibrary(async (db, args) => {
      if ((own(db, args)?.kind ?? 'played') === 'played') return refuse('library-missing');
      const ids = await idsOf(db, args);
      if (!ids.ok) return ids;
      changeGames(db, args.collection, () => {
        for (const id of ids.value) copyGame(db, id, args.collection);
      });
      return ok(ids.value.length);
    }),

    exportGames: withLibrary(async (db, args) => {
      const ids = await idsOf(db, args);
      if (!ids.ok) return ids;
      const texts: string[] = [];
      let size = 0;
      for (const id of ids.value) {
        const pdn = db.get<{ pdn: string }>('SELECT pdn FROM games WHERE id = ?', id)?.pdn ?? '';
        size += Buffer.byteLength(pdn) + 1;
        if (size > MAX_PDN_BYTES) return refuse('export-too-large', { megabytes: MAX_PDN_BYTES / MEGABYTE });
        texts.push(pdn);
      }
      const name = `${args.name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')}.pdn`;
      return ok({ name, base64: Buffer.from(texts.join('\n')).toString('base64') });
    }),

    readGame: withLibrary(async (db, { playerId, game }) => {
      if (typeof game === 'string') await addPlayed(db, playerId);
      const stored = findGame(db, playerId, game);
      return ok(stored ? { id: stored.id, pdn: stored.pdn } : null);
    }),

    storeGame: withLibrary((db, args) => {
      const { playerId, game, pdn } = args;
      const [written] = parsePdn(pdn);
      if (!written) return refuse('bad-call', { name: 'storeGame' });
      const row = gameRow(written);
      const stored = findGame(db, playerId, game);
      if (stored) changeGames(db, stored.collection, () => replaceGame(db, stored.id, row));
      else if (typeof game === 'number') return refuse('library-missing');
      else {
        const chosen = own(db, args);
        const collection = chosen?.kind === 'named' ? chosen.id : builtInCollection(db, playerId, 'studies');
        changeGames(db, collection, () => insertGame(db, collection, row, game));
      }
      return done;
    }),

    deleteGame: withLibrary((db, { playerId, game }) => {
      const stored = findGame(db, playerId, game);
      // A played game would only come back.
      if (!stored || stored.kind === 'played') return refuse('library-missing');
      changeGames(db, stored.collection, () => {
        db.run('DELETE FROM games WHERE id = ?', game);
        // The collection no longer holds the whole file, which may therefore be imported again.
        db.run('UPDATE collections SET digest = NULL WHERE id = ?', stored.collection);
      });
      return done;
    }),

    markSolved: withLibrary((db, { playerId, game }) => {
      const stored = findGame(db, playerId, game);
      if (!stored) return refuse('library-missing');
      changeGames(db, stored.collection, () => db.run('UPDATE games SET solved = 1 WHERE id = ?', game));
      return done;
    }),

    previewImport({ encoding }) {
      if (!library.document) return refuse('import-lapsed');
      const known = checkEncoding(encoding ?? 'utf-8');
      return known.ok ? ok(previewImport(library.document, encoding)) : known;
    },

    startImport: withLibrary((db, { playerId, name, encoding, rules }) => {
      const bytes = library.document;
      if (!bytes) return refuse('import-lapsed');
      const known = checkEncoding(encoding);
      const started = known.ok ? library.startImport(db, name, { owner: playerId, bytes, encoding, rules }) : known;
      if (started.ok) library.document = undefined;
      return started;
    }),

    watchImport: ({ playerId }) => ok(library.watchImport(playerId)),

    async cancelImport({ playerId }) {
      await library.cancelImport(playerId);
      return done;
    },
  };
}
