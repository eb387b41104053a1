import { countBits } from '#core/bits.ts';
import { attack } from '#core/games/tetris/bot/attack.ts';
import { chooseMoves, STRENGTHS, sightOf } from '#core/games/tetris/bot/bot.ts';
import { Pilot } from '#core/games/tetris/bot/pilot.ts';
import { search } from '#core/games/tetris/bot/search.ts';
import type { Style } from '#core/games/tetris/bot/style.ts';
import { DRILL_IDS } from '#core/games/tetris/drills/catalogue.ts';
import { solve } from '#core/games/tetris/drills/solver.ts';
import {
  BOT_SPEEDS,
  DIG_ROWS,
  INSTANT_SOFT_DROP,
  type Options,
  SPRINT_ROWS,
  STANDARD_HANDLING,
} from '#core/games/tetris/options.ts';
import { COMMANDS, type Event, type Input, type State } from '#core/games/tetris/state.ts';
import type { Random } from '#core/run/random.ts';
import type { Runner } from '#core/run/runner.ts';

export function sampleOptions(mode: string, random: Random): Options {
  const someHandling = () => ({
    dasMs: random.pick([0, 60, 167, 333]),
    arrMs: random.pick([0, 5, 33, 250]),
    softDrop: random.pick([2, 20, INSTANT_SOFT_DROP]),
  });
  if (mode === 'original') return { level: 1 + random.below(10) };
  const handling = someHandling();
  if (mode === 'marathon') return { level: 1 + random.below(20), handling };
  if (mode === 'sprint' || mode === 'dig')
    return { rows: random.pick(mode === 'dig' ? DIG_ROWS : SPRINT_ROWS), handling };
  if (mode === 'drills') return { drillId: random.pick(DRILL_IDS), handling };
  if (mode === 'versus') {
    const bot = { bot: random.below(6), speed: random.pick([0, ...BOT_SPEEDS]) };
    return { ...bot, handicap: random.below(7) - 3, handling, secondHandling: someHandling() };
  }
  if (mode === 'custom') {
    const aids = { previews: random.below(6), hold: random.below(2) === 0 };
    const goal = { rows: random.pick([0, 10]), minutes: random.pick([0, 1]) };
    return { level: random.below(21), ...aids, garbageSeconds: random.below(4), ...goal, handling };
  }
  if (mode === 'practice') return { level: random.below(21), drill: random.below(2) === 0, handling };
  return { handling };
}

const SET_UP = { field: ['XXXX......', 'XXXXXXXXXX', 'JJJ...SSZZ'], queue: 'TI', hold: 'O' };

export function randomInput(state: State, random: Random): Input {
  if (random.below(30) === 0) return 'release';
  if (random.below(60) === 0) return [0, random.pick(['retry', SET_UP] as const)];
  const second = random.below(state.wells.length === 2 ? 2 : 20) === 0;
  return [second ? 1 : 0, random.pick(COMMANDS)];
}

export interface Player {
  strength: number;
  pieceTicks?: number;
  keyTicks?: number;
  /** In place of the strength's own. */
  style?: Style;
}

/** Lets a bot play each seat through the keys, until the run is over or `enough`. */
export function playWithBots(runner: Runner<State, Input, Event, Options>, players: Player[], enough: () => boolean) {
  const pilots: Pilot[] = [];
  while (runner.status.phase !== 'over' && !enough()) {
    for (const well of runner.state.wells) {
      const player = players[well.seat]!;
      if (pilots[well.seat]?.pieceNumber !== well.tally.pieces) {
        const { strength, ...changes } = player;
        const bot = { ...STRENGTHS[strength - 1]!, ...changes };
        const sight = sightOf(runner.state, well);
        pilots[well.seat] = new Pilot(well, runner.tick, bot);
        const { goal } = runner.state;
        const solution = goal && typeof goal === 'object' ? solve(sight, goal)?.slice(0, 1) : undefined;
        pilots[well.seat]!.follow(solution ?? (changes.style ? search(sight, bot) : chooseMoves({ sight, strength })));
      }
      for (const command of pilots[well.seat]!.commands(well, runner.tick)) runner.act([well.seat, command]);
    }
    runner.advanceTo(runner.tick + 1);
  }
}

const SHOWY_BLOCKS = 75;

/** The bot keeps its well nearly empty. A person builds it up, which also makes the better picture. */
const showy: Style = {
  ...attack,
  outlook(columns, context) {
    const blocks = columns.reduce((sum, column) => sum + countBits(column), 0);
    return attack.outlook(columns, { ...context, ceiling: 22 }) + 25 * Math.min(blocks, SHOWY_BLOCKS);
  },
};

export function playWell(runner: Runner<State, Input, Event, Options>, ticks: number): void {
  const { mode, rules } = runner.state;
  const tidy = rules.finesseDrill || ['original', 'sprint', 'dig', 'survival'].includes(mode);
  const player: Player = { strength: tidy ? 2 : 4, pieceTicks: mode === 'original' ? 110 : 80, keyTicks: 8 };
  const first = tidy || mode === 'versus' ? player : { ...player, style: showy };
  playWithBots(runner, [first, { ...player, strength: 3, pieceTicks: 70 }], () => runner.tick >= ticks);
}

const handling = STANDARD_HANDLING;

export const showcase = { mode: 'marathon', options: { level: 8, handling }, seed: 2, seconds: 35.15 };

export const pictures = {
  original: { options: { level: 7 }, seed: 2, seconds: 17.55 },
  marathon: { options: { level: 9, handling }, seed: 2, seconds: 53.45 },
  sprint: { seconds: 60.8 },
  ultra: { seed: 3, seconds: 44.75 },
  dig: { seconds: 6 },
  survival: { seconds: 85.2 },
  drills: { options: { drillId: 'dt-left', handling }, seconds: 7.3 },
  custom: {
    options: { level: 5, previews: 2, hold: false, garbageSeconds: 6, rows: 100, minutes: 0, handling },
    seconds: 31,
  },
  versus: { seed: 2, seconds: 48.95 },
  practice: { seed: 4, seconds: 32.35 },
};
