import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { buildProbed } from '#scripts/set-up.js';
import { browserDriver } from './browser-driver.ts';
import { electronDriver } from './electron-driver.ts';
import { type Outcome, removeFolder, scratchFolder } from './processes.ts';
import { standInDriver } from './stand-in/driver.ts';

const DRIVERS = { browser: browserDriver, electron: electronDriver, 'stand-in': standInDriver };

export interface ArcadeOptions {
  /** Command-line arguments, such as `['--player', 'Оля', '--play', 'tetris:original', '--seed', '1']`. */
  args?: string[];
  /** By default a new folder, which `close` removes. */
  dataDir?: string;
  viewport?: { width: number; height: number };
  /** Device pixels per CSS pixel. */
  scale?: number;
  /** The system's language. */
  locale?: string;
  /** Software WebGL. By default there is no WebGL at all. */
  webgl?: boolean;
  /** More switches for Chromium. */
  flags?: string[];
  /** The program to start as Chromium. */
  browser?: string;
  /** Demos and music play, as they do for a player. By default they do not. */
  lively?: boolean;
  /** The system asks for reduced motion. */
  still?: boolean;
  /** By default `--windowed` is passed. */
  fullScreen?: boolean;
  /** By default the one in IGROTEKA_SHELL, or else the browser shell. */
  shell?: keyof typeof DRIVERS;
  /** Runs before each start's page loads: the place for `addInitScript` and `clock.install`. */
  beforeLoad?(page: Page): unknown;
}

export interface Arcade<Running extends Session = Session> {
  /** A new page after every restart. */
  readonly page: Page;
  readonly session: Running;
  dataDir: string;
  /** Uncaught exceptions and console errors of all its pages. */
  errors: string[];
  /** Closes the window as a player would, unless it was killed, and starts again with these arguments or none. */
  restart(args?: string[]): Promise<Page>;
  /** SIGKILL to the host, with no chance to store anything. */
  kill(): Promise<void>;
  /** Runs a command on the same data folder. */
  cli(args: string[]): Promise<Outcome>;
  /** Picks this file in the dialog that `action` opens. */
  chooseFile(path: string, action: () => Promise<unknown>): Promise<void>;
  /** Accepts the save dialog that `action` opens, and returns the path of the written file. */
  saveFile(action: () => Promise<unknown>): Promise<string>;
  close(): Promise<void>;
}

/** One start of the app. */
export interface Session {
  page: Page;
  quit(): Promise<void>;
  kill(): Promise<void>;
  /** These two wait for the next dialog and answer it. */
  chooseFile(path: string): Promise<void>;
  saveFile(folder: string): Promise<string>;
}

/** How a shell is started. `prepare` is called before the page loads. */
export interface Driver<Running extends Session = Session> {
  start(args: string[], prepare: (page: Page) => Promise<void>): Promise<Running>;
  cli(args: string[]): Promise<Outcome>;
  close(): Promise<void>;
}

/** Builds if need be, starts the app, and waits for its first screen. */
export function openArcade(options: ArcadeOptions = {}): Promise<Arcade> {
  const shell = options.shell ?? (process.env.IGROTEKA_SHELL as ArcadeOptions['shell']) ?? 'browser';
  return openArcadeWith<Session>(DRIVERS[shell], options);
}

export async function openArcadeWith<Running extends Session>(
  makeDriver: (options: ArcadeOptions) => Promise<Driver<Running>>,
  options: ArcadeOptions = {},
): Promise<Arcade<Running>> {
  // Under Vitest, the global set-up has built it.
  if (!process.env.VITEST) buildProbed();
  const scratch = scratchFolder();
  const dataDir = options.dataDir ?? join(scratch, 'data');
  const errors: string[] = [];
  const driver = await makeDriver({ viewport: { width: 1280, height: 720 }, scale: 1, locale: 'en-US', ...options });
  let session: Running;
  let running = false;
  mkdirSync(join(scratch, 'data'));

  async function prepare(page: Page): Promise<void> {
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
    });
    if (!options.lively) await page.addInitScript('window.igrotekaQuiet = true');
    if (options.still) await page.emulateMedia({ reducedMotion: 'reduce' });
    await options.beforeLoad?.(page);
  }

  async function end(how: 'quit' | 'kill'): Promise<void> {
    if (!running) return;
    running = false;
    await session[how]();
  }

  async function restart(args: string[] = []): Promise<Page> {
    await end('quit');
    const windowed = options.fullScreen ? [] : ['--windowed'];
    session = await driver.start([...args, '--data-dir', dataDir, ...windowed], prepare);
    running = true;
    await session.page.waitForSelector('body[data-screen]', { state: 'attached' }).catch((cause) => {
      throw new Error(`The arcade showed no screen. ${errors.join('\n')}`, { cause });
    });
    return session.page;
  }

  async function close(): Promise<void> {
    await end(options.dataDir ? 'quit' : 'kill');
    await driver.close();
    removeFolder(scratch);
  }

  await restart(options.args).catch(async (error) => {
    await close();
    throw error;
  });
  return {
    get page() {
      return session.page;
    },
    get session() {
      return session;
    },
    dataDir,
    errors,
    restart,
    kill: () => end('kill'),
    cli: (args) => driver.cli([...args, '--data-dir', dataDir]),
    async chooseFile(path, action) {
      await Promise.all([session.chooseFile(path), action()]);
    },
    async saveFile(action) {
      const [path] = await Promise.all([session.saveFile(mkdtempSync(join(scratch, 'saved-'))), action()]);
      while (!existsSync(path)) await delay(20);
      return path;
    },
    close,
  };
}
