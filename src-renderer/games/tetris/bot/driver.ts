import { at } from '#core/at.ts';
import { paceOf, sightOf } from '#core/games/tetris/bot/bot.ts';
import { Pilot } from '#core/games/tetris/bot/pilot.ts';
import type { Options } from '#core/games/tetris/options.ts';
import type { Input, State, Well } from '#core/games/tetris/state.ts';
import type { Driver } from '#core/match/seats.ts';
import type { BotSeat } from '#runtime/game-module.ts';
import { botClient } from './clients.ts';

export function createBot({ access, seat, level }: BotSeat<State, Input, Options>): Driver {
  const search = botClient();
  let current: Pilot | undefined;

  /** The bot starts on each piece as soon as it appears. */
  function pilotFor(well: Well): Pilot {
    if (current?.pieceNumber === well.tally.pieces) return current;
    const pilot = new Pilot(well, access.tick, paceOf(level, access.recording.options.speed));
    current = pilot;
    void search
      .ask({ sight: sightOf(access.state, well), strength: level })
      .then((moves) => moves && pilot.follow(moves));
    return pilot;
  }

  return {
    update() {
      const well = at(access.state.wells, seat);
      for (const command of pilotFor(well).commands(well, access.tick)) access.give([well.seat, command]);
      if (!access.state.ending) pilotFor(well);
      return false;
    },
    suspend() {
      search.cancel();
      current = undefined;
    },
    destroy: () => search.destroy(),
  };
}
