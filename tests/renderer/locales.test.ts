import { globSync, readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '#core/host-api.ts';
import { entries } from '#games/registry.ts';
import { systemLanguage } from '#i18n/language.ts';
import { t } from '#i18n/text.ts';
import { actionsOf } from '#input/action-sets.ts';
import { labelOf } from '#input/actions.ts';

const read = (language, file) => JSON.parse(readFileSync(`assets/locales/${language}/${file}`, 'utf8'));

/** Every element of a message, nested ones included. */
function elements(ast) {
  return ast.flatMap((node) => [node, ...Object.values(node.options ?? {}).flatMap(({ value }) => elements(value))]);
}

const parse = (message, language) =>
  elements(new IntlMessageFormat(message, language, undefined, { ignoreTag: true }).getAst());
const valueNames = (nodes) =>
  [...new Set(nodes.filter(({ type, value }) => type !== 0 && value).map(({ value }) => value))].sort();

describe.each(readdirSync('assets/locales/en'))('%s', (file) => {
  const english = read('en', file);

  test.each(LANGUAGES)('%s has every string, with the same values and all of its plural forms', (language) => {
    const strings = read(language, file);
    expect(Object.keys(strings).sort()).toEqual(Object.keys(english).sort());
    for (const [key, message] of Object.entries(strings)) {
      const nodes = parse(message, language);
      expect(message.trim(), key).not.toBe('');
      expect(valueNames(nodes), key).toEqual(valueNames(parse(english[key], 'en')));
      const counted = nodes.filter(({ pluralType, options }) => pluralType === 'cardinal' && options.one);
      for (const { options } of language === 'en' ? [] : counted) expect(Object.keys(options), key).toContain('few');
    }
  });
});

test.each(entries)('$game.id words everything that the engine shows for it', (entry) => {
  const strings = read('en', `${entry.game.id}.json`);
  const actions = actionsOf(entry, {});
  const wanted = [
    'name',
    'tagline',
    'about',
    ...entry.game.modes.flatMap(({ id, table, variants }) => [
      ...['', '.line', '.goal', '.rules'].map((part) => `mode.${id}${part}`),
      ...(table?.endings ?? []).map((ending) => `ending.${ending}`),
      ...('variant' in strings ? [] : (variants?.all ?? []).map((name) => `variant.${name || id}`)),
    ]),
    ...entry.game.medals.flatMap(({ id }) => [`medal.${id}`, `medal.${id}.how`]),
    ...entry.game.ladder.map(({ rival }) => `rival.${rival}`),
    ...entry.looks.map(({ id }) => `look.${id}`),
    'family',
    ...actions.flatMap((action) => [
      `action.${action.id}`,
      `action.${labelOf(action)}`,
      ...(action.group ? [`group.${action.group}`] : []),
    ]),
  ];
  expect(wanted.filter((key) => !(key in strings) && t.find(key) === undefined)).toEqual([]);
});

test('every refusal in the source has its wording', () => {
  const worded = new Set(readdirSync('assets/locales/en').flatMap((file) => Object.keys(read('en', file))));
  const sources = globSync('src-*/**/*.{ts,tsx}').map((path) => readFileSync(path, 'utf8'));
  const codes = sources
    .filter((source) => source.includes('/result.ts'))
    .flatMap((source) => [...source.matchAll(/(?<![.\w])refuse\('([a-z-]+)'/g)].map(([, code]) => code));
  expect(codes.length).toBeGreaterThan(20);
  expect(codes.filter((code) => !worded.has(`problem.${code}`))).toEqual([]);
});

test('the language is the first of the system’s that the arcade speaks', () => {
  expect([['uk-UA', 'ru'], ['de', 'RU-by', 'en'], ['ja']].map(systemLanguage)).toEqual(['uk', 'ru', 'en']);
});
