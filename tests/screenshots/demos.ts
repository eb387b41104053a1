import { writeFileSync } from 'node:fs';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { modelRun, players } from '../support/players.ts';

const DEMO_SECONDS = 60;

export function makeDemos(wanted) {
  for (const player of players.filter(({ game }) => wanted(game.id))) {
    const { mode, options, seed, seconds = 20 } = player.showcase;
    const fromTick = Math.round(seconds * TICKS_PER_SECOND);
    const { recording } = modelRun(player, mode, fromTick + DEMO_SECONDS * TICKS_PER_SECOND, { options, seed });
    writeFileSync(`assets/demos/${player.game.id}.json`, `${JSON.stringify({ fromTick, recording })}\n`);
  }
}
