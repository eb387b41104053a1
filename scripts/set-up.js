// Runs on Node 20 before anything is installed, so it is JavaScript and imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const BUNDLED_NODE = join(root, 'node_modules/node/bin', process.platform === 'win32' ? 'node.exe' : 'node');
const BUILD_INPUTS = ['src-core', 'src-main', 'src-renderer', 'assets', 'vite.config.ts', 'package.json'];

/** @param {string} path */
function changedMs(path) {
  return statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** A folder counts too, since its time moves when a file leaves it. @param {string} path @returns {number} */
function lastChangeMs(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(join(root, path)).map((name) => lastChangeMs(join(path, name))));
}

/**
 * Its output goes to stderr, which keeps `npm start -- scores --json` parseable.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 */
export function runStep(command, args, variables) {
  const env = { ...process.env, ...variables };
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`${args.join(' ')} failed`, { cause: error });
}

/** The Node 24 that the install brings, or else the one that is running. */
export function projectNode() {
  return existsSync(BUNDLED_NODE) ? BUNDLED_NODE : process.execPath;
}

/** The `node` package is there, but its script has not run or was interrupted. */
function lacksItsProgram() {
  return existsSync(join(root, 'node_modules/node')) && !existsSync(BUNDLED_NODE);
}

export function install() {
  const installedMs = changedMs('node_modules/.package-lock.json');
  if (installedMs >= changedMs('package-lock.json') && !lacksItsProgram()) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm: npm start, or npm test');
  console.error('Installing the packages…');
  // `npm ci` would delete a downloaded Electron, and the Node that may be running this script.
  const verb = installedMs > 0 ? ['install', '--no-save'] : ['ci'];
  const options = ['--global=false', `--prefix=${root}`, '--no-audit', '--no-fund', '--loglevel=error'];
  // Node 20 comes with an npm that ignores `allowScripts`, and would call for Python on behalf of better-sqlite3.
  // So no package's script is run but that of `node`, which fetches its program.
  runStep(process.execPath, [npm, ...verb, '--include=dev', '--include=optional', '--ignore-scripts', ...options]);
  if (lacksItsProgram()) runStep(process.execPath, [npm, 'rebuild', 'node', '--ignore-scripts=false', ...options]);
}

/**
 * Builds unless the folder is newer than all that it is made from.
 * @param {string} folder
 * @param {string} mode
 */
function buildInto(folder, mode) {
  const stamp = join(folder, '.built');
  if (changedMs(stamp) > Math.max(changedMs('package-lock.json'), ...BUILD_INPUTS.map(lastChangeMs))) return;
  const started = new Date();
  // Vitest sets NODE_ENV to "test", which would make this a development build.
  runStep(projectNode(), ['node_modules/vite/bin/vite.js', 'build', '--mode', mode], { NODE_ENV: 'production' });
  writeFileSync(join(root, stamp), '');
  utimesSync(join(root, stamp), started, started);
}

/** The app as players get it. */
export function build() {
  buildInto('dist', 'production');
}

export const PROBED_APP = join(root, 'dist/probed');

/** The same app with `window.igroteka`, in a folder that Electron can start too. */
export function buildProbed() {
  buildInto('dist/probed', 'probed');
  const manifest = join(PROBED_APP, 'package.json');
  if (!existsSync(manifest)) writeFileSync(manifest, '{ "type": "module", "main": "main/electron.js" }');
}
