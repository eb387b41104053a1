import { expect, it } from 'vitest';
import { tetris } from '#core/games/tetris/game.ts';
import { modeOf, TICKS_PER_SECOND } from '#core/run/game.ts';
import { playWell } from '#tests/support/games/tetris.ts';
import { openTestHost, tamper } from '#tests/support/host/open.ts';
import { giveUp } from '#tests/support/host/real-games.ts';

it('a game’s measures are averaged by week, from the player’s own unassisted runs', async () => {
  const host = await openTestHost();
  const playerId = await host.player('Ann');
  const play = async (date, seconds, setup = {}) => {
    const run = await host.start(playerId, {
      game: tetris,
      mode: 'ultra',
      options: modeOf(tetris, 'ultra').defaults,
      ...setup,
    });
    playWell(run.runner, seconds * TICKS_PER_SECOND);
    await giveUp(run);
    tamper(host.path('igroteka.db'), `UPDATE runs SET date = '${date}T12:00:00.000Z' WHERE id = '${run.runId}'`);
    return run.runner.state.wells[0].tally.pieces / seconds;
  };
  const paces = [await play('2026-03-03', 19), await play('2026-03-07', 16), await play('2026-03-10', 17)];
  await play('2026-03-17', 19, { assisted: true });
  await play('2026-03-24', 2);

  const weeks = await host.ask('measures', { playerId, game: 'tetris', mode: 'ultra' });
  expect(weeks.map(({ name }) => name).slice(0, 3)).toEqual(['pace', 'attackRate', 'finesse']);
  expect(weeks.filter(({ name }) => name === 'pace')).toEqual([
    { name: 'pace', week: '2026-03-02', mean: expect.closeTo((paces[0] + paces[1]) / 2) },
    { name: 'pace', week: '2026-03-09', mean: expect.closeTo(paces[2]) },
  ]);
  expect(await host.ask('measures', { playerId: await host.player('Bob'), game: 'tetris', mode: 'ultra' })).toEqual([]);
});
