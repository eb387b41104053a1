import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { replay } from '#core/run/simulation.ts';
import { modelRun } from '#tests/support/players.ts';
import { percentile } from './bench-arcade.ts';

const TEN_MINUTES = 600 * TICKS_PER_SECOND;
const ROUNDS = 5;

/** Ten minutes of a mode, in as many games as that takes, over the time to simulate them again. */
function speedOf(player, mode) {
  const recordings = [];
  for (let left = TEN_MINUTES; left > 0; left -= recordings.at(-1).ticks) {
    recordings.push(modelRun(player, mode, left, { seed: recordings.length + 1 }).recording);
  }
  const times = Array.from({ length: ROUNDS }, () => {
    const startMs = performance.now();
    for (const recording of recordings)
      if (!replay(player.game, recording).ok) throw new Error(`${mode} does not replay`);
    return performance.now() - startMs;
  });
  return 600_000 / percentile(times, 0.5);
}

/** Each game's slowest mode. */
export function measureReplays(players) {
  return players.map((player) => ({
    name: `replay.${player.game.id}`,
    value: Math.min(...player.game.modes.map(({ id }) => speedOf(player, id))),
    unit: 'times real time',
    target: { min: 2000 },
  }));
}
