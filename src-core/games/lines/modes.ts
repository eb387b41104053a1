import * as v from 'valibot';
import { at } from '#core/at.ts';
import { type Mode, TICKS_PER_SECOND } from '#core/run/game.ts';
import { wholeNumber } from '#core/whole-number.ts';
import { LEVELS } from './bot/levels.ts';
import { COLOURS, EMPTY } from './field.ts';
import { PUZZLES } from './puzzles.ts';
import { type DuelRules, type LinesInput, type LinesOptions, NEW_BALLS, type Position, type Rules } from './state.ts';

export const STANDARD_SIZE = 9;
export const FIELD_SIZES = [7, STANDARD_SIZE, 13] as const;
export const BLITZ_TICKS = 3 * 60 * TICKS_PER_SECOND;
/** The most that the header of data.dat can hold: a signed 32-bit score, and a byte of hours. */
export const MAX_SCORE = 0x7fffffff;
export const MAX_SECONDS = 256 * 3600 - 1;

const cellOn = (size: number) => wholeNumber(0, size * size - 1);
const anyCell = cellOn(Math.max(...FIELD_SIZES));

const position = v.pipe(
  v.strictObject({
    cells: v.pipe(v.array(wholeNumber(EMPTY, COLOURS)), v.length(STANDARD_SIZE * STANDARD_SIZE), v.includes(EMPTY)),
    seedlings: v.pipe(
      v.array(v.strictObject({ cell: cellOn(STANDARD_SIZE), colour: wholeNumber(1, COLOURS) })),
      v.maxLength(NEW_BALLS),
    ),
    score: wholeNumber(0, MAX_SCORE),
    seconds: wholeNumber(0, MAX_SECONDS),
  }),
  v.check(({ cells, seedlings }) => {
    const freeCells = new Set(seedlings.map(({ cell }) => cell).filter((cell) => cells[cell] === EMPTY));
    return freeCells.size === seedlings.length;
  }),
);

const input: v.GenericSchema<unknown, LinesInput> = v.union([
  v.strictTuple([anyCell, anyCell]),
  v.literal('end'),
  v.strictObject({ resign: v.picklist([0, 1]) }),
]);
const byPoints = { order: 'high', unit: 'points' } as const;

export interface ModeRules {
  duel?: DuelRules;
}

const modes: readonly Mode<LinesOptions, ModeRules>[] = [
  {
    id: 'original',
    versions: [{}],
    options: v.strictObject({ position: v.optional(position) }),
    defaults: {},
    table: byPoints,
    assisted: (options) => options.position !== undefined,
  },
  {
    id: 'classic',
    versions: [{}],
    options: v.strictObject({ size: v.picklist(FIELD_SIZES) }),
    defaults: { size: STANDARD_SIZE },
    table: byPoints,
    variants: { all: FIELD_SIZES.map((size) => `${size}x${size}`), of: ({ size }) => `${size}x${size}` },
  },
  {
    id: 'duel',
    versions: [{ duel: { forLine: 1, forExtraBall: 2, forStreak: 2, mostWaiting: 9, dealsPerExtraBall: 18 } }],
    options: v.strictObject({ bot: wholeNumber(0, LEVELS.length), first: wholeNumber(0, 1) }),
    defaults: { bot: 1, first: 0 },
    table: { order: 'wins', unit: 'wins', endings: ['filled', 'resigned'] },
    seats: ({ bot }) => [
      { kind: 'player' },
      bot ? { kind: 'computer', level: bot, rating: at(LEVELS, bot - 1).rating } : { kind: 'second' },
    ],
    forTwoPeople: (options) => ({ ...options, bot: 0 }),
    alternate: (options) => ({ ...options, first: options.first ? 0 : 1 }),
  },
  {
    id: 'blitz',
    versions: [{}],
    options: v.strictObject({}),
    defaults: {},
    table: { ...byPoints, endings: ['time', 'full'] },
  },
  {
    id: 'puzzles',
    versions: [{}],
    options: v.strictObject({ puzzle: wholeNumber(1, PUZZLES.length) }),
    defaults: { puzzle: 1 },
    table: { order: 'low', unit: 'moves', endings: ['solved'] },
    variants: { all: PUZZLES.map((_, index) => `${index + 1}`), of: ({ puzzle }) => `${puzzle}` },
    fixed: true,
    puzzle: true,
  },
];

/** The part of the game that says which recordings are well formed. */
export const linesSchema = { id: 'lines', modes, input };

const ORIGINAL: Rules = { colours: COLOURS, diagonals: false, newBalls: 'always', scoring: 'each-ball' };
const CLASSIC: Rules = { colours: COLOURS, diagonals: true, newBalls: 'unless-cleared', scoring: 'by-length' };

export function setUp(mode: string, options: LinesOptions): { rules: Rules; position: Position } {
  const size = options.size ?? STANDARD_SIZE;
  const bare = { cells: new Array<number>(size * size).fill(EMPTY), seedlings: [], score: 0, seconds: 0 };
  if (mode === 'original') return { rules: ORIGINAL, position: options.position ?? bare };
  if (mode === 'blitz') return { rules: { ...CLASSIC, limitTicks: BLITZ_TICKS }, position: bare };
  if (options.puzzle === undefined) {
    return { rules: { ...CLASSIC, colours: size < STANDARD_SIZE ? 5 : COLOURS }, position: bare };
  }
  const { par, cells } = at(PUZZLES, options.puzzle - 1);
  return { rules: { ...CLASSIC, newBalls: 'never', par }, position: { ...bare, cells: [...cells] } };
}
