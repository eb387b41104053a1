import type { Handlers, Player } from '#core/host-api.ts';
import { foldName, parsePlayerName } from '#core/player-name.ts';
import { ok, refuse } from '#core/result.ts';
import type { Connection } from '../storage/connection.ts';
import * as players from '../storage/players.ts';
import type { Arcade } from './arcade.ts';
import { removeSaveFiles } from './save-files.ts';

const MAX_SETTING_LENGTH = 256 * 1024;

type PlayerCall =
  'players' | 'addPlayer' | 'renamePlayer' | 'deletePlayer' | 'selectPlayer' | 'settings' | 'setSetting';

function namesakeOf(db: Connection, { id, name }: Player): Player | undefined {
  return players.listPlayers(db).find((other) => other.id !== id && foldName(other.name) === foldName(name));
}

export function playerCalls(arcade: Arcade): Handlers<PlayerCall> {
  const { store } = arcade;
  const exists = (playerId: number) => players.playerExists(store.db, playerId);

  return {
    players: () => ok(players.listPlayers(store.db)),

    addPlayer({ playerId, isPlaying, ...args }) {
      const name = parsePlayerName(args.name);
      if (!name.ok) return name;
      return store.write((db) => {
        const player = { id: playerId, name: name.value };
        const namesake = namesakeOf(db, player);
        if (namesake && !isPlaying) return refuse('name-taken', { name: namesake.name });
        for (let count = 2; namesakeOf(db, player); count++) player.name = `${name.value} ${count}`;
        players.insertPlayer(db, player);
        return ok(player);
      });
    },

    async renamePlayer({ playerId, ...args }) {
      const name = parsePlayerName(args.name);
      if (!name.ok) return name;
      const player = { id: playerId, name: name.value };
      const renamed = await store.write((db) => {
        if (!exists(playerId)) return refuse('player-missing');
        const namesake = namesakeOf(db, player);
        if (namesake) return refuse('name-taken', { name: namesake.name });
        players.renamePlayer(db, player);
        return ok(player);
      });
      await arcade.writeHiscores();
      return renamed;
    },

    async deletePlayer({ playerId }) {
      if (!exists(playerId)) return refuse('player-missing');
      // The journal is about to be written afresh from the database, which must first be known to be whole.
      await arcade.inTurn(() => store.recover());
      await arcade.inTurn(() => removeSaveFiles(arcade, playerId));
      await store.write((db) => players.deletePlayer(db, playerId));
      await arcade.writeHiscores();
      return ok(null);
    },

    async selectPlayer({ playerId }) {
      if (!exists(playerId)) return refuse('player-missing');
      if (players.selectedPlayerId(store.db) !== playerId)
        await store.writeUnstamped((db) => players.selectPlayer(db, playerId));
      return ok(null);
    },

    settings: ({ playerId }) => ok(players.readSettings(store.db, playerId)),

    setSetting({ playerId, key, value }) {
      const json: string | undefined = JSON.stringify(value);
      if (json && json.length > MAX_SETTING_LENGTH) return refuse('setting-too-large');
      return store.write((db) => {
        if (playerId !== null && !exists(playerId)) return refuse('player-missing');
        players.writeSetting(db, playerId ?? players.MACHINE, key, json);
        return ok(null);
      });
    },
  };
}
