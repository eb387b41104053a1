import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseFen } from '#core/games/checkers/fen.ts';
import { checkPdn } from '#main/cli/pdn.ts';
import { testFolder } from '#tests/e2e/support/scratch.ts';
import { command } from '#tests/support/host/command.ts';
import { savedEveryWay } from '#tests/support/host/files.ts';

const LEGAL = `[Event "Первенство города по шашкам"]
[White "Петренко Ольга"]
[Black "Смирнов Андрей"]
1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-0
`;
const ILLEGAL = '[White "A"]\n[Black "B"]\n1. c3-d4 f6-e5 2. a3-b4 0-1\n';

function check(content, ...args) {
  const folder = testFolder();
  writeFileSync(join(folder, 'games.pdn'), content);
  return command(folder, 'pdn', 'games.pdn', ...args);
}

test('a file reads alike however it was saved', async () => {
  for (const [how, bytes] of savedEveryWay(LEGAL)) {
    const { code, stdout } = await check(bytes, '--json');
    expect([code, JSON.parse(stdout)], how).toEqual([
      0,
      [
        {
          white: 'Петренко Ольга',
          black: 'Смирнов Андрей',
          rules: 'russian',
          plies: 4,
          fen: expect.stringMatching(/^W:W.*:B.*e5/),
        },
      ],
    ]);
  }
});

test('an illegal game is reported by game and move, and the rest are still read', async () => {
  const { code, stdout, stderr } = await check(ILLEGAL + LEGAL, '--json');
  expect(JSON.parse(stdout).map(({ error }) => error)).toEqual(['Game 1: Move 2, a3-b4, is illegal.', undefined]);
  expect([code, stderr]).toEqual([1, 'igroteka: Game 1: Move 2, a3-b4, is illegal.\n']);
});

test('--rules overrides what the file says', async () => {
  const game = '[GameType "25"][FEN "W:WKa1:Bc3,h2"] 1. a1:e5 *';
  expect((await check(game)).stdout).toContain('1 game, 1 legal');
  expect((await check(game, '--rules', 'original')).stdout).toContain('1 game, 0 legal');
  expect((await check(game, '--rules', 'chess')).stderr).toContain('original, russian, brazilian, english');
});

test('a 10×10 game is declined by name, in the chosen language', async () => {
  const { stderr } = await check('[GameType "20"] 1. 32-28 *', '--lang', 'uk');
  expect(stderr).toMatch(/Партія 1: .*міжнародні 10×10/);
});

test('a file with no game fails, and control characters never reach the terminal', async () => {
  expect(await check('Dear diary')).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('no game') });
  expect((await check('[White "a\u001b[2Jb"] 1. c3-d4 *')).stdout).toContain('a [2Jb');
});

const SAMPLES = 'tests/samples/pdn';

test.for(Object.entries(JSON.parse(readFileSync(`${SAMPLES}/expected.json`, 'utf8'))))(
  '%s reads as its author meant',
  async ([name, { games }]) => {
    const encoding = name.startsWith('central') ? 'windows-1250' : undefined;
    const read = JSON.parse((await checkPdn(join(SAMPLES, name), { json: true, encoding }, 'en')).value.listing);
    expect(read).toHaveLength(games.length);
    for (const [index, { finalFen, pieces, legalPlies, result, note, ...facts }] of games.entries()) {
      const { fen, error } = read[index];
      expect(read[index]).toMatchObject(facts);
      if (finalFen ?? pieces) expect(parseFen(fen)).toEqual(parseFen(finalFen ?? `W:${pieces}`));
      expect(error ?? '').toMatch(facts.rules === null ? /seems .*Italian/ : legalPlies ? /Move 6, a1-a3/ : /^$/);
    }
  },
);

test('a guessed encoding is named, and another can be given', async () => {
  const bytes = readFileSync(`${SAMPLES}/central-european-names.pdn`);
  expect(await check(bytes)).toMatchObject({ code: 0, stderr: expect.stringMatching(/read as windows-.*--encoding/) });
  expect(await check(bytes, '--encoding', 'windows-1250')).toMatchObject({
    stdout: expect.stringContaining('Łucja Przykładowa'),
    stderr: '',
  });
  expect(await check(bytes, '--encoding', 'morse')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('morse'),
  });
});
