// Takes the place of the `electron` program: `node boot.ts APP-FOLDER ARGS`.
import fs, { readFileSync } from 'node:fs';
import { registerHooks, syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3';
import { becomeReady } from './electron.ts';

registerHooks({
  resolve: (specifier, context, next) =>
    next(specifier === 'electron' ? new URL('electron.ts', import.meta.url).href : specifier, context),
});
process.argv.splice(1, 1);
Object.assign(process, { defaultApp: true });
if (process.env.STAND_IN_PLATFORM) {
  // Loads this machine's binary while the platform is still the true one.
  new Database(':memory:').close();
  Object.defineProperty(process, 'platform', { value: process.env.STAND_IN_PLATFORM });
}
const { STAND_IN_NO_LINKS_UNDER: noLinksUnder } = process.env;
if (noLinksUnder) {
  const { symlinkSync } = fs;
  fs.symlinkSync = (target, path) => {
    if (String(path).startsWith(noLinksUnder)) throw new Error('EPERM: operation not permitted, symlink');
    symlinkSync(target, path);
  };
  syncBuiltinESMExports();
}

const folder = process.argv[1] ?? '.';
const { main } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
// As in Electron, `ready` waits for the entry to be evaluated, so an entry that awaits it hangs.
await import(pathToFileURL(join(folder, main)).href);
setImmediate(becomeReady);
