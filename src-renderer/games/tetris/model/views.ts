import type { Options } from '#core/games/tetris/options.ts';
import type { State } from '#core/games/tetris/state.ts';
import type { View } from '#runtime/game-module.ts';

export type TetrisView = View<State, Options>;

/** All that the model and the scene need, so that they can also show a well with no run behind it. */
export type WellsView = Pick<
  TetrisView,
  'state' | 'status' | 'tick' | 'paused' | 'purpose' | 'ghost' | 'localSeats' | 'sound' | 'announce' | 'rumble'
>;
