import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Arcade, openArcade } from './support/arcade.ts';

const FOLDER = join(import.meta.dirname, '../samples/recordings');

let arcade: Arcade;
beforeAll(async () => {
  arcade = await openArcade({ args: ['--player', 'Оля'], viewport: { width: 1024, height: 600 } });
});
afterAll(() => arcade.close());

// The host checks the file before it is shown, so both of the shell's JavaScript engines replay it.
test.each(readdirSync(FOLDER))('%s ends in the page as it did when it was recorded', async (name) => {
  const { game, mode, seed, score, ending, winner } = JSON.parse(readFileSync(join(FOLDER, name), 'utf8'));
  expect(await arcade.cli([join(FOLDER, name)])).toMatchObject({ code: 0 });
  await arcade.page.waitForFunction(
    (wanted) => {
      const { game, mode, seed } = window.igroteka.view?.recording ?? {};
      return `${[game, mode, seed]}` === wanted;
    },
    `${[game, mode, seed]}`,
  );
  const result = await arcade.page.evaluate(() => {
    const { view } = window.igroteka;
    view.seek(view.recording.ticks);
    const { score, ending = null, winner = null } = view.status;
    return { score, ending, winner };
  });
  expect(result).toEqual({ score, ending, winner });
  expect(arcade.errors).toEqual([]);
});
