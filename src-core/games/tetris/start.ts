import { MAX_SEED, type Random } from '#core/run/random.ts';
import { newFalling, startingPieces } from './deal.ts';
import { dealDrill } from './drills/dealing.ts';
import { otherGap } from './garbage.ts';
import { lower } from './motion.ts';
import { type Handling, INSTANT_SOFT_DROP, type Options, STANDARD_HANDLING } from './options.ts';
import { rowsPerTick, TWENTY_G } from './pace.ts';
import { EMPTY_POSITION } from './position.ts';
import { type ModeId, rulesOf, type Version } from './rules.ts';
import { ALL_ROWS, raise, WIDTH } from './stack.ts';
import type { SeatIndex, State, Tally, Well } from './state.ts';

/** Settings that a person may choose too. */
const BOT_HANDLING: Handling = { ...STANDARD_HANDLING, softDrop: INSTANT_SOFT_DROP };
/** A longer Dig is topped up from below. */
const DIG_ROWS_IN_WELL = 10;

function emptyTally(): Tally {
  return {
    pieces: 0,
    mousePieces: 0,
    keys: 0,
    rows: 0,
    attack: 0,
    faults: 0,
    clears: [0, 0, 0, 0],
    spins: 0,
    minis: 0,
    perfects: 0,
    bestCombo: 0,
    bestChain: 0,
  };
}

function addRubble({ mode, rules }: Omit<State, 'wells'>, well: Well, random: Random): void {
  if (mode === 'original') {
    const columns = Array.from({ length: WIDTH }, (_, x) => x);
    for (let row = 1; row < well.level; row++) raise(well.stack, random.shuffle(columns).slice(0, 3 + random.below(3)));
  } else if (mode === 'dig') {
    well.lastGap = random.below(WIDTH);
    well.buriedRows = rules.goalRows - DIG_ROWS_IN_WELL;
    for (let row = 0; row < DIG_ROWS_IN_WELL; row++) {
      well.lastGap = otherGap(well.lastGap, random);
      raise(well.stack, [well.lastGap]);
    }
  }
}

function newWell(game: Omit<State, 'wells'>, seat: SeatIndex, handling: Handling, handicap: number): Well {
  const { mode, rules, origin } = game;
  const { kind, ...pieces } = startingPieces(game);
  const well: Well = {
    ...pieces,
    seat,
    handling: { ...handling },
    falling: newFalling(mode, pieces.stack.rows, kind),
    down: { left: false, right: false, soft: false },
    direction: 0,
    repeatIn: 0,
    dropFrom: 0,
    level: rules.startLevel,
    rowsPerTick: rowsPerTick(mode, rules.startLevel),
    score: 0,
    garbage: [],
    gapWord: MAX_SEED - origin.dealWord,
    lastGap: origin.dealWord % WIDTH,
    buriedRows: 0,
    handicap: Math.max(0, handicap),
    unsentParts: 0,
    goalTicks: [],
    tally: emptyTally(),
    out: false,
  };
  if (well.rowsPerTick >= TWENTY_G) lower(well, ALL_ROWS);
  return well;
}

export function start(options: Options, random: Random, modeId: string, version: Version): State {
  const mode = modeId as ModeId;
  const { bot = 0, handicap = 0, handling = STANDARD_HANDLING, secondHandling = STANDARD_HANDLING } = options;
  const dealWord = random.below(MAX_SEED);
  const drill = options.drillId === undefined ? undefined : dealDrill(options.drillId, random);
  const game = {
    mode,
    rules: rulesOf(mode, options, version),
    bot,
    origin: { position: drill?.position ?? options.position ?? EMPTY_POSITION, dealWord },
    goal: drill?.goal ?? null,
    setUps: 0,
    ticks: 0,
    ending: null,
    winner: null,
  };
  const first = newWell(game, 0, mode === 'original' ? STANDARD_HANDLING : handling, -handicap);
  addRubble(game, first, random);
  if (mode !== 'versus') return { ...game, wells: [first] };
  return { ...game, wells: [first, newWell(game, 1, bot > 0 ? BOT_HANDLING : secondHandling, handicap)] };
}
