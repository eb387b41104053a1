import * as v from 'valibot';
import { call, type FileContent } from './host-call.ts';
import type { Problem, Result } from './result.ts';
import { wholeNumber } from './whole-number.ts';

export const MAX_COLLECTION_NAME = 80;
const MAX_STUDY_LENGTH = 16 * 1024 * 1024;

export interface Collection {
  id: number;
  /** Every player has one of `played` and one of `studies`, which have no name of their own. */
  kind: 'played' | 'studies' | 'named';
  name: string;
  games: number;
  /** Its games that start from a set position, and how many of those have been solved. */
  positions: number;
  solved: number;
  /** Those of its first game. */
  rules: string | null;
}

/** A game's row in a list. */
export interface Listing {
  id: number;
  collection: number;
  white: string;
  black: string;
  event: string;
  date: string;
  /** Null for a game that cannot be opened. */
  rules: string | null;
  /** The winning side. */
  result: 0 | 1 | 'draw' | null;
  plies: number;
  solved: boolean;
  problem: Problem | null;
  /** Where the position that was asked for stands in it. */
  ply: number;
}

/** A row of the opening tree. `path` is the move's `pathText`, and the rest count games. */
export interface Continuation {
  path: string;
  games: number;
  white: number;
  draws: number;
  black: number;
}

export interface Found {
  total: number;
  games: Listing[];
  /** The most played first. */
  continuations: Continuation[];
}

export interface StoredGame {
  id: number;
  pdn: string;
}

export interface Preview {
  games: 'none' | 'one' | 'many';
  /** The first game's. */
  problem: Problem | null;
  encoding: string;
  guessed: boolean;
  /** A few from the file, those that depend on the encoding first. */
  names: string[];
}

export interface ImportState {
  name: string;
  share: number;
  games: number;
  /** How many of them have a problem. */
  faulty: number;
  /** Once it has ended: the collection's id, or why there is none. It is handed out once. */
  outcome?: Result<number>;
}

const id = wholeNumber(1, Number.MAX_SAFE_INTEGER);
const text = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength));
const rules = text(64);
const name = v.pipe(text(10_000), v.trim(), v.nonEmpty());
/** A game's id, or a key that the window chose, so that storing a new game twice does no harm. */
const game = v.union([id, text(64)]);

const query = v.strictObject({
  /** Without one, all of the player's. */
  collection: v.optional(id),
  words: v.optional(text(1000)),
  result: v.optional(v.picklist([0, 1, 'draw'])),
  /** `continuations` are from here. With `only`, the games must pass through it too. */
  position: v.optional(v.strictObject({ rules, fen: text(400), only: v.boolean() })),
  /** Only the set positions that are still to be solved. */
  unsolved: v.optional(v.boolean()),
});

export type Query = v.InferOutput<typeof query>;

function ofPlayer<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject({ playerId: id, ...entries });
}

/** A player's library of Checkers games. */
export const libraryCalls = {
  /** First adds any games that the player has finished since. */
  listCollections: call<Collection[]>()(ofPlayer({})),
  addCollection: call<number>()(ofPlayer({ name })),
  renameCollection: call<null>()(ofPlayer({ collection: id, name })),
  deleteCollection: call<null>()(ofPlayer({ collection: id })),
  /** Its positions become unsolved. */
  restartCollection: call<null>()(ofPlayer({ collection: id })),

  findGames: call<Found>()(ofPlayer({ query, skip: wholeNumber(0, 1e9), limit: wholeNumber(0, 200) })),
  copyGames: call<number>()(ofPlayer({ games: v.union([id, query]), collection: id })),
  exportGames: call<FileContent>()(ofPlayer({ games: v.union([id, query]), name: text(200) })),

  readGame: call<StoredGame | null>()(ofPlayer({ game })),
  /** A new game goes into `collection`, or else among the studies. */
  storeGame: call<null>()(ofPlayer({ game, pdn: text(MAX_STUDY_LENGTH), collection: v.optional(id) })),
  deleteGame: call<null>()(ofPlayer({ game: id })),
  markSolved: call<null>()(ofPlayer({ game: id })),

  /** These two are of the document that `openFile` or `loadGame` last answered with. */
  previewImport: call<Preview>()(ofPlayer({ encoding: v.optional(text(40)) })),
  startImport: call<null>()(ofPlayer({ name, encoding: text(40), rules: v.optional(rules) })),
  watchImport: call<ImportState | null>()(ofPlayer({})),
  /** Keeps none of its games. */
  cancelImport: call<null>()(ofPlayer({})),
};

export type LibraryCallName = keyof typeof libraryCalls;

/** How a screen reaches the library of whoever is playing. Undefined once the player is being told of a refusal. */
export type LibraryAccess = <Name extends LibraryCallName>(
  name: Name,
  args: Omit<v.InferOutput<(typeof libraryCalls)[Name]['args']>, 'playerId'>,
) => Promise<Required<(typeof libraryCalls)[Name]>['value'] | undefined>;
