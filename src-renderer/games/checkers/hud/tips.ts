import { mustCapture } from '#core/games/checkers/move-entry.ts';
import type { State } from '#core/games/checkers/state.ts';
import type { Tip } from '#runtime/game-module.ts';
import type { CheckersView, Model } from '../model/model.ts';

/** What is being entered in a game, once the board is still. Lessons and puzzles have words of their own. */
function entryOf(view: CheckersView, { board }: Readonly<Model>) {
  return view.state.drill || board.flights.length > 0 ? undefined : board.entry;
}

/** On one turn of the player's, whichever side they have. */
function atMove(number: number) {
  return (view: CheckersView, model: Readonly<Model>) =>
    !!entryOf(view, model) && Math.floor(view.state.moves.length / 2) + 1 === number;
}

export const TIPS: readonly Tip<Model, State, object>[] = [
  { id: 'lift', when: (view, model) => atMove(1)(view, model) && model.board.entry?.path.length === 0 },
  { id: 'put', when: (view, model) => entryOf(view, model)?.path.length === 1 },
  { id: 'go-on', when: (view, model) => (entryOf(view, model)?.path.length ?? 0) > 1 },
  {
    id: 'capture',
    when(view, model) {
      const entry = entryOf(view, model);
      return !!entry && mustCapture(entry);
    },
  },
  { id: 'turn', actions: ['turnLeft', 'turnRight'], when: atMove(4) },
];
