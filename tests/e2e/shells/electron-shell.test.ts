import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { CALL_CHANNEL } from '#main/electron/channels.ts';
import { limitFileSize } from '#tests/support/host/files.ts';
import { type Arcade, type ArcadeOptions, openArcadeWith } from '../support/arcade.ts';
import { SMALL } from '../support/furnished.ts';
import { closedAfterTest, testFolder } from '../support/scratch.ts';
import { screen, untilPlaying } from '../support/screens.ts';
import { endShortGame, listed, playABit, SHORT_GAME, tickOf } from '../support/short-game.ts';
import { type StandInSession, standInDriver } from '../support/stand-in/driver.ts';

const open = (options: ArcadeOptions = { args: SHORT_GAME }, variables = {}) =>
  closedAfterTest(openArcadeWith((given) => standInDriver(given, variables), { viewport: SMALL, ...options }));
const stateOf = (arcade: Arcade<StandInSession>) => arcade.session.main.state();
const bridgeCall = (arcade: Arcade, name: string, args: object) =>
  arcade.page.evaluate(({ name, args }) => window.igrotekaBridge.call(name, args), { name, args });

async function crashRenderer(arcade: Arcade): Promise<void> {
  const { page } = arcade;
  const devTools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void devTools.send('Page.crash').catch(() => {})]);
}

describe('the built Electron shell, on the stand-in', () => {
  test('plays a game, stores its score, and hands its replay to the first instance', async () => {
    const arcade = await open();
    await untilPlaying(arcade.page);
    await endShortGame(arcade.page);
    await arcade.restart();
    const [entry] = await listed(arcade, 'scores');
    expect(entry).toMatchObject({ game: 'tetris', mode: 'original', player: 'Оля', rank: 1 });

    const replay = join(testFolder(), 'гра 1.igreplay');
    await arcade.cli(['replay', entry.id, replay]);
    // A Linux desktop hands files over as URLs.
    expect(await arcade.cli([pathToFileURL(replay).href])).toMatchObject({ code: 0, stderr: '' });
    await screen(arcade.page, 'replay');
    expect(await stateOf(arcade)).toMatchObject({ focusCount: 1 });

    // macOS hands files over by an event instead.
    await arcade.restart();
    expect(await arcade.session.main.emit('app', 'open-file', {}, replay)).toBe(true);
    await screen(arcade.page, 'replay');
    expect(arcade.errors).toEqual([]);
  });

  test('pauses on blur, suspend, lock and log-off, and keeps the display awake in play only', async () => {
    const arcade = await open();
    const interruptions = [
      ['window', 'blur'],
      ['power', 'suspend'],
      ['power', 'lock-screen'],
      ['window', 'query-session-end'],
    ] as const;
    expect(await stateOf(arcade)).toMatchObject({ displayKeptAwake: false });
    for (const [on, name] of interruptions) {
      await untilPlaying(arcade.page);
      await expect.poll(() => stateOf(arcade)).toMatchObject({ displayKeptAwake: true });
      expect(await arcade.session.main.emit(on, name)).toBe(false);
      await screen(arcade.page, 'paused');
      await expect.poll(() => stateOf(arcade)).toMatchObject({ displayKeptAwake: false });
    }
  });

  const AFTER_FLUSH = ['closed', 'window-all-closed', 'before-quit', 'will-quit', 'quit'];
  test.each([
    ['the window is closed', ({ main }) => main.closeWindow(), ['close']],
    ['the system shuts down', ({ main }) => main.emit('power', 'shutdown'), ['before-quit', 'close']],
  ])('stores the very last tick when %s', async (_case, leave, before) => {
    let lastTick = 0;
    const beforeLoad = (page) => page.exposeFunction('noteTick', (tick) => (lastTick = tick));
    const arcade = await open({ args: SHORT_GAME, beforeLoad });
    await playABit(arcade.page);
    await arcade.page.evaluate(() =>
      window.igrotekaBridge.onEvent(({ kind }) => kind === 'flush' && window.noteTick(window.igroteka.view.tick)),
    );
    const { session } = arcade;
    leave(session);
    expect(await session.process.ended).toMatchObject({ code: 0, stderr: '' });
    expect(session.lifecycle).toEqual([...before, ...AFTER_FLUSH]);
    // The log is folded into the database when that is closed.
    expect(existsSync(join(arcade.dataDir, 'igroteka.db-wal'))).toBe(false);

    await arcade.restart(SHORT_GAME);
    expect(lastTick).toBeGreaterThan(0);
    expect(await tickOf(arcade.page)).toBe(lastTick);
  });

  test.runIf(process.platform === 'linux')(
    'closing the window on a full disk asks first, and loses nothing',
    async () => {
      const arcade = await open();
      const { session, page } = arcade;
      limitFileSize(session.process.child.pid, 0);
      await playABit(page);
      session.main.closeWindow();
      await page.getByText('has not been saved yet').waitFor();
      await page.keyboard.press('Enter');
      const lastTick = await tickOf(page);

      limitFileSize(session.process.child.pid, 'unlimited');
      session.main.closeWindow();
      expect(await session.process.ended).toMatchObject({ code: 0 });
      await arcade.restart(SHORT_GAME);
      expect(await tickOf(arcade.page)).toBe(lastTick);
    },
  );

  test('a hung page does not keep the app open', async () => {
    const arcade = await open({});
    await arcade.page.evaluate(() => {
      window.standInDeliver = () => {};
    });
    arcade.session.main.closeWindow();
    expect(await arcade.session.process.ended).toMatchObject({ code: 0 });
  });

  test('recovers from a dead renderer with the run kept, and gives up when it keeps dying', async () => {
    const arcade = await open();
    await playABit(arcade.page);
    await expect.poll(async () => (await listed(arcade, 'history'))[0]?.seconds).toBeGreaterThan(0);
    for (let death = 1; death <= 3; death++) {
      const dead = arcade.page;
      await crashRenderer(arcade);
      await expect.poll(() => arcade.page !== dead).toBe(true);
      await screen(arcade.page, 'launcher');
      expect(await stateOf(arcade)).toMatchObject({ displayKeptAwake: false });
    }
    expect(await arcade.page.getByText('Continue').count()).toBeGreaterThan(0);

    await crashRenderer(arcade);
    await arcade.session.process.ended;
    expect(arcade.session.dialogs).toEqual([{ message: expect.stringMatching(/^[^{}]+\.$/) }]);
    const logs = join(arcade.dataDir, 'logs');
    expect(readFileSync(join(logs, readdirSync(logs)[0]), 'utf8')).toContain('The renderer is gone: crashed');
  });

  test('the full-screen setting and the window agree', async () => {
    const arcade = await open({ args: SHORT_GAME, fullScreen: true });
    const settles = (fullScreen) => expect.poll(() => stateOf(arcade)).toMatchObject({ visible: true, fullScreen });
    await settles(true);
    await arcade.page.keyboard.press('F11');
    await settles(false);
    await arcade.restart();
    await settles(false);

    // The system's own button, after which F11 must go the other way.
    await arcade.session.main.setFullScreen(true);
    await settles(true);
    await arcade.restart();
    await settles(true);
    await arcade.page.keyboard.press('F11');
    await settles(false);
  });

  test('is locked down', async () => {
    const arcade = await open({});
    const { main } = arcade.session;
    expect(await stateOf(arcade)).toMatchObject({
      menu: [],
      userData: join(arcade.dataDir, 'electron'),
      webPreferences: { sandbox: true, contextIsolation: true, spellcheck: false },
    });
    expect(await main.allows('media')).toEqual({ request: false, check: false, newWindow: false });
    expect(await main.emit('session', 'will-download')).toBe(true);
    const navigate = (url, isMainFrame = true) => main.emit('contents', 'will-frame-navigate', { url, isMainFrame });
    expect([await navigate('https://other.test/'), await navigate('app://arcade/', false)]).toEqual([true, true]);
    expect(await navigate('app://arcade/')).toBe(false);

    expect((await main.request('app://arcade/')).headers['content-security-policy']).toContain("default-src 'self'");
    for (const url of ['app://other/', 'app://arcade/..%2Fmain%2Fpreload.cjs', 'app://arcade/../main/preload.cjs']) {
      expect(await main.request(url)).toMatchObject({ status: 404 });
    }

    const strangers = [
      null,
      { url: 'app://arcade/', top: false },
      { url: 'app://other/', top: true },
      { url: 'https://arcade/', top: true },
    ];
    for (const frame of strangers) {
      expect(await main.invoke(frame, CALL_CHANNEL, ['addPlayer', { playerId: 1, name: 'x' }])).toMatchObject({
        ok: false,
      });
    }
    expect(await bridgeCall(arcade, 'addPlayer', { name: 7 })).toMatchObject({ problem: { code: 'bad-call' } });
    expect(await bridgeCall(arcade, 'boot', {})).toMatchObject({ value: { players: [] } });
    expect(await arcade.page.evaluate(() => Object.keys(window.igrotekaBridge))).toEqual(['shell', 'call', 'onEvent']);
  });

  test('keeps Quit, Hide and Paste on macOS', async () => {
    expect(await stateOf(await open({}, { STAND_IN_PLATFORM: 'darwin' }))).toMatchObject({
      menu: ['appMenu', 'editMenu'],
    });
  });

  test.runIf(process.platform !== 'win32')('opens even where no lock can be made', async () => {
    const [dataDir, userData] = [testFolder(), testFolder()];
    const options = { dataDir, args: ['--player', 'Оля'] };
    const arcade = await open(options, { STAND_IN_NO_LINKS_UNDER: dataDir, STAND_IN_USER_DATA: userData });
    expect((await stateOf(arcade)).userData).toContain(userData);
    expect(await arcade.cli(SHORT_GAME)).toMatchObject({ code: 0 });
    await screen(arcade.page, 'paused');

    await screen((await open({}, { STAND_IN_NO_LINKS_UNDER: '/', STAND_IN_USER_DATA: userData })).page, 'launcher');
  });

  test('the portable program takes paths from its own folder, and not from the one it was unpacked in', async () => {
    const folder = testFolder();
    const driver = await closedAfterTest(standInDriver({}, { PORTABLE_EXECUTABLE_DIR: folder }));
    expect(await driver.cli(['backup', 'my.igbackup', '--data-dir', 'saves'])).toMatchObject({ code: 0 });
    expect(readdirSync(folder).sort()).toEqual(['my.igbackup', 'saves']);
  });

  test('files go through native dialogs, which remember their folder', async () => {
    const arcade = await open({});
    const file = { name: 'партія.pdn', base64: btoa('1. c3-d4') };
    expect(await bridgeCall(arcade, 'offerFile', { file })).toEqual({ ok: true, value: false });
    expect(await bridgeCall(arcade, 'pickFile', { extensions: ['pdn'] })).toEqual({ ok: true, value: null });

    const path = await arcade.saveFile(() =>
      bridgeCall(arcade, 'offerFile', { file: { ...file, name: `../${file.name}` } }),
    );
    expect(readFileSync(path, 'utf8')).toBe('1. c3-d4');
    const [, picked] = await Promise.all([
      arcade.session.chooseFile(path),
      bridgeCall(arcade, 'pickFile', { extensions: ['pdn'] }),
    ]);
    expect(picked).toEqual({ ok: true, value: file });
    expect(arcade.session.dialogs.at(-1).defaultPath).toBe(join(path, '..'));

    const [, failed] = await Promise.all([
      arcade.session.saveFile(join(path, 'missing')),
      bridgeCall(arcade, 'offerFile', { file }),
    ]);
    expect(failed).toMatchObject({ problem: { code: 'file-unwritable', details: { name: file.name } } });

    await bridgeCall(arcade, 'writeClipboard', { text: 'W:Wc3:Bd6' });
    expect(await bridgeCall(arcade, 'readClipboard', {})).toEqual({ ok: true, value: 'W:Wc3:Bd6' });
  });
});
