import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { furnish } from '#tests/support/furnish.ts';
import { limitFileSize } from '#tests/support/host/files.ts';
import { openArcade } from '../support/arcade.ts';
import { PLAYER, playedFor } from '../support/furnished.ts';
import { closedAfterTest, testFolder } from '../support/scratch.ts';
import { continueGame, dropFile, exitGame, peek } from '../support/screens.ts';
import { endShortGame, listed, playABit, SHORT_GAME } from '../support/short-game.ts';

test.runIf(process.platform === 'linux')(
  'on a full disk play goes on under a notice, and the result is stored later',
  async () => {
    const arcade = await closedAfterTest(openArcade({ args: SHORT_GAME, shell: 'browser' }));
    const { pid } = arcade.session.host.child;
    const notice = arcade.page.getByText('Saving has stopped: the disk is full');
    limitFileSize(pid, 0);
    await playABit(arcade.page);
    // The host has none of this run's moves, so Continue must take it from the window's memory.
    const { inputs } = (await peek(arcade.page)).recording;
    await exitGame(arcade.page);
    await continueGame(arcade.page, 'tetris');
    expect((await peek(arcade.page)).recording.inputs).toEqual(inputs);
    await endShortGame(arcade.page);
    await notice.waitFor();
    expect(await listed(arcade, 'scores')).toEqual([]);

    limitFileSize(pid, 'unlimited');
    await notice.waitFor({ state: 'hidden' });
    const { score } = (await peek(arcade.page)).status;
    await expect.poll(() => listed(arcade, 'scores')).toMatchObject([{ player: PLAYER, score }]);
    expect(arcade.errors).toEqual([]);
  },
);

test('a player is told in their language of a damaged database and of a bad argument', async () => {
  const dataDir = testFolder();
  await furnish(dataDir, ({ keep }) => keep(PLAYER, playedFor('tetris', 6), { ended: true }));
  writeFileSync(join(dataDir, 'igroteka.db'), 'ruined');
  // The browser shell's tests start it with --no-open, which refuses a bad argument outright.
  const arcade = await closedAfterTest(
    openArcade({ dataDir, args: ['--lang', 'uk', '--play', 'chess'], shell: 'stand-in' }),
  );
  await arcade.page.getByText(/відновлено з другої копії.*damaged-/).waitFor();
  await arcade.page.keyboard.press('Enter');
  await arcade.page.getByText('Гри «chess» немає').waitFor();
  expect(await listed(arcade, 'scores')).toMatchObject([{ player: PLAYER }]);
});

test('save.txt opens from the command line, and data.dat by a drop', async () => {
  const folder = testFolder();
  const played = { checkers: playedFor('checkers', 20), lines: playedFor('lines', 20) };
  await furnish(folder, async ({ client, keep }) => {
    for (const runner of Object.values(played))
      await client.ask('saveGame', { runId: await keep('Ігор', runner), overwrite: true });
  });
  const path = join(folder, 'Партія.TXT');
  writeFileSync(
    path,
    iconv.encode(readFileSync(join(folder, 'save.txt'), 'utf8').replaceAll('\n', '\r\n'), 'windows-1251'),
  );

  const { page, errors } = await closedAfterTest(openArcade({ args: ['--player', PLAYER, path] }));
  const shown = async () => {
    await page.waitForFunction(() => window.igroteka.view?.purpose === 'play');
    const { recording, assisted } = await peek(page);
    return { inputs: recording.inputs, assisted };
  };
  await expect.poll(shown).toEqual({ inputs: played.checkers.recording.inputs, assisted: true });
  await dropFile(page, 'data.dat', readFileSync(join(folder, 'data.dat')));
  await expect.poll(shown).toEqual({ inputs: played.lines.recording.inputs, assisted: true });
  expect(errors).toEqual([]);
});
