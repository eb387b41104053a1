import * as v from 'valibot';
import { ok, refuse } from '#core/result.ts';
import type { Game, Mode, Seat } from '#core/run/game.ts';

interface Options {
  track?: string;
  opponent?: 'second' | 'computer';
  /** The seat of the run's owner. */
  side?: number;
  headStart?: number;
}

interface State {
  mode: string;
  total: number;
  ending?: string;
  winner?: number;
}

const ENDINGS = ['done', 'quit', 'first-wins', 'second-wins', 'draw'] as const;
const TIME_LIMIT_TICKS = 1000;
const COMPUTER_RATING = 1400;

const options = v.strictObject({
  track: v.optional(v.picklist(['short', 'long'])),
  opponent: v.optional(v.picklist(['second', 'computer'])),
  side: v.optional(v.picklist([0, 1])),
  headStart: v.optional(v.number()),
});

function mode(id: string, rest: Partial<Mode<Options>>): Mode<Options> {
  return { id, versions: [{}], options, defaults: {}, assisted: ({ headStart }) => headStart !== undefined, ...rest };
}

function seats({ opponent, side }: Options): [Seat, Seat] {
  const other: Seat =
    opponent === 'computer' ? { kind: 'computer', level: 2, rating: COMPUTER_RATING } : { kind: 'second' };
  return side === 1 ? [other, { kind: 'player' }] : [{ kind: 'player' }, other];
}

/** The smallest game that has every feature the host knows of. A number adds to the score; a word ends the game. */
export const tally: Game<State, number | (typeof ENDINGS)[number], never, Options> = {
  id: 'tally',
  modes: [
    mode('original', { table: { order: 'high', unit: 'points' } }),
    mode('sprint', {
      table: { order: 'low', unit: 'ticks', endings: ['done'] },
      puzzle: true,
      variants: { all: ['short', 'long'], of: ({ track }) => track ?? 'short' },
    }),
    mode('duel', { table: { order: 'wins', unit: 'wins' }, seats }),
    mode('timed', { table: { order: 'high', unit: 'points' } }),
    mode('endless', {}),
  ],
  input: v.union([v.pipe(v.number(), v.integer()), v.picklist(ENDINGS)]),
  ladder: [],
  medals: [
    { id: 'hundred', earned: ({ state }) => state.total >= 100 },
    { id: 'thousand', earned: ({ state }) => state.total >= 1000 },
    { id: 'victor', earned: ({ status }) => status.winner === 0 },
  ],
  daily: { mode: 'original', options: {}, personal: ['side'] },
  saveFormat: {
    kind: 'text',
    fileName: 'tally.sav',
    extensions: ['sav'],
    maxBytes: 1024 * 1024,
    isDocument: (text) => text.startsWith('Collection'),
    write: ({ recording, runId, names }) => JSON.stringify({ names, runId, recording }),
    read(text) {
      try {
        const { recording, runId } = JSON.parse(text);
        return ok({ recording, runId });
      } catch {
        return refuse('tally-damaged');
      }
    },
  },

  start: ({ headStart = 0 }, _random, mode) => ({ mode, total: headStart }),
  act(state, input) {
    if (input === 0) return false;
    if (typeof input === 'number') state.total += input;
    else state.ending = input;
    if (input === 'first-wins') state.winner = 0;
    if (input === 'second-wins') state.winner = 1;
    return true;
  },
  tick(state) {
    if (state.mode === 'timed') state.ending = 'time';
  },
  status({ mode, total: score, ending, winner }) {
    const grade = (mode === 'sprint' && score < 50) || winner === 0 ? 3 : undefined;
    if (ending) return { phase: 'over', score, ending, winner, grade };
    if (mode === 'endless') return { phase: 'running', score };
    return { phase: 'waiting', score, wakeAt: mode === 'timed' ? TIME_LIMIT_TICKS : undefined };
  },
  giveUp: () => 'quit',
};
