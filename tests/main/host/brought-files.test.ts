import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { games } from '#core/games/registry.ts';
import { asFile } from '#tests/support/host/client.ts';
import { command } from '#tests/support/host/command.ts';
import { mangled, savedEveryWay } from '#tests/support/host/files.ts';
import { openTestHost } from '#tests/support/host/open.ts';
import { playOriginal } from '#tests/support/host/real-games.ts';

const savingGames = games.filter(({ saveFormat }) => saveFormat);

describe.each(savingGames.map((game) => [game.saveFormat.fileName, game]))('%s', (fileName, game) => {
  async function saved(name = 'Оля') {
    const host = await openTestHost();
    const playerId = await host.player(name);
    const run = await playOriginal(host, playerId, game, 2400);
    await host.ask('saveGame', { runId: run.runId, overwrite: false });
    return { host, playerId, run, bytes: readFileSync(host.path(fileName)) };
  }

  it('continues its own run, by Load and from the command line, however an editor saved it again', async () => {
    const { host, playerId, run, bytes } = await saved();
    const same = { kind: 'run', runId: run.runId };
    const text = bytes.toString();
    const ways = game.saveFormat.kind === 'text' ? savedEveryWay(text) : [['as it is', bytes]];
    for (const [how, content] of ways) {
      writeFileSync(host.path(fileName), content);
      expect(await host.ask('loadGame', { playerId, game: game.id }), how).toEqual(same);
      const { launch } = await command(host.dataDir, fileName);
      expect(await host.ask('openFile', { playerId, file: launch.file }), how).toEqual(same);
    }
    expect(await host.ask('openFile', { playerId, file: asFile(fileName.toUpperCase(), bytes) })).toEqual(same);
    expect(await run.stored()).toEqual(run.runner.recording);
  });

  it.each(['"]', '\\', "'); --", '<b>x</b>', '👨‍👩‍👧 مريم'])('survives the name %s', async (name) => {
    const { host, playerId, run } = await saved(name);
    expect(await host.ask('loadGame', { playerId, game: game.id })).toEqual({ kind: 'run', runId: run.runId });
  });

  it('is refused or loaded whole when mangled, and never harms the saved run', async () => {
    const { host, playerId, run, bytes } = await saved();
    const whole = fc.asyncProperty(mangled(bytes), async (content) => {
      const runsBefore = (await host.history(playerId)).length;
      const opened = await host.call('openFile', { playerId, file: asFile(fileName, content) });
      if (!opened.ok) {
        expect(opened.problem.code).not.toBe('internal');
        expect(await host.history(playerId)).toHaveLength(runsBefore);
      } else if (opened.value.kind === 'run') await host.resume(opened.value.runId, game);
    });
    await fc.assert(whole, { seed: 1, numRuns: 100 });
    expect((await run.stored()).inputs).toEqual(run.runner.recording.inputs);
  });
});
