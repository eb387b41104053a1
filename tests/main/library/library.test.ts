import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { checkers } from '#core/games/checkers/game.ts';
import { playedGameKey } from '#core/games/checkers/library/position-keys.ts';
import { TWO_PEOPLE } from '#core/games/checkers/options.ts';
import { readTree } from '#core/games/checkers/pdn/read.ts';
import { localDay } from '#main/storage/table-text.ts';
import { asFile, bytesOf } from '#tests/support/host/client.ts';
import { openTestHost, restart } from '#tests/support/host/open.ts';

const game = (white, black, event, moves) => `[Event "${event}"]\n[White "${white}"]\n[Black "${black}"]\n${moves}\n\n`;
const GAMES = [
  game('Олена', 'Ян', 'Cup 1-0', '1. c3-d4 f6-g5 2. g3-f4 g7-f6 1/2-1/2'),
  game('Ян', 'René', 'Cup', '1. g3-f4 f6-g5 2. c3-d4 b6-a5 2-0'),
  game('Ян', 'Олена', 'League', '1. c3-d4 f6-g5 2. g3-f4 0-1'),
  game('Ann', 'Bo', 'League', '1. 11-15 22-18 0-1'),
  game('Slip', 'Bo', 'League', '1. c3-d4 f6-e5 2. a3-b4 *'),
  game('Ten', 'Bo', 'League', '1. 32-28 19-23 *'),
].join('');
const START = { rules: 'russian', fen: 'W:W21-32:B1-12', only: false };
const TRANSPOSED = { rules: 'russian', fen: 'B:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,e3,d4,f4:B1-10,12,16', only: true };

async function open(host) {
  const used = host ?? (await openTestHost());
  const playerId = (await used.ask('boot', {})).players[0]?.id ?? (await used.player('Ann'));
  const ask = (name, args) => used.ask(name, { playerId, ...args });
  const find = (query) => ask('findGames', { query, skip: 0, limit: 50 });
  async function start(content, options) {
    await ask('openFile', { file: asFile('games.pdn', content) });
    const { encoding } = await ask('previewImport');
    await ask('startImport', { name: 'Games', encoding, ...options });
  }
  async function add(content = GAMES, options = {}) {
    await start(content, options);
    const ended = async () => (await ask('watchImport')).outcome;
    return (await vi.waitUntil(ended, { timeout: 60_000, interval: 20 })).value;
  }
  const whites = async (query = {}) => (await find(query)).games.map(({ white }) => white).join(' ');
  return { host: used, playerId, ask, find, start, add, whites };
}

test('games are found by player, event, result and position, and their moves are counted', async () => {
  const { add, find, whites, ask } = await open();
  const collection = await add();
  expect(await whites({ words: 'rene CUP' })).toBe('Ян');
  expect(await whites({ words: '½-½' })).toBe('Олена');
  expect(await whites({ words: '1:0' })).toBe('Ян');
  expect(await whites({ collection, result: 0 })).toBe('Ян Ann');
  expect((await find({ position: START })).continuations).toEqual([
    { path: 'c3 d4', games: 3, white: 0, draws: 1, black: 1 },
    { path: 'g3 f4', games: 1, white: 1, draws: 0, black: 0 },
  ]);
  const met = await find({ position: TRANSPOSED });
  expect([met.games.map(({ ply }) => ply), met.continuations.length]).toEqual([[3, 3, 3], 2]);
  expect((await find({ position: { ...TRANSPOSED, rules: 'brazilian' } })).total).toBe(0);
  expect((await find({ words: 'bo' })).games.map(({ rules, problem }) => `${rules} ${problem?.code}`)).toEqual([
    'english undefined',
    'russian pdn-illegal-move',
    'null pdn-seems-other-kind',
  ]);

  const best = await ask('addCollection', { name: ' Best ' });
  expect(await ask('copyGames', { games: { words: 'олена' }, collection: best })).toBe(2);
  await ask('deleteCollection', { collection });
  expect(await whites()).toBe('Олена Ян');
});

test('an import takes the chosen encoding and rules, its export keeps them, and a repeat adds nothing', async () => {
  const { add, ask, whites } = await open();
  const bytes = readFileSync('tests/samples/pdn/central-european-names.pdn');
  await ask('openFile', { file: asFile('games.pdn', bytes) });
  expect(await ask('previewImport')).toMatchObject({ games: 'one', guessed: true });
  expect((await ask('previewImport', { encoding: 'windows-1250' })).names).toContain('Jiří Zkušební');
  const choices = { encoding: 'windows-1250', rules: 'brazilian' };
  const collection = await add(bytes, choices);
  expect([await add(bytes, choices), await whites()]).toEqual([collection, 'Łucja Przykładowa']);
  const file = await ask('exportGames', { games: { collection }, name: 'a/b' });
  expect([file.name, readTree(bytesOf(file).toString()).value.tree.rules]).toEqual(['a-b.pdn', 'brazilian']);
});

test('a file can be imported again once a game of it has been deleted', async () => {
  const { add, ask, find } = await open();
  await add();
  await ask('deleteGame', { game: (await find({})).games[0].id });
  await add();
  expect((await find({})).total).toBe(5 + 6);
});

test('UTF-8 with a stray byte is never taken silently, and reads well once UTF-8 is chosen', async () => {
  const { ask } = await open();
  await ask('openFile', { file: asFile('games.pdn', Buffer.concat([Buffer.of(0x97, 10), Buffer.from(GAMES)])) });
  expect((await ask('previewImport')).guessed).toBe(true);
  expect((await ask('previewImport', { encoding: 'utf-8' })).names).toContain('Олена');
});

test('a cancelled import leaves nothing, and other calls are answered while it runs', async () => {
  const { start, ask, find } = await open();
  await start(readFileSync('tests/samples/pdn/large-collection-unit.pdn', 'utf8').repeat(20_000));
  await vi.waitUntil(async () => (await ask('watchImport')).games > 0, { timeout: 60_000, interval: 20 });
  await ask('storeGame', { game: 'key', pdn: '1. c3-d4 *' });
  await ask('cancelImport');
  expect([(await ask('listCollections')).length, (await find({})).total, await ask('watchImport')]).toEqual([
    2,
    1,
    null,
  ]);
});

test('a finished game is listed once, and keeps the notes of its review', async () => {
  const { host, playerId, ask, find } = await open();
  const run = await host.start(playerId, { game: checkers, mode: 'russian', options: TWO_PEOPLE });
  await run.move({ kind: 'move', path: 'c3 d4' }, { kind: 'resign', side: 1 }).finish();
  const key = playedGameKey(readTree('1. c3-d4 1-0').value.tree, localDay(new Date()));
  const { id, pdn } = await ask('readGame', { game: key });
  await ask('storeGame', { game: key, pdn: pdn.replace('c3-d4', 'c3-d4 {Good.}') });
  expect((await ask('listCollections')).map(({ kind, games }) => `${kind} ${games}`)).toEqual([
    'played 1',
    'studies 0',
  ]);
  expect((await find({})).games).toMatchObject([{ id, white: 'Ann', black: 'Guest', result: 0 }]);
  expect((await ask('readGame', { game: id })).pdn).toContain('{Good.}');
});

test('a game against the computer is found by its rival’s name in any language', async () => {
  const { host, playerId, ask, find } = await open();
  const run = await host.start(playerId, { game: checkers, mode: 'russian', options: { ...TWO_PEOPLE, black: 2 } });
  await run.move({ kind: 'move', path: 'c3 d4' }, { kind: 'resign', side: 0 }).finish();
  await ask('listCollections');
  const found = await Promise.all(['bruno', 'Топтижко', 'Floppy'].map((words) => find({ words })));
  expect(found.map(({ total }) => total)).toEqual([1, 1, 0]);
});

describe('a study', () => {
  async function withStudy() {
    const library = await open();
    await library.ask('storeGame', { game: 'key', pdn: '[White "Draft"] 1. c3-d4 *' });
    await library.ask('storeGame', { game: 'key', pdn: '[White "Secret"] 1. c3-d4 *' });
    return library;
  }

  test('is its owner’s alone, and goes with them', async () => {
    const { host, playerId, find } = await withStudy();
    const [{ id }] = (await find({})).games;
    expect(await host.ask('readGame', { playerId: await host.player('Bo'), game: id })).toBe(null);
    const again = await restart(host);
    await again.ask('deletePlayer', { playerId });
    await again.close();
    for (const file of ['library.db', 'backups/library.db'])
      expect(readFileSync(host.path(file)).includes('Secret')).toBe(false);
  });

  test('travels in a backup, to another data folder and over later edits', async () => {
    const { host, ask, whites } = await withStudy();
    const file = await host.ask('exportBackup', {});
    await ask('storeGame', { game: 'later', pdn: '[White "Later"] 1. c3-d4 *' });
    expect(await whites()).toBe('Later Secret');
    for (const target of [host, await openTestHost()]) {
      await target.ask('restoreBackup', { file });
      expect(await (await open(target)).whites({ position: { ...START, only: true } })).toBe('Secret');
    }
  });

  test.for([
    ['lost', (path) => rmSync(path)],
    ['garbled', (path) => writeFileSync(path, readFileSync(path).fill(7, 4096))],
  ])('comes back when the library is %s, and the player is told', async ([, harm]) => {
    const { host, playerId } = await withStudy();
    await host.close();
    harm(host.path('library.db'));
    const again = await open(await openTestHost(host.dataDir));
    expect(await again.host.outcome('listCollections', { playerId })).toBe('library-restored');
    expect(await again.whites()).toBe('Secret');
  });
});
