import type { Ball } from '#core/games/lines/field.ts';
import { lines } from '#core/games/lines/game.ts';
import { parseField } from '#core/games/lines/puzzles.ts';
import type { LinesEvent, LinesOptions } from '#core/games/lines/state.ts';
import { modeOf } from '#core/run/game.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { Simulation } from '#core/run/simulation.ts';

/** `cell('c2')` is the third column of the second row from the top, on a 9×9 field. */
export function cell(name: string): number {
  return (Number(name[1]) - 1) * 9 + 'abcdefghi'.indexOf(name[0]!);
}

export function balls(text: string): Ball[] {
  return text.split(' ').map((ball) => ({ cell: cell(ball), colour: Number(ball[3]) }));
}

/** A 9×9 game whose top rows are `rows`, with seedlings written as `a9=1`. */
export function position(mode: string, rows: string, seedlings = 'a9=5 e9=6 i9=7', seed = 1) {
  const game = new Simulation(lines, { mode, options: modeOf(lines, mode).defaults, seed });
  const given = rows.trim().split(/\s+/);
  const padded = Array.from({ length: 9 }, (_, row) => (given[row] ?? '').padEnd(9, '.'));
  Object.assign(game.state, parseField(padded.join(' ')), { seedlings: balls(seedlings) });
  const events: LinesEvent[] = [];
  game.onEvent = (event) => events.push(event);
  return { game, state: game.state, events, move: (from: string, to: string) => game.act([cell(from), cell(to)]) };
}

export function newRun(mode: string, seed = 1, options: LinesOptions = modeOf(lines, mode).defaults) {
  return new Runner(lines, newRecording(lines, mode, options, seed));
}

/** Eight rows with no line in any direction, and no room. */
export const CROWD = '234567234 456723456 672345672 234567234 456723456 672345672 234567234 456723456';
