// A host with Tally in a process of its own, which a test can kill, limit or deprive of root's rights.
import { flushCompileCache } from 'node:module';
import type { ShellHandlers } from '#core/host-api.ts';
import { ok } from '#core/result.ts';
import { type Host, openHost } from '#main/host/host.ts';
import { Connection, withConnection } from '#main/storage/connection.ts';
import { tally } from './tally.ts';

// Node writes the cache at exit, which a killed process never reaches.
flushCompileCache();

let host: Host;

const commands = {
  async open({ dataDir }) {
    host = await openHost({ dataDir, launch: { problems: [] }, shell: {} as ShellHandlers, games: [tally] });
  },
  pid: () => process.pid,
  exit: () => process.exit(),
  close: () => host.close(),
  migrate: ({ path, migrations }) => withConnection(path, (db) => db.migrate(migrations)),
  becomeUser({ uid }) {
    // The SQLite binary loads at its first use, from a place that the user may not be allowed to read.
    new Connection(':memory:').close();
    process.setuid?.(uid);
  },
};

process.on('message', async ({ id, name, args }) => {
  const result = name in commands ? ok(await commands[name](args)) : await host.call(name, args);
  process.send?.({ id, result });
});
