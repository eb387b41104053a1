import { basename } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import en from '#assets/locales/en/checkers-library.json' with { type: 'json' };
import ru from '#assets/locales/ru/checkers-library.json' with { type: 'json' };
import uk from '#assets/locales/uk/checkers-library.json' with { type: 'json' };
import { makeFen } from '#core/games/checkers/fen.ts';
import { withKindWorded } from '#core/games/checkers/pdn/kinds.ts';
import { readGame } from '#core/games/checkers/pdn/read.ts';
import { MAX_PDN_BYTES, parsePdn } from '#core/games/checkers/pdn/syntax.ts';
import { findRuleSet, RULE_SET_IDS } from '#core/games/checkers/rule-sets.ts';
import { playersOf } from '#core/games/checkers/tree/tree.ts';
import type { Language } from '#core/host-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { readLimited } from '../host/brought-files.ts';
import { checkEncoding, decodeText, detectEncoding, isGuess, WIDER } from '../storage/text.ts';

export interface PdnOptions {
  rules?: string;
  encoding?: string;
  json?: boolean;
}

export interface PdnReport {
  /** For standard output. */
  listing: string;
  /** A line for each game that is not legal, or one for a file with no game. */
  errors: string[];
  /** Names the encoding, if it was guessed. */
  note?: string;
}

/** Plays every game of a PDN file through. A bad game is reported, and does not stop the rest. */
export async function checkPdn(path: string, options: PdnOptions, language: Language): Promise<Result<PdnReport>> {
  const chosen = options.rules === undefined ? undefined : findRuleSet(options.rules.toLowerCase());
  if (options.rules !== undefined && !chosen) {
    return refuse('unknown-mode', { game: 'checkers', mode: options.rules, choices: RULE_SET_IDS.join(', ') });
  }
  const known = checkEncoding(options.encoding ?? 'utf-8');
  if (!known.ok) return known;
  const bytes = await readLimited(path, MAX_PDN_BYTES);
  if (!bytes.ok) return bytes;

  const strings: Record<string, string> = { en, uk, ru }[language];
  const find = (key: string) => strings[key];
  const word = (key: string, values = {}) => String(new IntlMessageFormat(find(key) ?? key, language).format(values));
  const encoding = options.encoding ?? detectEncoding(bytes.value, WIDER);
  const note = options.encoding === undefined && isGuess(encoding) ? word('pdn.guess', { encoding }) : undefined;
  const games = Array.from(parsePdn(decodeText(bytes.value, encoding)), (written, index) => {
    const { rules, plies, final, problem } = readGame(written, chosen);
    const cause = problem && word(`problem.${problem.code}`, withKindWorded(problem, find));
    const error = cause && `${word('library.game', { number: index + 1 })}: ${cause}`;
    return {
      ...playersOf(written),
      rules: rules?.id ?? null,
      plies,
      fen: final ? makeFen(final, rules?.numbered) : null,
      error,
    };
  });
  if (games.length === 0)
    return ok({ listing: '', errors: [plain(`${basename(path)}: ${word('problem.pdn-no-game')}`)] });

  const errors = games.flatMap(({ error }) => (error ? plain(error) : []));
  if (options.json) return ok({ listing: `${JSON.stringify(games, null, 2)}\n`, errors, note });
  const lines = games.map(({ white, black, rules, plies, error }, index) => {
    const figures = [`${index + 1}`.padStart(5), (rules ?? '-').padEnd(9), `${plies}`.padStart(4), error ? '!' : ' '];
    return plain(`${figures.join(' ')} ${white || '?'} - ${black || '?'}`);
  });
  const summary = word('pdn.summary', { count: games.length, legal: games.length - errors.length });
  return ok({ listing: `${[...lines, summary].join('\n')}\n`, errors, note });
}

/** The text comes from a stranger's file, and a terminal obeys control characters. */
function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
