import type { Event } from '#core/games/tetris/state.ts';
import { GameClock } from '#core/match/clock.ts';
import { liveActions } from '#input/bindings.ts';
import { GameInput } from '#input/game-input.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import type { WellPicture } from '../view/well-picture.ts';
import { inputFor } from './actions.ts';
import { Mouse } from './mouse.ts';

interface Trial {
  entry: GameEntry;
  /** The player asks for the menus back. */
  leave(): void;
  withMouse?: boolean;
  onEvent?(event: Event): void;
}

/** Takes the keys and the pad from the menus, to play the well in a picture. Returns the way to give them back. */
export function startTrial(picture: WellPicture, { entry, leave, withMouse, onEvent }: Trial): () => void {
  const { model } = picture;
  const clock = new GameClock();
  const mouse = new Mouse(picture, model.mouse);
  const catchUp = (nowMs: number) => picture.run.advanceTo(clock.read(nowMs, true));
  const onAction = (action: string, down: boolean, timeMs: number) => {
    const input = inputFor(action, down, picture.localSeats);
    if (!input) return;
    if (down) mouse.stop();
    catchUp(timeMs);
    picture.act(input);
  };
  const keys = new GameInput(() => liveActions(entry, picture.state.mode, {}), {
    action: (action, down, timeMs) => (action === 'menu' ? leave() : onAction(action, down, timeMs)),
    stick: () => {},
    interrupted: leave,
  });
  picture.user = {
    // With no gravity, nothing moves unless a key is held or the mouse is at work.
    advance(nowMs, deltaMs) {
      catchUp(nowMs);
      clock.framed(nowMs);
      return mouse.update(deltaMs) || Object.values(picture.state.wells[0].down).includes(true);
    },
    onPointer: (pointer) => (withMouse && model.layout ? mouse.onPointer(pointer, model.layout) : undefined),
    onEvent(event) {
      mouse.onEvent(event);
      onEvent?.(event);
    },
  };
  clock.start(performance.now(), picture.tick);
  keys.capture();
  return () => {
    keys.release();
    mouse.stop();
    picture.user = undefined;
    picture.act([0, 'release']);
  };
}
