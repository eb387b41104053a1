import type { Square } from '#core/games/checkers/board.ts';
import { currentAttempt, MOST_HINTS } from '#core/games/checkers/drill.ts';
import { startOf } from '#core/games/checkers/moves.ts';
import { rightMoves } from '#core/games/checkers/puzzles/exercise.ts';
import type { Event } from '#core/games/checkers/state.ts';
import { modeOf } from '#core/run/game.ts';
import { looksSolved } from '../model/drill.ts';
import { takeBack } from '../model/model.ts';
import { cellOf } from '../model/places.ts';
import { SOUNDS } from '../view/sounds.ts';
import { CheckersControls } from './controls.ts';

/** Lessons and puzzles add hints, and going on from a solved task by choosing any square. */
export class DrillControls extends CheckersControls {
  readonly panel = [];

  offers(action: string): boolean {
    const { drill } = this.play.state;
    return action !== 'hint' || (!!drill && !currentAttempt(drill).solved && drill.hintsShown < MOST_HINTS);
  }

  onEvent(event: Event): void {
    const { play, model } = this;
    this.suspend();
    if (event.kind === 'missed') {
      play.sound.play(SOUNDS.refuse);
      play.rumble(0.35, 70);
    } else if (event.kind === 'task') play.sound.play(SOUNDS.turn);
    else if (event.kind === 'hinted' && play.state.drill) {
      play.sound.play(SOUNDS.hint);
      const [right] = rightMoves(play.state.drill.exercise);
      if (right) model.board.cursor = cellOf(startOf(right.move));
    }
  }

  protected override command(action: string): void {
    const { play } = this;
    if (action === 'hint') {
      takeBack(this.model, play);
      this.picker.putBack();
      if (modeOf(play.entry.game, play.mode).puzzle) play.assist();
      play.act({ kind: 'hint' });
    } else super.command(action);
  }

  protected override choose(square: Square | undefined): boolean {
    const { play, model } = this;
    if (play.state.drill && looksSolved(play.state.drill, model.board)) return play.act({ kind: 'next' });
    return takeBack(model, play) || super.choose(square);
  }
}
