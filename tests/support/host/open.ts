import { join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { games } from '#core/games/registry.ts';
import type { ShellHandlers } from '#core/host-api.ts';
import { type HostOptions, openHost } from '#main/host/host.ts';
import { testFolder } from '#tests/e2e/support/scratch.ts';
import { Client } from './client.ts';
import { copyOfFolder } from './damage.ts';
import { tally } from './tally.ts';

/** A real host with every game and Tally, closed when the test ends. */
export async function openTestHost(dataDir = testFolder(), options: Partial<HostOptions> = {}) {
  const shell = {} as ShellHandlers;
  const host = await openHost({ dataDir, launch: { problems: [] }, shell, games: [tally, ...games], ...options });
  onTestFinished(() => host.close());
  return Object.assign(new Client(host.call), {
    dataDir,
    close: host.close,
    path: (...names: string[]) => join(dataDir, ...names),
  });
}

export type TestHost = Awaited<ReturnType<typeof openTestHost>>;

export async function restart(host: TestHost): Promise<TestHost> {
  await host.close();
  return openTestHost(host.dataDir);
}

/** A closed host, after one session for each score. */
export async function afterSessions(...scores: number[]): Promise<TestHost> {
  let host = await openTestHost();
  for (const score of scores) {
    host = await restart(host);
    await host.play(await host.player('Ann'), [score, 'done']);
  }
  await host.close();
  return host;
}

/** A second host on a copy of the folder, taken as a kill would leave it and then changed by `damage`. */
export function afterKill(host: TestHost, damage: (path: (name: string) => string) => void): Promise<TestHost> {
  const copy = copyOfFolder(host.dataDir, testFolder());
  damage((name) => join(copy, name));
  return openTestHost(copy);
}

/** Changes a database behind the host's back. */
export function tamper(path: string, sql: string): void {
  new Database(path).exec(sql).close();
}
