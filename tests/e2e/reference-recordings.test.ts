import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Arcade, openArcade } from './support/arcade.ts';
import { dropFile } from './support/screens.ts';

const FOLDER = join(import.meta.dirname, '../samples/recordings');

let arcade: Arcade;
beforeAll(async () => {
  arcade = await openArcade({ args: ['--player', 'Оля'], still: true, viewport: { width: 800, height: 480 } });
});
afterAll(() => arcade.close());

// The host checks the file before it is shown, so both of the shell's JavaScript engines replay it.
test.each(readdirSync(FOLDER))('%s ends in the page as it did when it was recorded', async (name) => {
  const text = readFileSync(join(FOLDER, name), 'utf8');
  const { game, mode, rules, seed, score, ending, winner } = JSON.parse(text);
  await dropFile(arcade.page, name, text);
  await arcade.page.waitForFunction(
    (wanted) => {
      const { game, mode, rules, seed } = window.igroteka.view?.recording ?? {};
      return `${[game, mode, rules, seed]}` === wanted;
    },
    `${[game, mode, rules, seed]}`,
  );
  const result = await arcade.page.evaluate(() => {
    const { view } = window.igroteka;
    view.stop();
    view.seek(view.recording.ticks);
    const { score, ending = null, winner = null } = view.status;
    return { score, ending, winner };
  });
  expect(result).toEqual({ score, ending, winner });
  expect(arcade.errors).toEqual([]);
});
