import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { launchForFile } from '#main/cli/command-line.ts';
import { defaultDataDir } from '#main/storage/data-folder.ts';
import { testFolder } from '#tests/e2e/support/scratch.ts';
import { asFile } from '#tests/support/host/client.ts';
import { command } from '#tests/support/host/command.ts';

it('opens the arcade in the usual folder when given nothing', async () => {
  const opened = await command(testFolder());
  expect(opened).toMatchObject({ kind: 'arcade', dataDir: defaultDataDir(), browser: false, open: true, port: 0 });
  expect(opened.launch).toEqual({ language: 'en', problems: [] });
});

it('passes on every option, with paths taken from the working folder', async () => {
  const cwd = testFolder();
  writeFileSync(join(cwd, 'партія.igreplay'), '{}');
  const args = '--play Tetris:SPRINT --player Оля --seed 0 --lang uk --windowed --browser --no-open --port=8123';
  expect(await command(cwd, ...args.split(' '), '--data-dir', 'mine', 'партія.igreplay')).toEqual({
    ...{ kind: 'arcade', dataDir: join(cwd, 'mine'), browser: true, open: false, port: 8123, stdout: '', stderr: '' },
    launch: {
      ...{ play: { game: 'tetris', mode: 'sprint' }, player: 'Оля', seed: 0, language: 'uk', windowed: true },
      file: asFile('партія.igreplay', '{}'),
      problems: [],
    },
  });
  expect((await command(cwd, '--play', 'lines')).launch.play).toEqual({ game: 'lines', mode: 'original' });
});

it('makes a code of the chosen kind for --invite, which --join reads as people type it', async () => {
  const launchOf = async (...args) => (await command(testFolder(), ...args)).launch;
  const { invite } = await launchOf('--invite', 'Tetris');
  expect(invite).toMatchObject({ game: 'tetris', mode: 'versus', code: { way: 'network' } });
  expect((await launchOf('--join', invite.code.text.toLowerCase().replaceAll('-', ' '))).join).toEqual(invite.code);
  const { invite: far } = await launchOf('--invite', 'checkers:english', '--internet');
  expect(far).toMatchObject({ mode: 'english', code: { way: 'internet' } });
});

it.each([
  ['--invite tetris:sprint', 'not-for-two', /versus/],
  ['--join N1234', 'code-length', /15/],
  ['--join N0000-00000-00000', 'code-mistyped', /wrong letter/],
  ['--play chess', 'unknown-game', /“chess”.*Choose from: .*tetris/],
  ['--play lines:zen', 'unknown-mode', /“zen”.*Choose from: original, classic/],
  ['--play lines --seed 1.5', 'bad-number', /--seed.*“1\.5”/],
  ['--play lines --seed 4294967296', 'bad-number', /--seed/],
  ['--seed 1', 'seed-without-play', /--play/],
  ['--port 65536', 'bad-number', /--port/],
  [`--player ${'я'.repeat(21)}`, 'name-too-long', /20 characters/],
  ['--fullscreen', 'unknown-option', /“--fullscreen”/],
  ['nothing.pdn', 'file-missing', /nothing\.pdn/],
])('tells of `%s` in the terminal and on screen, or exits if no window is to open', async (args, code, message) => {
  const cwd = testFolder();
  const stderr = expect.stringMatching(message);
  const opened = await command(cwd, ...args.split(' '), '--data-dir', 'mine');
  expect(opened).toMatchObject({
    kind: 'arcade',
    dataDir: join(cwd, 'mine'),
    launch: { problems: [{ code }] },
    stderr,
  });
  expect(await command(cwd, ...args.split(' '), '--browser', '--no-open')).toMatchObject({
    kind: 'exit',
    code: 2,
    stderr,
  });
});

it('complains in the chosen language', async () => {
  expect((await command(testFolder(), '--play', 'chess', '--lang', 'uk')).stderr).toContain('Гри «chess» немає');
  const { launch } = await command(testFolder(), '--lang', 'de');
  expect(launch).toEqual({ problems: [{ code: 'unknown-language', details: { language: 'de' } }] });
});

it('prints help and the version without opening anything', async () => {
  const exited = (stdout) => ({ kind: 'exit', code: 0, stdout: expect.stringMatching(stdout) });
  expect(await command(testFolder(), '--help')).toMatchObject(exited(/--play.*scores/s));
  expect(await command(testFolder(), '--version')).toMatchObject(exited(/^\d+\.\d+\.\d+\n$/));
});

it('refuses a file by its kind and size before reading it', async () => {
  const folder = testFolder();
  const refusal = async (name) => (await launchForFile(join(folder, name))).problems;
  for (const name of ['huge.dat', 'huge.igreplay', 'empty.txt']) writeFileSync(join(folder, name), '');
  truncateSync(join(folder, 'huge.dat'), 4 * 1024 * 1024 + 1);
  truncateSync(join(folder, 'huge.igreplay'), 32 * 1024 * 1024 + 1);
  mkdirSync(join(folder, 'folder.pdn'));

  expect(await refusal('huge.dat')).toEqual([{ code: 'file-too-large', details: { name: 'huge.dat', megabytes: 4 } }]);
  expect(await refusal('huge.igreplay')).toMatchObject([{ code: 'file-too-large', details: { megabytes: 32 } }]);
  expect(await refusal('empty.txt')).toMatchObject([{ code: 'file-empty' }]);
  expect(await refusal('folder.pdn')).toMatchObject([{ code: 'cannot-read' }]);
});

it.each([
  ['linux', {}, ['home', '.config', 'Igroteka', 'data']],
  ['linux', { XDG_CONFIG_HOME: 'xdg' }, ['xdg', 'Igroteka', 'data']],
  ['darwin', {}, ['home', 'Library', 'Application Support', 'Igroteka', 'data']],
  ['win32', { APPDATA: 'roaming' }, ['roaming', 'Igroteka', 'data']],
  ['win32', { APPDATA: 'roaming', PORTABLE_EXECUTABLE_DIR: 'stick' }, ['stick', 'Igroteka-data']],
])('finds the data folder on %s with %o', (platform, env, parts) => {
  expect(defaultDataDir(env, platform, 'home')).toBe(join(...parts));
});
