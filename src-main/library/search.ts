import { parseFen } from '#core/games/checkers/fen.ts';
import { pathText } from '#core/games/checkers/input.ts';
import { positionKey } from '#core/games/checkers/library/position-keys.ts';
import { wordsOfQuery } from '#core/games/checkers/library/search-words.ts';
import { distinctMoves, legalMoves } from '#core/games/checkers/moves.ts';
import { findRuleSet } from '#core/games/checkers/rule-sets.ts';
import type { Continuation, Query } from '#core/library-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import type { Entry, Page } from './catalogue.ts';
import { RESULTS } from './games.ts';

const SCORE_COLUMNS = ['white', 'black', 'draws'] as const;

/** Gathers the games that match a query, and the moves that were played from its position. */
export class Search {
  readonly matches: { id: number; ply: number }[] = [];
  private readonly query: Query;
  private readonly words: string[];
  private key: number | undefined;
  /** By the word that may follow the key. A game that ends in the position has no move there. */
  private readonly next = new Map<number, Continuation | null>();

  private constructor(query: Query) {
    this.query = query;
    this.words = wordsOfQuery(query.words ?? '');
  }

  static of(query: Query): Result<Search> {
    const search = new Search(query);
    if (!query.position) return ok(search);
    const rules = findRuleSet(query.position.rules);
    if (!rules) return refuse('bad-call', { name: 'findGames' });
    const position = parseFen(query.position.fen);
    if (!position.ok) return position;
    search.key = positionKey(rules.id, position.value);
    search.next.set(positionKey(rules.id, position.value, 'check'), null);
    for (const move of distinctMoves(legalMoves(rules, position.value))) {
      search.next.set(positionKey(rules.id, move.after), {
        path: pathText(move),
        games: 0,
        white: 0,
        draws: 0,
        black: 0,
      });
    }
    return ok(search);
  }

  get continuations(): Continuation[] {
    return [...this.next.values()].flatMap((row) => (row?.games ? [row] : [])).sort((a, b) => b.games - a.games);
  }

  add(pages: readonly Page[], newestFirst: boolean): void {
    const before = this.matches.length;
    for (const page of pages) this.addPage(page);
    if (newestFirst) for (const match of this.matches.splice(before).reverse()) this.matches.push(match);
  }

  private addPage({ entries, keys }: Page): void {
    const only = this.query.position?.only;
    let hit = this.nextHit(keys, 0);
    for (const entry of entries) {
      if (hit < entry.from) hit = this.nextHit(keys, entry.from);
      const passes = hit < entry.to - 1;
      if ((only && !passes) || !this.fits(entry)) continue;
      this.matches.push({ id: entry.id, ply: passes ? hit - entry.from : 0 });
      const row = passes && this.next.get(keys[hit + 1] as number);
      if (!row) continue;
      row.games++;
      const column = SCORE_COLUMNS[entry.result ?? -1];
      if (column) row[column]++;
    }
  }

  private nextHit(keys: Int32Array, from: number): number {
    let hit = this.key === undefined ? -1 : keys.indexOf(this.key, from);
    while (hit >= 0 && !this.next.has(keys[hit + 1] as number)) hit = keys.indexOf(this.key ?? 0, hit + 1);
    return hit < 0 ? keys.length : hit;
  }

  private fits({ result, unsolved, words }: Entry): boolean {
    const { query } = this;
    if (query.result !== undefined && RESULTS[result ?? -1] !== query.result) return false;
    return (!query.unsolved || unsolved === 1) && this.words.every((word) => words.includes(word));
  }
}
