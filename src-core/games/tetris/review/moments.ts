import { at } from '#core/at.ts';
import { Playback } from '#core/run/playback.ts';
import type { Recording } from '#core/run/recording.ts';
import { sightOf } from '../bot/bot.ts';
import type { Move, Sight } from '../bot/search.ts';
import { positionOf } from '../deal.ts';
import { tetris } from '../game.ts';
import type { Options } from '../options.ts';
import { fieldOf, type Position } from '../position.ts';
import { attackOf } from '../scoring.ts';
import { heightOf } from '../stack.ts';
import type { Input } from '../state.ts';

/** One piece of a run. */
export interface Moment {
  /** When it locked. */
  tick: number;
  /** The well as the piece came in. */
  position: Position;
  sight: Sight;
  played: Move;
  /** The stack's height afterwards. */
  height: number;
  attack: number;
  fault: boolean;
}

export function momentsOf(recording: Recording<Input, Options>, seat: number) {
  const playback = new Playback(tetris, recording);
  const well = () => at(playback.state.wells, seat);
  const look = () => ({ position: positionOf(well()), sight: sightOf(playback.state, well()), fault: false });
  const moments: Moment[] = [];
  let before = look();
  playback.onEvent = (event) => {
    if (event.seat !== seat) return;
    if (event.type === 'fault') before.fault = true;
    else if (event.type === 'set-up') before = look();
    else if (event.type === 'rise' || event.type === 'wipe') {
      before.position.field = fieldOf(well().stack);
      before.sight.rows = [...well().stack.rows];
    } else if (event.type === 'lock') {
      const { piece, clear } = event;
      const played = { hold: piece.kind !== before.sight.pieces[0], piece: { ...piece }, spin: clear.spin };
      moments.push({
        ...before,
        tick: playback.tick,
        played,
        height: heightOf(well().stack.rows),
        attack: attackOf(clear),
      });
      before = look();
    }
  };
  playback.playTo(recording.ticks);
  return { mode: playback.state.mode, rules: playback.state.rules, moments };
}
