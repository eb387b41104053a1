import type { RaceOptions } from '../../../src-core/games/race/race.ts';
import type { Pedal, RaceEvent, RaceInput, RaceState } from '../../../src-core/games/race/state.ts';
import type { Controls, Play } from '../../engine/game-module.ts';

export function createControls(play: Play<RaceState, RaceInput, RaceOptions>): Controls<RaceEvent> {
  /** Of two pedals held, the later wins. */
  let held: Pedal[] = [];
  return {
    onAction(action, down) {
      if (action === 'gas' || action === 'brake') {
        held = held.filter((pedal) => pedal !== action);
        if (down) held.push(action);
        play.act(held.at(-1) ?? 'coast');
      } else if (down && action === 'pause') play.pause();
      else if (down && (action === 'left' || action === 'right' || action === 'give-up')) play.act(action);
    },
    resume() {
      for (const pedal of ['gas', 'brake']) if (play.isDown(pedal)) this.onAction(pedal, true);
    },
    suspend() {
      held = [];
    },
  };
}
