import { at } from '#core/at.ts';
import type { Game, Mode, Seat } from '#core/run/game.ts';
import { LADDER, MEDALS } from './awards.ts';
import { BLACK, otherSide, type Side, WHITE } from './board.ts';
import { LEVELS } from './bot/levels.ts';
import { actInDrill, type DrillMode, startDrill, statusOfDrill } from './drill.ts';
import { type Input, inputSchema } from './input.ts';
import { lessonsMode } from './lessons/mode.ts';
import {
  againstComputer,
  levelOf,
  type Options,
  optionsSchema,
  ownSide,
  PERSON,
  TWO_PEOPLE,
  withColoursSwapped,
  withTwoPeople,
} from './options.ts';
import { saveFormat } from './pdn/save.ts';
import { DAILY_PUZZLES, puzzlesMode } from './puzzles/mode.ts';
import { RULE_SETS, type RuleSet, ruleSetOf } from './rule-sets.ts';
import type { Event, State } from './state.ts';
import { actInGame, endGame, seatInGame, startGame, statusOfGame } from './two-sides.ts';

function isAssisted({ fen, givenPlies, odds = 0, white, black }: Options): boolean {
  const computers = [white, black].filter((level) => level !== PERSON).length;
  return fen !== undefined || givenPlies !== undefined || computers === 2 || (computers === 1 && odds > 0);
}

function modeFor(rules: RuleSet): Mode<Options> {
  const seat = (options: Options, side: Side): Seat => {
    const level = levelOf(options, side);
    if (level !== PERSON) return { kind: 'computer', level, rating: at(LEVELS, level - 1).rating };
    return { kind: side === ownSide(rules, options) ? 'player' : 'second' };
  };
  return {
    id: rules.id,
    versions: [{}],
    options: optionsSchema,
    defaults: rules.id === 'original' ? TWO_PEOPLE : againstComputer(rules.first, 2),
    table: { order: 'wins', unit: 'wins' },
    seats: (options) => [seat(options, WHITE), seat(options, BLACK)],
    forTwoPeople: (options) => withTwoPeople(options, ownSide(rules, options) !== rules.first),
    alternate: withColoursSwapped,
    // The seed only varies the computer's play.
    fixed: true,
    assisted: isAssisted,
  };
}

const DRILL_MODES: readonly DrillMode<object>[] = [lessonsMode, puzzlesMode];

/** Its options are `Options` in the modes that are rule sets, and each other mode has its own. */
export const checkers: Game<State, Input, Event, object> = {
  id: 'checkers',
  modes: [...Object.values(RULE_SETS).map(modeFor), ...DRILL_MODES],
  input: inputSchema,
  medals: MEDALS,
  ladder: LADDER,
  daily: DAILY_PUZZLES,
  saveFormat: saveFormat(() => checkers),
  start(options, random, mode) {
    const tasks = DRILL_MODES.find(({ id }) => id === mode)?.tasks(options, random);
    return tasks ? startDrill(tasks) : startGame(ruleSetOf(mode), options as Options);
  },
  seatOf: (state, input) => (state.drill ? 0 : seatInGame(state, input)),
  act: (state, input, world) =>
    state.drill ? actInDrill(state, state.drill, input, world) : actInGame(state, input, world),
  tick: (state, world) => endGame(state, { ending: 'time', winner: otherSide(state.position.turn) }, world),
  status: (state) => (state.drill ? statusOfDrill(state, state.drill) : statusOfGame(state)),
  /** Of two people at one machine, it is the one to move who resigns. */
  giveUp: ({ position }, seat = position.turn) => ({ kind: 'resign', side: seat === WHITE ? WHITE : BLACK }),
  turn: (state) => state.peoplesMoves,
};
