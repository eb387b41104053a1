import { openHost } from '#main/host/host.ts';
import { Client } from './host/client.ts';

/** Opens a data folder as the app would, and lets `fill` store players and runs in it. */
export async function furnish(dataDir, fill) {
  const host = await openHost({ dataDir, launch: { problems: [] }, shell: {} });
  const client = new Client(host.call);
  /** Stores a runner's game for a player: finished if it is over or `ended`, and else waiting, even with no move. */
  const keep = async (name, runner, { ended = false, ...setup } = {}) => {
    const run = await client.start(await client.player(name), {
      game: runner.game,
      recording: runner.recordingSoFar(),
      ...setup,
    });
    if (ended) run.runner.act(run.runner.game.giveUp(run.runner.state));
    await (run.runner.status.phase === 'over'
      ? run.finish()
      : client.ask('saveRun', { ...run.changes(), moved: true }));
    return run.runId;
  };
  try {
    return await fill({ client, keep });
  } finally {
    await host.close();
  }
}
