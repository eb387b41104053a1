import * as v from 'valibot';
import { at } from '#core/at.ts';
import type { Mode, Seat, Table } from '#core/run/game.ts';
import { wholeNumber } from '#core/whole-number.ts';
import {
  BOT_STRENGTHS,
  handlingSchema as handling,
  MAX_LEVEL,
  MAX_ORIGINAL_START,
  type Options,
  STANDARD_HANDLING,
} from './options.ts';
import type { ModeId } from './state.ts';

const BOT_RATINGS = [600, 900, 1200, 1600, 2000];

const byPoints: Table = { order: 'high', unit: 'points' };
const byTime: Table = { order: 'low', unit: 'ticks', endings: ['complete'] };
const onlyHandling: Omit<Mode<Options>, 'id'> = {
  versions: [{}],
  options: v.object({ handling }),
  defaults: { handling: STANDARD_HANDLING },
};

function rivalSeat(bot = 0): Seat {
  return bot === 0 ? { kind: 'second' } : { kind: 'computer', level: bot, rating: at(BOT_RATINGS, bot - 1) };
}

export const modes: readonly (Mode<Options> & { id: ModeId })[] = [
  {
    id: 'original',
    versions: [{}],
    options: v.object({ level: wholeNumber(1, MAX_ORIGINAL_START) }),
    defaults: { level: 1 },
    table: byPoints,
  },
  {
    id: 'marathon',
    versions: [{}],
    options: v.object({ level: wholeNumber(1, MAX_LEVEL), handling }),
    defaults: { level: 1, handling: STANDARD_HANDLING },
    table: byPoints,
  },
  { id: 'sprint', ...onlyHandling, table: byTime },
  { id: 'ultra', ...onlyHandling, table: { ...byPoints, endings: ['time-up'] } },
  { id: 'dig', ...onlyHandling, table: byTime },
  {
    id: 'versus',
    versions: [{}],
    options: v.object({ bot: wholeNumber(0, BOT_STRENGTHS), handling, secondHandling: handling }),
    defaults: { bot: 2, handling: STANDARD_HANDLING, secondHandling: STANDARD_HANDLING },
    table: { order: 'wins', unit: 'wins', endings: ['won', 'draw', 'resigned'] },
    seats: (options) => [{ kind: 'player' }, rivalSeat(options.bot)],
  },
  {
    id: 'practice',
    versions: [{}],
    options: v.object({ level: wholeNumber(0, MAX_LEVEL), drill: v.boolean(), handling }),
    defaults: { level: 0, drill: false, handling: STANDARD_HANDLING },
  },
];
