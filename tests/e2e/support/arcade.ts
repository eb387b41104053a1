import type { Page } from 'playwright-core';
import { build } from '../../../scripts/set-up.js';
import { browserDriver } from './browser-driver.ts';
import { type Outcome, removeFolder, scratchFolder, startIgroteka } from './processes.ts';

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
  /** By default `--windowed` is passed. */
  fullScreen?: boolean;
  /** Runs before each start's page loads: the place for `addInitScript` and `clock.install`. */
  beforeLoad?(page: Page): unknown;
}

export interface Arcade {
  /** A new page after every restart. */
  readonly page: Page;
  dataDir: string;
  /** Uncaught exceptions and console errors of all its pages. */
  errors: string[];
  /** Closes the window as a player would, unless it was killed, and starts again with these arguments or none. */
  restart(args?: string[]): Promise<Page>;
  /** SIGKILL to the host, with no chance to store anything. */
  kill(): Promise<void>;
  /** Runs a command on the same data folder. */
  cli(args: string[]): Promise<Outcome>;
  close(): Promise<void>;
}

/** One start of the app. */
export interface Session {
  page: Page;
  quit(): Promise<void>;
  kill(): Promise<void>;
}

/** How a shell is started. `prepare` is called before the page loads. */
export interface Driver {
  start(args: string[], prepare: (page: Page) => Promise<void>): Promise<Session>;
  close(): Promise<void>;
}

/** Builds if need be, starts the app, and waits for its first screen. */
export async function openArcade(options: ArcadeOptions = {}): Promise<Arcade> {
  build();
  const dataDir = options.dataDir ?? scratchFolder();
  const errors: string[] = [];
  const driver = await browserDriver({ viewport: { width: 1280, height: 720 }, scale: 1, locale: 'en-US', ...options });
  let session: Session | undefined;
  let page: Page;

  async function prepare(page: Page): Promise<void> {
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
    });
    await options.beforeLoad?.(page);
  }

  async function end(how: 'quit' | 'kill'): Promise<void> {
    const ending = session;
    session = undefined;
    await ending?.[how]();
  }

  async function restart(args: string[] = []): Promise<Page> {
    await end('quit');
    session = await driver.start(
      [...args, '--data-dir', dataDir, ...(options.fullScreen ? [] : ['--windowed'])],
      prepare,
    );
    page = session.page;
    await page.waitForSelector('body[data-screen]', { state: 'attached' }).catch((cause) => {
      throw new Error(`The arcade showed no screen. ${errors.join('\n')}`, { cause });
    });
    return page;
  }

  async function close(): Promise<void> {
    await end(options.dataDir ? 'quit' : 'kill');
    await driver.close();
    if (!options.dataDir) removeFolder(dataDir);
  }

  await restart(options.args).catch(async (error) => {
    await close();
    throw error;
  });
  return {
    get page() {
      return page;
    },
    dataDir,
    errors,
    restart,
    kill: () => end('kill'),
    cli: (args) => startIgroteka([...args, '--data-dir', dataDir]).ended,
    close,
  };
}
