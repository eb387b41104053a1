import { signal } from '@preact/signals';
import { IntlMessageFormat } from 'intl-messageformat';
import { LANGUAGES, type Language } from '#core/host-api.ts';

export type Values = Record<string, string | number>;

/** A method's type, so that a game's translator with its own keys also serves where any key may be asked for. */
type Translate<Key> = { translate(key: Key, values?: Values): string }['translate'];

export interface Translator<Key extends string = string> extends Translate<Key> {
  /** For keys that are put together at run time. */
  find(key: string, values?: Values): string | undefined;
}

export function systemLanguage(preferred: readonly string[]): Language {
  const known = preferred.map((tag) => LANGUAGES.find((code) => code === tag.toLowerCase().split('-')[0]));
  return known.find((code) => code !== undefined) ?? 'en';
}

export const language = signal<Language>(systemLanguage(navigator.languages));

/** Strings are ICU messages, which carry their own plurals. Values are put in as text, never as markup. */
export function translator<Key extends string>(
  locales: { en: Record<Key, string> } & Record<Language, Record<NoInfer<Key>, string>>,
): Translator<Key> {
  const compiled = new Map<string, IntlMessageFormat>();
  const find = (key: string, values?: Values): string | undefined => {
    const code = language.value;
    if (!Object.hasOwn(locales[code], key)) return undefined;
    const message = locales[code][key as Key];
    if (!message.includes('{')) return message;
    const format = compiled.get(code + key) ?? new IntlMessageFormat(message, code, undefined, { ignoreTag: true });
    compiled.set(code + key, format);
    return String(format.format(values));
  };
  const translate = (key: Key, values?: Values): string => {
    const text = find(key, values);
    if (text === undefined) throw new Error(`No string ${key} in ${language.value}`);
    return text;
  };
  return Object.assign(translate, { find });
}
