import { STRENGTHS, sightOf, chooseMoves } from '../../../src-core/games/tetris/bot/bot.ts';
import { Pilot } from '../../../src-core/games/tetris/bot/pilot.ts';
import { INSTANT_SOFT_DROP, type Options } from '../../../src-core/games/tetris/options.ts';
import { COMMANDS, type Event, type Input, type State } from '../../../src-core/games/tetris/state.ts';
import type { Random } from '../../../src-core/run/random.ts';
import type { Runner } from '../../../src-core/run/runner.ts';

export function sampleOptions(mode: string, random: Random): Options {
  const someHandling = () => ({
    dasMs: random.pick([0, 60, 167, 333]),
    arrMs: random.pick([0, 5, 33, 250]),
    softDrop: random.pick([2, 20, INSTANT_SOFT_DROP]),
  });
  if (mode === 'original') return { level: 1 + random.below(10) };
  const handling = someHandling();
  if (mode === 'marathon') return { level: 1 + random.below(20), handling };
  if (mode === 'versus') return { bot: random.below(6), handling, secondHandling: someHandling() };
  if (mode === 'practice') return { level: random.below(21), drill: random.below(2) === 0, handling };
  return { handling };
}

export function randomInput(state: State, random: Random): Input {
  if (random.below(30) === 0) return 'release';
  const second = random.below(state.wells.length === 2 ? 2 : 20) === 0;
  return [second ? 1 : 0, random.pick(COMMANDS)];
}

export interface Player {
  strength: number;
  pieceTicks?: number;
  keyTicks?: number;
}

/** Lets a bot play each seat through the keys, until the run is over or `enough`. */
export function playWithBots(runner: Runner<State, Input, Event, Options>, players: Player[], enough: () => boolean) {
  const pilots: Pilot[] = [];
  while (runner.status.phase !== 'over' && !enough()) {
    for (const well of runner.state.wells) {
      const player = players[well.seat]!;
      if (pilots[well.seat]?.pieceNumber !== well.tally.pieces) {
        pilots[well.seat] = new Pilot(well, runner.tick, { ...STRENGTHS[player.strength - 1]!, ...player });
        pilots[well.seat]!.follow(chooseMoves({ sight: sightOf(runner.state, well), strength: player.strength }));
      }
      for (const command of pilots[well.seat]!.commands(well, runner.tick)) runner.act([well.seat, command]);
    }
    runner.advanceTo(runner.tick + 1);
  }
}

export function playWell(runner: Runner<State, Input, Event, Options>, ticks: number): void {
  const { mode, drill } = runner.state;
  const strength = drill || ['original', 'sprint', 'dig'].includes(mode) ? 2 : 4;
  const player = { strength, pieceTicks: mode === 'original' ? 110 : 80, keyTicks: 8 };
  playWithBots(runner, [player, { ...player, pieceTicks: 90 }], () => runner.tick >= ticks);
}

export const showcase = {
  mode: 'marathon',
  options: { level: 4, handling: { dasMs: 167, arrMs: 33, softDrop: 30 } },
  seed: 7,
};
