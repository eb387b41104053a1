import { WHITE } from '../board.ts';
import { parseResult, resultText } from '../pdn/results.ts';
import type { Tag } from '../tree/tree.ts';

const fold = (text: string) => text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '');

/** What a search looks in. `result` is as PDN writes it, and is marked so that a date's 1-0 does not pass for it. */
export function wordsOfGame(tags: readonly Tag[], result: string): string {
  const values = tags.flatMap(([name, value]) => (/^(fen|result|gametype|setup|plycount)$/i.test(name) ? [] : value));
  return `${fold(values.join(' '))} \t${result}`;
}

/** A game must hold every one of these. A result may be typed in any way that a file may write it. */
export function wordsOfQuery(query: string): string[] {
  return (query.match(/\S+/g) ?? []).map((word) => {
    const result = /[-–—:½/]/.test(word) ? parseResult(word, WHITE) : null;
    return result === null ? fold(word) : `\t${resultText(result, WHITE)}`;
  });
}
