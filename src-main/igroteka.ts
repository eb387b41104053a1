#!/usr/bin/env node
// The `igroteka` command. It must load on Node 20, where opening a database is a segmentation fault,
// so the rest of the program is imported only once the version is known to be safe.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { runChild } from './run-child.ts';

const NODE_MAJOR = 24;
/** What better-sqlite3 is built against. Node has it from 22.14 on. */
const NODE_API = 10;

/** The copy that the optional `node` package brings, unless it was left out or its install script was denied. */
function bundledNode(): string | undefined {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('node/package.json'));
    const path = join(folder, 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
    return existsSync(path) && path !== process.execPath ? path : undefined;
  } catch {
    return undefined;
  }
}

async function run(): Promise<number> {
  const newer = Number.parseInt(process.versions.node, 10) < NODE_MAJOR && bundledNode();
  if (newer) return (await runChild(newer, process.argv.slice(1))).code ?? 1;
  if (Number(process.versions.napi) < NODE_API) {
    console.error(`Igroteka needs Node ${NODE_MAJOR} or newer, and this is Node ${process.versions.node}.`);
    return 1;
  }
  const { main } = await import('./node-main.ts');
  return main(process.argv.slice(2));
}

run().then((code) => {
  process.exitCode = code;
});
