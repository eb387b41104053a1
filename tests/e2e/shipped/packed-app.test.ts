import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { extractAll } from '@electron/asar';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root } from '#scripts/set-up.js';
import { ADDRESS, plainEnvironment, removeFolder, scratchFolder, start } from '../support/processes.ts';
import { stoppedAfterTest } from '../support/scratch.ts';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'));

let scratch: string;
let resources: string;
let app: string;
let packed: string[];

// The Linux layout is packed on every system, since it alone needs no tool from the network.
beforeAll(async () => {
  scratch = scratchFolder();
  const placeholder = join(scratch, 'placeholder');
  mkdirSync(join(placeholder, 'resources'), { recursive: true });
  writeFileSync(join(placeholder, 'electron'), '');
  const config = join(scratch, 'unfused.json');
  const overrides = { electronFuses: null, directories: { output: join(scratch, 'release') } };
  writeFileSync(config, JSON.stringify({ extends: join(root, 'electron-builder.yml'), ...overrides }));
  const args = ['--linux', 'dir', '--publish', 'never', '--config', config, `-c.electronDist=${placeholder}`];
  const env = { ...plainEnvironment(), NO_UPDATE_NOTIFIER: '1' };
  const built = await start(process.execPath, ['node_modules/electron-builder/cli.js', ...args], { cwd: root, env })
    .ended;
  expect(built.code, built.stdout + built.stderr).toBe(0);

  const unpacked = readdirSync(join(scratch, 'release')).find((name) => name.endsWith('-unpacked'))!;
  resources = join(scratch, 'release', unpacked, 'resources');
  app = join(scratch, 'app');
  extractAll(join(resources, 'app.asar'), app);
  packed = filesIn(app);
});

afterAll(() => removeFolder(scratch));

test('holds the entry, the preload, the whole renderer and its assets', () => {
  const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
  const renderer = filesIn(join(root, 'dist/renderer')).map((path) => `dist/renderer/${path}`);
  expect(packed).toEqual(
    expect.arrayContaining([main, 'dist/main/preload.cjs', 'dist/renderer/index.html', ...renderer]),
  );
  expect(packed.some((path) => path.endsWith('.woff2'))).toBe(true);
  expect(packed.some((path) => /icon.*\.svg$/.test(path))).toBe(true);
});

test('holds only this system’s binaries, outside the archive', () => {
  const system = `${process.platform}-${process.arch}`;
  const binaries = [
    `node_modules/better-sqlite3/prebuilds/${system}.node`,
    `node_modules/sodium-native/prebuilds/${system}/sodium-native.node`,
    `node_modules/udx-native/prebuilds/${system}/udx-native.node`,
  ];
  expect(packed.filter((path) => /\.(node|bare)$/.test(path)).sort()).toEqual(binaries);
  expect(filesIn(join(resources, 'app.asar.unpacked'))).toEqual(expect.arrayContaining(binaries));
});

test('holds no sources, tests or second Node', () => {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  const needed = Object.keys(packages).filter((path) => path && !packages[path].dev && !packages[path].optional);
  const expected = new RegExp(`^((dist/main|dist/renderer|${needed.join('|')})/|package\\.json$|LICENSE$)`);
  expect(packed.filter((path) => !expected.test(path) || /\.(tsx?|map|c|h|cpp)$/.test(path))).toEqual([]);
});

test('is under 25 MB', () => {
  const bytes = filesIn(resources).reduce((sum, path) => sum + statSync(join(resources, path)).size, 0);
  expect(bytes).toBeLessThan(25_000_000);
});

test('the packed copy opens a database and writes to it', async () => {
  const dataDir = join(scratch, 'data');
  const args = [join(app, 'dist/main/igroteka.js'), '--no-open', '--data-dir', dataDir];
  const home = new URL(await stoppedAfterTest(start(process.execPath, args, { cwd: scratch })).printed(ADDRESS));
  const body = JSON.stringify({ name: 'addPlayer', args: { playerId: 1, name: 'Оля' } });
  const response = await fetch(`${home}call`, { method: 'POST', headers: { origin: home.origin }, body });
  expect(await response.json()).toMatchObject({ ok: true, value: { name: 'Оля' } });
  expect(readFileSync(join(dataDir, 'igroteka.db'), 'latin1')).toMatch(/^SQLite format 3/);
});
