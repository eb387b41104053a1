import { at } from '#core/at.ts';
import { pendingRows } from '#core/games/tetris/garbage.ts';
import type { Options } from '#core/games/tetris/options.ts';
import type { State, Well } from '#core/games/tetris/state.ts';
import type { Tip } from '#runtime/game-module.ts';
import type { Model } from '../model/model.ts';

/** Two people at one machine have their keys beside their wells, and the mouse has a legend of its own. */
function tip(
  id: string,
  actions: string[],
  applies: (well: Well, state: State) => boolean,
): Tip<Model, State, Options> {
  return {
    id,
    actions,
    when: ({ state, localSeats }, { mouse }) =>
      localSeats.length === 1 && mouse.seat === undefined && applies(at(state.wells, at(localSeats, 0)), state),
  };
}

function between(first: number, last: number, { tally }: Well): boolean {
  return tally.pieces >= first && tally.pieces <= last;
}

export const tips = [
  tip('move', ['left', 'right'], (well) => between(0, 3, well)),
  tip('turn', ['cw', 'ccw'], (well) => between(0, 7, well)),
  tip('drop', ['drop'], (well) => between(0, 11, well)),
  tip('garbage', [], (well, { mode }) => mode === 'versus' && pendingRows(well) > 0),
  tip('hold', ['hold'], (well, { rules }) => rules.hold && between(8, 20, well)),
  tip('flip', ['flip'], (well, { rules }) => rules.halfTurn && between(50, 56, well)),
];
