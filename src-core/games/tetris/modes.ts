import * as v from 'valibot';
import { at } from '#core/at.ts';
import type { Mode, Seat, Table } from '#core/run/game.ts';
import { wholeNumber } from '#core/whole-number.ts';
import { DRILL_IDS } from './drills/catalogue.ts';
import {
  BOT_OWN_SPEEDS,
  BOT_SPEEDS,
  BOT_STRENGTHS,
  customRulesSchema,
  DIG_ROWS,
  HANDICAP_STEPS,
  handlingSchema as handling,
  MAX_LEVEL,
  MAX_ORIGINAL_START,
  type Options,
  SPRINT_ROWS,
  STANDARD_HANDLING,
  USUAL_DIG_ROWS,
  USUAL_PREVIEWS,
  USUAL_SPRINT_ROWS,
} from './options.ts';
import { positionSchema } from './position.ts';
import { FIRST_VERSION, type ModeId, SECOND_VERSION, type Version } from './rules.ts';

type TetrisMode = Mode<Options, Version> & { id: ModeId };

/** By strength, each at its own speed. */
const BOT_RATINGS = [600, 900, 1200, 1600, 2000];
const RATING_PER_SPEED_STEP = 150;
const RATING_PER_HANDICAP_STEP = 150;

const byPoints: Table = { order: 'high', unit: 'points' };
const bothVersions = [FIRST_VERSION, SECOND_VERSION] as const;

function rivalSeat({ bot = 0, speed = 0, handicap = 0 }: Options): Seat {
  if (bot === 0) return { kind: 'second' };
  const own = at(BOT_OWN_SPEEDS, bot - 1);
  const steps = BOT_SPEEDS.indexOf(speed || own) - BOT_SPEEDS.indexOf(own);
  const rating = at(BOT_RATINGS, bot - 1) + steps * RATING_PER_SPEED_STEP - handicap * RATING_PER_HANDICAP_STEP;
  return { kind: 'computer', level: bot, rating };
}

/** Options of 0.1.0 have no `rows`, and its results are in the table with the empty name. */
function race(id: ModeId, lengths: readonly number[], usual: number): TetrisMode {
  const nameOf = (rows: number) => (rows === usual ? '' : String(rows));
  return {
    id,
    versions: bothVersions,
    options: v.object({ rows: v.exactOptional(v.picklist(lengths)), handling }),
    defaults: { rows: usual, handling: STANDARD_HANDLING },
    table: { order: 'low', unit: 'ticks', endings: ['complete'] },
    variants: { all: lengths.map(nameOf), of: ({ rows = usual }) => nameOf(rows) },
  };
}

export const modes: readonly TetrisMode[] = [
  {
    id: 'original',
    versions: [FIRST_VERSION],
    options: v.object({ level: wholeNumber(1, MAX_ORIGINAL_START) }),
    defaults: { level: 1 },
    table: byPoints,
  },
  {
    id: 'marathon',
    versions: bothVersions,
    options: v.object({ level: wholeNumber(1, MAX_LEVEL), handling }),
    defaults: { level: 1, handling: STANDARD_HANDLING },
    table: byPoints,
  },
  race('sprint', SPRINT_ROWS, USUAL_SPRINT_ROWS),
  {
    id: 'ultra',
    versions: bothVersions,
    options: v.object({ handling }),
    defaults: { handling: STANDARD_HANDLING },
    table: { ...byPoints, endings: ['time-up'] },
  },
  race('dig', DIG_ROWS, USUAL_DIG_ROWS),
  {
    id: 'survival',
    versions: [SECOND_VERSION],
    options: v.object({ handling }),
    defaults: { handling: STANDARD_HANDLING },
    table: { order: 'high', unit: 'ticks' },
  },
  {
    id: 'versus',
    versions: bothVersions,
    options: v.object({
      bot: wholeNumber(0, BOT_STRENGTHS),
      speed: v.exactOptional(v.picklist([0, ...BOT_SPEEDS])),
      handicap: v.exactOptional(wholeNumber(1 - HANDICAP_STEPS, HANDICAP_STEPS - 1)),
      handling,
      secondHandling: handling,
    }),
    defaults: { bot: 2, speed: 0, handicap: 0, handling: STANDARD_HANDLING, secondHandling: STANDARD_HANDLING },
    table: { order: 'wins', unit: 'wins', endings: ['won', 'draw', 'resigned'] },
    seats: (options) => [{ kind: 'player' }, rivalSeat(options)],
    forTwoPeople: (options, theirs) => ({ ...options, bot: 0, secondHandling: theirs.handling ?? STANDARD_HANDLING }),
  },
  {
    id: 'drills',
    versions: [SECOND_VERSION],
    options: v.object({ drillId: v.picklist(DRILL_IDS), handling }),
    defaults: { drillId: at(DRILL_IDS, 0), handling: STANDARD_HANDLING },
    variants: { all: DRILL_IDS, of: ({ drillId = '' }) => drillId },
  },
  {
    id: 'practice',
    versions: bothVersions,
    options: v.object({
      level: wholeNumber(0, MAX_LEVEL),
      drill: v.boolean(),
      position: v.exactOptional(positionSchema),
      handling,
    }),
    defaults: { level: 0, drill: false, handling: STANDARD_HANDLING },
  },
  {
    id: 'custom',
    versions: [SECOND_VERSION],
    options: v.object({ ...customRulesSchema.entries, handling }),
    defaults: {
      level: 3,
      previews: USUAL_PREVIEWS,
      hold: true,
      garbageSeconds: 0,
      rows: 0,
      minutes: 0,
      handling: STANDARD_HANDLING,
    },
  },
];
