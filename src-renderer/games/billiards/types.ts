import type { Input, Options, State } from '../../../src-core/games/billiards/state.ts';
import type { Play, View } from '../../engine/game-module.ts';

export type TableView = View<State, Options>;
export type TablePlay = Play<State, Input, Options>;
