import en from '#assets/locales/en/room.json' with { type: 'json' };
import ru from '#assets/locales/ru/room.json' with { type: 'json' };
import uk from '#assets/locales/uk/room.json' with { type: 'json' };
import { samePosition, startPosition, WHITE } from '#core/games/checkers/board.ts';
import { lineKeys } from '#core/games/checkers/library/position-keys.ts';
import { rivalNamed } from '#core/games/checkers/library/rival-names.ts';
import { wordsOfGame } from '#core/games/checkers/library/search-words.ts';
import { writeAsRead } from '#core/games/checkers/pdn/export.ts';
import { readGame } from '#core/games/checkers/pdn/read.ts';
import { parseResult, resultText } from '#core/games/checkers/pdn/results.ts';
import type { WrittenGame } from '#core/games/checkers/pdn/syntax.ts';
import type { RuleSet, RuleSetId } from '#core/games/checkers/rule-sets.ts';
import { type GameResult, playersOf, type Tag, tagOf } from '#core/games/checkers/tree/tree.ts';
import type { Listing } from '#core/library-api.ts';
import type { Connection } from '../storage/connection.ts';

/** A result is stored as its index here. */
export const RESULTS: readonly GameResult[] = [0, 1, 'draw'];
const CONTENT = ['rules', 'result', 'setUp', 'listing', 'words', 'line', 'pdn'] as const;
const SHOWN_LENGTH = 200;

export interface GameRow {
  rules: RuleSetId | null;
  result: number | null;
  setUp: number;
  listing: string;
  words: string;
  line: Uint8Array;
  pdn: string;
}

/** So that a search finds a rival by its name in any language. */
function rivalTags(name: string): Tag[] {
  const rival = rivalNamed(name);
  return rival ? [en, uk, ru].map((strings) => ['Rival', strings[`rival.${rival}`]]) : [];
}

export function gameRow(written: WrittenGame, chosen?: RuleSet): GameRow & { faulty: boolean } {
  const { tree, rules, plies, problem = null } = readGame(written, chosen);
  const result = tree ? tree.result : parseResult(tagOf(written, 'Result'), WHITE);
  const start = tree?.root.position;
  const { white, black } = playersOf(written);
  const date = tagOf(written, 'Date').replace(/([.-]\?\?)+$|\.$|^\?.*/, '');
  const shown = [white, black, tagOf(written, 'Event'), date].map((text) => text.slice(0, SHOWN_LENGTH));
  return {
    rules: tree?.rules ?? null,
    result: result === null ? null : RESULTS.indexOf(result),
    setUp: Number(start !== undefined && !samePosition(start, startPosition(start.turn))),
    listing: JSON.stringify([...shown, plies, problem]),
    words: wordsOfGame(
      [...written.tags, ...[white, black].flatMap(rivalTags)],
      resultText(result, rules?.first ?? WHITE),
    ),
    line: new Uint8Array(tree ? lineKeys(tree).buffer : new ArrayBuffer(0)),
    pdn: writeAsRead(written, rules),
    faulty: problem !== null,
  };
}

const contentOf = (row: GameRow) => CONTENT.map((column) => row[column]);
const INSERT = `INSERT INTO games (collection, key, run, ${CONTENT}) VALUES (?, ?, ?, ${CONTENT.map(() => '?')})`;

export function insertGame(db: Connection, collection: number, row: GameRow, key?: string, run?: string): void {
  db.run(INSERT, collection, key ?? null, run ?? null, ...contentOf(row));
}

export function replaceGame(db: Connection, id: number, row: GameRow): void {
  db.run(`UPDATE games SET (${CONTENT}) = (${CONTENT.map(() => '?')}) WHERE id = ?`, ...contentOf(row), id);
}

export function copyGame(db: Connection, id: number, collection: number): void {
  db.run(`INSERT INTO games (collection, ${CONTENT}) SELECT ?, ${CONTENT} FROM games WHERE id = ?`, collection, id);
}

/** By its id or its key, if it is the owner's. */
export function findGame(db: Connection, owner: number, game: number | string) {
  return db.get<{ id: number; collection: number; kind: string; pdn: string }>(
    `SELECT games.id, collection, kind, pdn FROM games JOIN collections ON collections.id = collection
     WHERE games.${typeof game === 'number' ? 'id' : 'key'} = ? AND owner = ? AND ready ORDER BY games.id LIMIT 1`,
    game,
    owner,
  );
}

export function readListing(db: Connection, id: number, ply: number): Listing[] {
  type Row = GameRow & { collection: number; solved: number };
  return db.all<Row>('SELECT collection, solved, rules, result, listing FROM games WHERE id = ?', id).map((row) => {
    const [white, black, event, date, plies, problem] = JSON.parse(row.listing);
    const { collection, rules } = row;
    const result = RESULTS[row.result ?? -1] ?? null;
    return { id, collection, white, black, event, date, rules, result, plies, solved: row.solved === 1, problem, ply };
  });
}
