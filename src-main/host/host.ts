import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { games as allGames } from '#core/games/registry.ts';
import {
  type Answer,
  type CallName,
  calls,
  type Launch,
  type ShellHandlers,
  type StoreHandlers,
  storeCalls,
} from '#core/host-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import type { Game } from '#core/run/game.ts';
import manifest from '../../package.json' with { type: 'json' };
import { linkCalls } from '../net/link-calls.ts';
import { backUpIfChanged, backupFolder } from '../storage/backups.ts';
import { sweepTemporaries } from '../storage/files.ts';
import { describeError } from '../storage/log.ts';
import { listPlayers, MACHINE, readSettings, selectedPlayerId } from '../storage/players.ts';
import { readProgress } from '../storage/records.ts';
import { dropIfUnplayed } from '../storage/runs.ts';
import { Arcade } from './arcade.ts';
import { finishInterruptedWork } from './backup-file.ts';
import { fileCalls } from './file-calls.ts';
import { judgeStoredRuns } from './finishing.ts';
import { libraryCalls } from './library-calls.ts';
import { playerCalls } from './player-calls.ts';
import { recordCalls } from './record-calls.ts';
import { runCalls } from './run-calls.ts';

export interface HostOptions {
  dataDir: string;
  launch: Launch;
  shell: ShellHandlers;
  /** Every registered game, unless given. */
  games?: readonly Game[];
}

export interface Host {
  dataDir: string;
  /** Takes a call as it came from the window, unchecked. Never rejects. */
  call(name: unknown, args: unknown): Promise<Answer<unknown>>;
  log(message: string): void;
  /** Lets calls under way end, makes the exit backup and closes the database. */
  close(): Promise<void>;
}

type Handler = (args: unknown) => Result<unknown> | Promise<Result<unknown>>;

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(calls, name);
}

function storeHandlers(arcade: Arcade, firstLaunch: Launch): StoreHandlers {
  const { store } = arcade;
  const players = playerCalls(arcade);
  let nextLaunch = firstLaunch;
  return {
    ...players,
    ...runCalls(arcade),
    ...recordCalls(arcade),
    ...fileCalls(arcade),
    ...libraryCalls(arcade),

    async deletePlayer(args) {
      const deleted = await players.deletePlayer(args);
      if (deleted.ok) await arcade.library.forget(args.playerId);
      return deleted;
    },

    boot() {
      const launch = nextLaunch;
      const playerId = selectedPlayerId(store.db);
      const boot = {
        version: manifest.version,
        players: listPlayers(store.db),
        last:
          playerId === null
            ? null
            : {
                playerId,
                settings: readSettings(store.db, playerId),
                progress: readProgress(store.db, playerId, arcade.games),
              },
        settings: readSettings(store.db, MACHINE),
        launch,
        notices: [...store.notices.splice(0), ...(store.obstacle ? [store.obstacle] : [])],
      };
      nextLaunch = { language: launch.language, windowed: launch.windowed, problems: [] };
      return ok(boot);
    },

    log({ message }) {
      store.log(`Window: ${message}`);
      return ok(null);
    },
  };
}

/** Opens a data folder for a window. Whatever state the folder is in, there is a host; `boot` tells of any trouble. */
export async function openHost({ dataDir, launch, shell, games = allGames }: HostOptions): Promise<Host> {
  const arcade = new Arcade(dataDir, games);
  const { store } = arcade;
  const links = linkCalls((message) => store.log(message));
  const handlers = { ...storeHandlers(arcade, launch), ...links.handlers, ...shell } as Record<CallName, Handler>;
  const underWay = new Set<Promise<unknown>>();
  const stopping = new AbortController();
  let closing: Promise<void> | undefined;

  // Damage that a backup finds is left for the next start, which checks what was not backed up and can tell the player.
  const backUp = () =>
    arcade
      .inTurn(async () => {
        if (store.isInMemory) return;
        await backUpIfChanged(store.db, dataDir);
        for (const folder of [dataDir, backupFolder(dataDir)]) if (existsSync(folder)) await sweepTemporaries(folder);
      })
      .catch((error) => store.log(`No backup was made: ${describeError(error)}`));

  function track(work: () => ReturnType<Handler>): Promise<Result<unknown>> {
    const answer = arcade.attempt(work);
    underWay.add(answer);
    return answer.finally(() => underWay.delete(answer));
  }

  const doChore = (chore: () => Promise<unknown>) => track(() => chore().then(ok));

  async function callStore(name: CallName, args: unknown): Promise<Answer<unknown>> {
    const result = await track(() => handlers[name](args));
    return store.notices.length > 0 ? { ...result, notices: store.notices.splice(0) } : result;
  }

  await doChore(() => finishInterruptedWork(arcade));
  void arcade.writeHiscores();
  // SQLite flushes a backup on this thread, so it must be over before play can begin.
  await backUp();
  void doChore(() => judgeStoredRuns(arcade, stopping.signal));

  return {
    dataDir,
    log: (message) => store.log(message),

    async call(name, args) {
      try {
        if (!isCallName(name)) return refuse('bad-call', { name: String(name).slice(0, 40) });
        const parsed = v.safeParse(calls[name].args, args, { abortEarly: true });
        if (!parsed.success) return refuse('bad-call', { name });
        if (name === 'boot') links.close();
        if (!(name in storeCalls)) return await handlers[name](parsed.output);
        return closing ? refuse('host-lost') : await callStore(name, parsed.output);
      } catch (error) {
        store.log(describeError(error));
        return refuse('internal');
      }
    },

    close() {
      links.close();
      closing ??= (async () => {
        stopping.abort();
        while (underWay.size > 0) await Promise.allSettled(underWay);
        if (arcade.playedRuns.size > 0) {
          await doChore(() =>
            store.writeUnstamped((db) => [...arcade.playedRuns].map((runId) => dropIfUnplayed(db, runId))),
          );
        }
        await backUp();
        await arcade.close();
      })();
      return closing;
    },
  };
}
