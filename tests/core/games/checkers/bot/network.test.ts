import { expect, test } from 'vitest';
import { BLACK, WHITE } from '#core/games/checkers/board.ts';
import { turnRound } from '#core/games/checkers/bot/endings/square-sets.ts';
import { loadNetwork, PLAIN_KERNEL, RELAXED_KERNEL, weightsFile } from '#core/games/checkers/bot/network.ts';
import { Search } from '#core/games/checkers/bot/search.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { Random } from '#core/run/random.ts';
import { compileKernel } from '#scripts/checkers/compile.ts';
import { readEngineFile } from '#scripts/checkers/engine-files.ts';
import { playGame } from '#scripts/checkers/self-play.ts';
import { Trainer } from '#scripts/checkers/trainer.ts';

const random = new Random(1);
const search = new Search(RULE_SETS.russian, loadNetwork(readEngineFile, 'russian'));
search.forget(12);
const words = Int32Array.from(Array.from({ length: 100 }, () => playGame(search, 50, 0.5, random)).flat());
const samples = Array.from({ length: words.length / 4 }, (_, index) => words.subarray(4 * index, 4 * index + 4));
const scores = (evaluate, some) => some.map(([own, enemy, kings, last]) => evaluate(own, enemy, kings, last & 1));

test('the kernel that ships is the one in the source', async () => {
  expect(Buffer.from(await compileKernel('evaluate', ['simd', 'relaxed-simd']))).toEqual(
    readEngineFile(RELAXED_KERNEL),
  );
});

test('a score is the same without relaxed SIMD, in any order of asking, and for either colour', () => {
  const expected = scores(loadNetwork(readEngineFile, 'russian'), samples);
  const unreadable = (name) =>
    name === RELAXED_KERNEL ? readEngineFile(PLAIN_KERNEL).subarray(1) : readEngineFile(name);
  expect(scores(loadNetwork(unreadable, 'russian'), samples.toReversed())).toEqual(expected.toReversed());
  const turned = samples.map((each) => [...each.subarray(0, 3).map(turnRound), each[3] & 1 ? WHITE : BLACK]);
  expect(scores(loadNetwork(readEngineFile, 'russian'), turned)).toEqual(expected);
});

test('the trainer learns, and the weights that it writes score as it does', async () => {
  const trainer = new Trainer(await compileKernel('train', ['simd', 'relaxed-simd']), random);
  const before = trainer.errorOn(words);
  trainer.fit(words, 200_000, 0.005);
  expect(trainer.errorOn(words)).toBeLessThan(before / 10);
  const read = (name) => (name === weightsFile('russian') ? trainer.weights() : readEngineFile(name));
  const errors = scores(loadNetwork(read, 'russian'), samples).map(
    (score, index) => (1 / (1 + Math.exp(-score / 50)) - (samples[index][3] >> 1) / 65535) ** 2,
  );
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(before / 10);
});
