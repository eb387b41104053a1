import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root } from '#scripts/set-up.js';
import electron from '../../../node_modules/electron/package.json' with { type: 'json' };
import { openArcadeWith } from '../support/arcade.ts';
import { browserDriver } from '../support/browser-driver.ts';
import { ADDRESS, plainEnvironment, start } from '../support/processes.ts';
import { closedAfterTest, stoppedAfterTest, testFolder } from '../support/scratch.ts';

/** A zip archive of executable files, stored without compression (PKWARE's APPNOTE, section 4.3). */
function zip(files: Record<string, string>): Buffer {
  const numbers = (bytes: number, values: number[]) =>
    Buffer.from(values.flatMap((value) => Array.from({ length: bytes }, (_, i) => (value >>> (8 * i)) & 255)));
  let body = Buffer.alloc(0);
  let index = Buffer.alloc(0);
  for (const [name, text] of Object.entries(files)) {
    const shared = [
      numbers(2, [20, 0, 0, 0, 33]),
      numbers(4, [crc32(text), text.length, text.length]),
      numbers(2, [name.length, 0]),
    ];
    const place = [numbers(2, [0, 0, 0]), numbers(4, [0o100755 << 16, body.length])];
    index = Buffer.concat([index, numbers(2, [0x4b50, 0x0201, 0x0314]), ...shared, ...place, Buffer.from(name)]);
    body = Buffer.concat([body, numbers(4, [0x04034b50]), ...shared, Buffer.from(name + text)]);
  }
  const count = Object.keys(files).length;
  const end = [
    numbers(2, [0x4b50, 0x0605, 0, 0, count, count]),
    numbers(4, [index.length, body.length]),
    numbers(2, [0]),
  ];
  return Buffer.concat([body, index, ...end]);
}

/** A mirror on loopback, which has either nothing or a runtime that is the given shell script. */
async function mirrorWith(script?: string) {
  const archive = script && zip({ electron: `#!/bin/sh\n${script}\n`, version: electron.version });
  const name = `electron-v${electron.version}-${process.platform}-${process.arch}.zip`;
  const requests: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    requests.push(url);
    if (!archive) response.writeHead(404).end();
    else
      response.end(url.endsWith('.zip') ? archive : `${createHash('sha256').update(archive).digest('hex')} *${name}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  // The download goes into a copy of the package, so the checkout's own is left as it is.
  const folder = testFolder();
  for (const file of ['package.json', 'install.js', 'checksums.json']) {
    cpSync(join(root, 'node_modules/electron', file), join(folder, 'electron', file));
  }
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');

  function npmStart(args: string[], variables = {}, detached = false) {
    const env = {
      ...plainEnvironment(),
      ELECTRON_MIRROR: `http://127.0.0.1:${server.address().port}/`,
      electron_config_cache: join(folder, 'cache'),
      electron_use_remote_checksums: '1',
      IGROTEKA_ELECTRON_PACKAGE: join(folder, 'electron'),
      INIT_CWD: folder,
      IGROTEKA_BROWSER: '',
      DISPLAY: '',
      WAYLAND_DISPLAY: '',
      ...variables,
    };
    return stoppedAfterTest(
      start(process.execPath, ['scripts/start.js', '--data-dir', 'data', ...args], { cwd: root, env, detached }),
    );
  }
  return { folder, requests, npmStart };
}

const withoutProgress = (stderr: string) => stderr.replace(/^Downloading.*\n/, '');

test('--browser and the subcommands never try the download', async () => {
  const { folder, requests, npmStart } = await mirrorWith();
  await npmStart(['--browser', '--no-open']).printed(ADDRESS);
  expect(await npmStart(['history', '--json']).ended).toMatchObject({ code: 0, stdout: '[]\n' });
  expect(requests).toEqual([]);
  expect(existsSync(join(folder, 'data/igroteka.db'))).toBe(true);
});

test('a player’s build opens a game, and gives a script no way into it', async () => {
  const { npmStart } = await mirrorWith();
  const options = { args: ['--player', 'Оля', '--play', 'lines'] };
  const { page, errors } = await closedAfterTest(openArcadeWith((given) => browserDriver(given, npmStart), options));
  await page.waitForSelector('.playfield canvas');
  expect(await page.evaluate(() => 'igroteka' in window)).toBe(false);
  expect(errors).toEqual([]);
});

// Elsewhere there is always a display, so the fallback would open a real browser.
describe.runIf(process.platform === 'linux')('on Linux', () => {
  test('without the runtime it says so in one line, prints the address and keeps serving', async () => {
    const { requests, npmStart } = await mirrorWith();
    const app = npmStart([]);
    expect((await fetch(await app.printed(ADDRESS))).status).toBe(200);
    expect(requests[0]).toContain(`electron-v${electron.version}`);
    const { code, stderr } = await app.stop();
    expect(withoutProgress(stderr)).toMatch(/^The Electron runtime could not be downloaded.*browser shell\.\n$/);
    expect(code).toBe(0);
  });

  test('the runtime is downloaded once, and is given the app and the arguments', async () => {
    const { folder, requests, npmStart } = await mirrorWith('echo "$PWD|$1|$*"');
    const { code, stdout } = await npmStart(['--windowed'], { DISPLAY: 'none' }).ended;
    expect(code).toBe(0);
    expect(stdout.split('|')).toEqual([
      folder,
      join(root, 'dist/..'),
      expect.stringMatching(/ -- --data-dir data --windowed\n$/),
    ]);
    requests.length = 0;
    expect(await npmStart([], { DISPLAY: 'none' }).ended).toMatchObject({ code: 0 });
    expect(requests).toEqual([]);
  });

  test('Ctrl+C reaches the runtime once, however many pass it on', async () => {
    const count = `let n = 0; process.on("SIGINT", () => console.log("signal", ++n));
      process.on("SIGUSR2", () => process.exit(0)); setInterval(() => {}, 1000); console.log("pid", process.pid)`;
    const { npmStart } = await mirrorWith(`exec "${process.execPath}" -e '${count}'`);
    const app = npmStart([], { DISPLAY: 'none' }, true);
    const runtime = Number((await app.printed(/pid \d+\n/)).slice(4));
    const group = (pid) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[2];
    expect(group(runtime)).not.toBe(group(app.child.pid));
    // First the terminal, to the whole group, and then npm.
    process.kill(-app.child.pid, 'SIGINT');
    await app.printed(/signal 1/);
    app.child.kill('SIGINT');
    // A signal that must not come cannot be waited for.
    await delay(200);
    process.kill(runtime, 'SIGUSR2');
    expect((await app.ended).stdout).not.toContain('signal 2');
  });

  test('with no display to show it on, a bad argument ends the command', async () => {
    const { requests, npmStart } = await mirrorWith();
    expect(await npmStart(['--play', 'chess']).ended).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('chess'),
    });
    expect(requests).toEqual([]);
  });

  test('a reader may stop listening', async () => {
    const app = (await mirrorWith()).npmStart(['history', '--json']);
    app.child.stdout.destroy();
    expect(await app.ended).toMatchObject({ code: 0, stderr: '' });
  });

  test('a browser that cannot start gives way to the default one, and neither is given the secret', async () => {
    const { folder, npmStart } = await mirrorWith();
    const [opened, flags] = ['opened.txt', 'flags.txt'].map((name) => join(folder, name));
    writeFileSync(join(folder, 'chromium'), `#!/bin/sh\necho "$@" > "${flags}"\nexit 1`, { mode: 0o755 });
    writeFileSync(join(folder, 'xdg-open'), `#!/bin/sh\necho "$1" > "${opened}"`, { mode: 0o755 });
    const address = await npmStart(['--browser'], { DISPLAY: 'none', PATH: folder }).printed(ADDRESS);
    await expect.poll(() => readFileSync(opened, 'utf8')).toMatch(/\.html\n$/);
    const startPage = readFileSync(opened, 'utf8').trim();
    expect(readFileSync(startPage, 'utf8')).toContain(address);
    expect(statSync(startPage).mode & 0o077).toBe(0);
    expect(readFileSync(flags, 'utf8')).toContain('--app=file:');
    expect(readFileSync(flags, 'utf8') + startPage).not.toContain(new URL(address).pathname);
  });

  test('a runtime that cannot start gives way to the browser shell, even with no browser', async () => {
    const { npmStart } = await mirrorWith('exit 127');
    const app = npmStart([], { DISPLAY: 'none', PATH: '' });
    expect((await fetch(await app.printed(ADDRESS))).status).toBe(200);
    expect(withoutProgress((await app.stop()).stderr)).toMatch(/^Electron could not start.*browser shell\.\n$/);
  });
});
