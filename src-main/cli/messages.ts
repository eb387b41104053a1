import { IntlMessageFormat } from 'intl-messageformat';
import en from '#assets/locales/en/problems.json' with { type: 'json' };
import ru from '#assets/locales/ru/problems.json' with { type: 'json' };
import uk from '#assets/locales/uk/problems.json' with { type: 'json' };
import { LANGUAGES, type Language } from '#core/host-api.ts';
import type { Problem } from '#core/result.ts';

const STRINGS: Record<Language, Record<string, string>> = { en, uk, ru };

export function findLanguage(tag: string): Language | undefined {
  return LANGUAGES.find((language) => language === tag.toLowerCase().split(/[-_.]/)[0]);
}

export function systemLanguage(): Language {
  return findLanguage(new Intl.DateTimeFormat().resolvedOptions().locale) ?? 'en';
}

export function wordProblem({ code, details = {} }: Problem, language: Language): string {
  const message = STRINGS[language][`problem.${code}`];
  if (message === undefined) return `${code} ${JSON.stringify(details)}`;
  const date = details.date === undefined ? {} : { date: new Date(details.date).toLocaleString(language) };
  const text = String(new IntlMessageFormat(message, language).format({ ...details, ...date }));
  // Details can come from a stranger's file, and a terminal obeys control characters.
  const plain = text.replace(/\p{Cc}/gu, ' ');
  if (code === 'choices' || details.choices === undefined) return plain;
  return `${plain} ${wordProblem({ code: 'choices', details }, language)}`;
}
