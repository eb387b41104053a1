import type { Handlers, Player } from '#core/host-api.ts';
import { parsePlayerName } from '#core/player-name.ts';
import { ok, refuse } from '#core/result.ts';
import * as players from '../storage/players.ts';
import type { Arcade } from './arcade.ts';

const MAX_SETTING_LENGTH = 256 * 1024;

type PlayerCall = 'addPlayer' | 'renamePlayer' | 'deletePlayer' | 'selectPlayer' | 'setSetting';

/** What a player needs in order to reach a game is answered even while the disk refuses, and written later. */
export function playerCalls(arcade: Arcade): Handlers<PlayerCall> & { listPlayers(): Player[] } {
  const { store } = arcade;
  let unwritten: Player[] = [];

  function listPlayers(): Player[] {
    if (!store.hasDeferred) unwritten = [];
    return [...players.listPlayers(store.db), ...unwritten];
  }

  const exists = (playerId: number) => listPlayers().some(({ id }) => id === playerId);
  const named = (name: string) => listPlayers().find((each) => players.foldName(each.name) === players.foldName(name));

  return {
    listPlayers,

    addPlayer(args) {
      const name = parsePlayerName(args.name);
      if (!name.ok) return name;
      const known = named(name.value);
      if (known) return ok(known);
      const player = { id: players.nextPlayerId(store.db, unwritten), name: name.value };
      if (!store.writeSoon((db) => players.insertPlayer(db, player))) unwritten.push(player);
      // Another instance may have added the same name a moment sooner.
      return ok(named(name.value) ?? player);
    },

    async renamePlayer({ playerId, ...args }) {
      const name = parsePlayerName(args.name);
      if (!name.ok) return name;
      if (!exists(playerId)) return refuse('player-missing');
      const namesake = named(name.value);
      if (namesake && namesake.id !== playerId) return refuse('name-taken', { name: namesake.name });
      const player = { id: playerId, name: name.value };
      store.write((db) => players.renamePlayer(db, player));
      await arcade.writeHiscores();
      return ok(player);
    },

    async deletePlayer({ playerId }) {
      if (!exists(playerId)) return refuse('player-missing');
      store.write((db) => players.deletePlayer(db, playerId));
      await arcade.writeHiscores();
      return ok(null);
    },

    selectPlayer({ playerId }) {
      if (!exists(playerId)) return refuse('player-missing');
      if (players.selectedPlayerId(store.db) !== playerId || store.hasDeferred) {
        store.writeSoon((db) => players.selectPlayer(db, playerId));
      }
      return ok(players.readSettings(store.db, playerId));
    },

    setSetting({ playerId, key, value }) {
      if (playerId !== null && !exists(playerId)) return refuse('player-missing');
      const json: string | undefined = JSON.stringify(value);
      if (json && json.length > MAX_SETTING_LENGTH) return refuse('setting-too-large');
      store.write((db) => players.writeSetting(db, playerId ?? players.MACHINE, key, json));
      return ok(null);
    },
  };
}
