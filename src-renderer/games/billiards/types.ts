import type { Input, Options, State } from '#core/games/billiards/state.ts';
import type { Play, View } from '#runtime/game-module.ts';

export type TableView = View<State, Options>;
export type TablePlay = Play<State, Input, Options>;
