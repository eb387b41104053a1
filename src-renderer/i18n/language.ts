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

/** Its strings have arrived, once `languageReady` has first resolved. */
export const language = signal<Language>(systemLanguage(navigator.languages));

/** A language is one file of the build, so that the first screen waits for no other. */
const SOURCES = {
  en: () => import('./strings/en.ts'),
  uk: () => import('./strings/uk.ts'),
  ru: () => import('./strings/ru.ts'),
};
const loaded = new Map<Language, Record<string, Record<string, string>>>();
let wanted = language.peek();

async function load(code: Language): Promise<void> {
  loaded.set(code, (await SOURCES[code]()).files);
}

/** Resolves when the language last asked for is the one in use. */
export async function languageReady(): Promise<void> {
  while (!loaded.has(wanted)) await load(wanted);
  language.value = wanted;
}

/** At once if its strings are here. Until they are, the present language stays. */
export function switchLanguage(code: Language): void {
  wanted = code;
  void languageReady();
}

// A unit test has no start of the program to wait for the strings.
if (import.meta.env?.MODE === 'test') await Promise.all(LANGUAGES.map(load));

/**
 * `files` are names in a language's folder, and `Strings` is the type of the English ones.
 * Strings are ICU messages, which carry their own plurals. Values are put in as text, never as markup.
 */
export function translator<Strings>(...files: string[]): Translator<keyof Strings & string> {
  const paths = files.map((file) => `./${file}.json`);
  const compiled = new Map<string, IntlMessageFormat>();
  const find = (key: string, values?: Values): string | undefined => {
    const code = language.value;
    const tables = paths.map((path) => loaded.get(code)?.[path]);
    const message = tables.findLast((table) => table && Object.hasOwn(table, key))?.[key];
    if (message === undefined) return undefined;
    if (!message.includes('{')) return message;
    const format = compiled.get(code + key) ?? new IntlMessageFormat(message, code, undefined, { ignoreTag: true });
    compiled.set(code + key, format);
    return String(format.format(values));
  };
  const translate = (key: string, values?: Values): string => {
    const text = find(key, values);
    if (text === undefined) throw new Error(`No string ${key} in ${language.value}`);
    return text;
  };
  return Object.assign(translate, { find });
}
