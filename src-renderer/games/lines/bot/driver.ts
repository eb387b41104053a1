import { at } from '#core/at.ts';
import type { Move } from '#core/games/lines/field.ts';
import { fieldsOf, type LinesInput, type LinesOptions, type LinesState } from '#core/games/lines/state.ts';
import type { Driver } from '#core/match/seats.ts';
import { seedFromText } from '#core/run/random.ts';
import type { BotSeat } from '#runtime/game-module.ts';
import type { LinesModel, LinesView } from '../model/model.ts';
import { isBehind } from '../model/playout.ts';
import { selectBall } from '../model/pointing.ts';
import { botClient } from './client.ts';

/** It shows its ball for this long before it moves it. */
const SHOWING_MS = 320;

export function createBot(
  { access, seat, level }: BotSeat<LinesState, LinesInput, LinesOptions>,
  view: LinesView,
  model: LinesModel,
): Driver {
  const client = botClient();
  const { pointing } = at(model.trays, seat);
  const field = () => at(fieldsOf(access.state), seat);
  let move: Move | undefined;

  return {
    async takeTurn() {
      const seed = seedFromText(`${access.recording.seed} ${field().moves}`);
      move = (await client.ask({ field: field(), bot: { level, seed } })) ?? undefined;
      view.redraw();
    },
    update() {
      if (!move) return false;
      if (pointing.selection && pointing.selection.ms >= SHOWING_MS) {
        const chosen = move;
        move = undefined;
        access.give(chosen);
      } else if (!pointing.selection && !isBehind(model.playout)) selectBall(pointing, field(), move[0]);
      return true;
    },
    suspend() {
      client.cancel();
      move = undefined;
      selectBall(pointing, field(), undefined);
    },
    destroy: () => client.destroy(),
  };
}
