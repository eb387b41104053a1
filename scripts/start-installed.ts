// Usage: PROGRAM [--portable]. Starts an installed app, fuses and all, and waits until its window has stored a run:
// that takes the protocol, the preload, the renderer and SQLite.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { at } from '#core/at.ts';
import { DATABASE_FILE, defaultDataDir } from '#main/storage/data-folder.ts';
import { scratchFolder, start } from '#tests/e2e/support/processes.ts';
import { root } from './set-up.js';

const LIMIT_MS = 90_000;

const { values, positionals } = parseArgs({ options: { portable: { type: 'boolean' } }, allowPositionals: true });
const program = at(positionals, 0);
const dataDir = values.portable ? defaultDataDir({ PORTABLE_EXECUTABLE_DIR: dirname(program) }) : scratchFolder();
const app = start(program, [
  '--player',
  'Probe',
  '--play',
  'tetris',
  ...(values.portable ? [] : ['--data-dir', dataDir]),
]);

async function hasStoredRun(): Promise<boolean> {
  if (!existsSync(join(dataDir, DATABASE_FILE))) return false;
  const history = [join(root, 'dist/main/igroteka.js'), 'history', '--json', '--data-dir', dataDir];
  return (await start(process.execPath, history).ended).stdout.includes('"Probe"');
}

let stored = false;
while (!stored && app.output.code === null && performance.now() < LIMIT_MS) {
  await delay(1000);
  stored = await hasStoredRun();
}
// The portable program is a launcher, whose child would outlive it.
if (process.platform === 'win32') spawnSync('taskkill', ['/t', '/f', '/pid', String(app.child.pid)]);
else app.child.kill();
console.log(stored ? `${program} started and stored a run.` : `${program} stored no run.\n${app.output.stderr}`);
process.exit(stored ? 0 : 1);
