import { GameClock } from '#core/match/clock.ts';
import { isInMotion } from '#core/run/game.ts';
import { liveActions } from '#input/bindings.ts';
import { GameInput } from '#input/game-input.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import type { WellPicture } from '../view/well-picture.ts';
import { inputFor } from './actions.ts';

/** Takes the keys and the pad from the menus, to play the well in a picture. Returns the way to give them back. */
export function startTrial(picture: WellPicture, entry: GameEntry, leave: () => void): () => void {
  const clock = new GameClock();
  const catchUp = (nowMs: number) => picture.run.advanceTo(clock.read(nowMs, isInMotion(picture.status)));
  const onAction = (action: string, down: boolean, timeMs: number) => {
    const input = inputFor(action, down, picture.localSeats);
    if (!input) return;
    catchUp(timeMs);
    picture.act(input);
  };
  const keys = new GameInput(() => liveActions(entry, 'practice', {}), {
    action: (action, down, timeMs) => (action === 'menu' ? leave() : onAction(action, down, timeMs)),
    stick: () => {},
    interrupted: leave,
  });
  picture.user = {
    // With no gravity, nothing moves unless a key is held.
    advance(nowMs) {
      catchUp(nowMs);
      clock.framed(nowMs);
      return Object.values(picture.state.wells[0].down).includes(true);
    },
  };
  clock.start(performance.now(), picture.tick);
  keys.capture();
  return () => {
    keys.release();
    picture.user = undefined;
    picture.act([0, 'release']);
  };
}
