import { findRoute } from '#core/games/tetris/bot/routes.ts';
import type { Move } from '#core/games/tetris/bot/search.ts';
import { newFalling } from '#core/games/tetris/deal.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { type Handling, type Options, STANDARD_HANDLING } from '#core/games/tetris/options.ts';
import { cellsOf, KIND_NAMES, lowestRow, type Piece } from '#core/games/tetris/pieces.ts';
import { emptyStack, fits, raise } from '#core/games/tetris/stack.ts';
import type { Command, Event, Input, SeatIndex, State } from '#core/games/tetris/state.ts';
import { modeOf } from '#core/run/game.ts';
import { Simulation } from '#core/run/simulation.ts';

export function kindOf(name: string): number {
  return (KIND_NAMES as readonly string[]).indexOf(name);
}

/** `#` is a block; the bottom row comes last. */
export function stackOf(picture: readonly string[]) {
  const stack = emptyStack();
  for (const row of picture) {
    raise(
      stack,
      [...row].flatMap((cell, x) => (cell === '#' ? [] : [x])),
    );
  }
  return stack;
}

export function sortedCells(piece: Piece) {
  return cellsOf(piece).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

export function withHandling(handling: Partial<Handling>): Options {
  return { handling: { ...STANDARD_HANDLING, ...handling } };
}

type Run = Simulation<State, Input, Event, Options>;

/** The real rules, with ways to set up a position and to press keys. With `joined`, another seat of that run. */
export function begin(mode: string, options: Options = {}, seed = 1, seat: SeatIndex = 0, joined?: Run) {
  const run =
    joined ?? new Simulation(tetris, { mode, options: { ...modeOf(tetris, mode).defaults, ...options }, seed });
  const events: Event[] = [];
  run.onEvent = (event) => events.push(event);
  const well = run.state.wells[seat]!;
  const game = {
    run,
    well,
    events,
    press: (...commands: Command[]) => commands.map((command) => run.act([seat, command])).every(Boolean),
    tap: (key: 'left' | 'right' | 'soft', times = 1) => {
      for (let count = 0; count < times; count++) game.press(key, `${key}-up`);
    },
    wait: (ticks: number) => run.advanceTo(run.tick + ticks),
    /** Replaces the falling piece, and the stack if one is given. */
    arrange: (kind: string, where: Partial<Piece> = {}, picture?: readonly string[]) => {
      if (picture) well.stack = stackOf(picture);
      well.falling = newFalling(run.state.mode, well.stack.rows, kindOf(kind));
      well.falling.lowestRow = lowestRow(Object.assign(well.falling.piece, where));
    },
    /** Clears `rows` rows with an upright I, leaving a block below so that the well is not emptied. */
    clear: (rows: number) => {
      const full = Array(rows).fill('#########.');
      game.arrange('I', { facing: 1, x: 7, y: 10 }, [...full, '.#########']);
      game.press('drop');
    },
    /** Makes a move with the keys. */
    play: (move: Move) => {
      if (move.piece.kind !== well.falling.piece.kind) game.press('hold');
      for (const step of findRoute(well.stack.rows, well.falling, move)!) {
        if (step === 'soft') while (fits(well.stack.rows, well.falling.piece, 0, -1)) game.tap('soft');
        else if (step === 'left' || step === 'right') game.tap(step);
        else game.press(step);
      }
      game.press('drop');
    },
    lastLock: () => events.findLast((event) => event.type === 'lock')!,
  };
  return game;
}
