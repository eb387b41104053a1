import { join } from 'node:path';
import { app, BrowserWindow, dialog, powerSaveBlocker } from 'electron';
import type { HostEvent, Launch } from '#core/host-api.ts';
import { findLanguage, wordProblem } from '../cli/messages.ts';
import { Flush } from '../host/flush.ts';
import { retryCap } from '../host/retry-cap.ts';
import { EVENT_CHANNEL } from './channels.ts';
import { HOME, lockDownContents } from './lock-down.ts';

/** The window waits for the page to say whether it is full screen, but no longer than this. */
const REVEAL_MS = 2000;

export class ArcadeWindow {
  readonly window = new BrowserWindow({
    title: 'Igroteka',
    width: 1280,
    height: 720,
    minWidth: 800,
    minHeight: 480,
    useContentSize: true,
    show: false,
    backgroundColor: '#0a0c1c',
    webPreferences: {
      preload: join(import.meta.dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  readonly flush = new Flush();
  readonly #log: (message: string) => void;
  readonly #reveal = setTimeout(() => this.#show(), REVEAL_MS);
  readonly #mayReload = retryCap();
  /** Launches that came while no page was there to hear them. Undefined while one is. */
  #unheard: Launch[] | undefined = [];
  #shown = false;
  #closing = false;
  #blocker: number | undefined;

  constructor(log: (message: string) => void) {
    this.#log = log;
    const { window } = this;
    const contents = window.webContents;
    lockDownContents(contents);
    window.on('blur', () => this.tell({ kind: 'pause' }));
    // On Windows these fire before `isFullScreen` changes, so their names are trusted instead.
    window.on('enter-full-screen', () => this.#tellFullScreen(true));
    window.on('leave-full-screen', () => this.#tellFullScreen(false));
    window.on('close', (event) => {
      event.preventDefault();
      this.#close();
    });
    // A Windows log-off emits no quit events and then ends the process at once.
    window.on('query-session-end', () => {
      this.tell({ kind: 'pause' });
      this.tell({ kind: 'flush' });
    });
    contents.on('did-navigate', () => this.#pageLeft());
    contents.on('render-process-gone', (_event, { reason }) => this.#recover(reason));
    contents.on('preload-error', (_event, _path, error) => log(`The preload failed: ${error.stack}`));
  }

  load(): void {
    this.window.loadURL(HOME).catch((error) => this.#log(`The page did not load: ${error}`));
  }

  tell(event: HostEvent): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(EVENT_CHANNEL, event);
  }

  /** Brings the window forward and gives the page what a second instance or the desktop asked for. */
  launch(launch: Launch): void {
    if (this.#closing) return;
    if (this.#unheard) this.#unheard.push(launch);
    else this.tell({ kind: 'launch', launch });
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  /** A page's first call of this is also the sign that it has booted and is listening. */
  setFullScreen(on: boolean): void {
    if (this.#closing) return;
    this.#show();
    this.window.setFullScreen(on);
    const unheard = this.#unheard ?? [];
    this.#unheard = undefined;
    for (const launch of unheard) this.tell({ kind: 'launch', launch });
  }

  /** Gamepad input does not count as activity everywhere. */
  keepAwake(on: boolean): void {
    if (this.#blocker !== undefined) powerSaveBlocker.stop(this.#blocker);
    this.#blocker = on ? powerSaveBlocker.start('prevent-display-sleep') : undefined;
  }

  #show(): void {
    clearTimeout(this.#reveal);
    if (!this.#shown) this.window.show();
    this.#shown = true;
  }

  /** A window can leave full screen as it closes, which must not change the setting. */
  #tellFullScreen(on: boolean): void {
    if (!this.#closing) this.tell({ kind: 'full-screen', on });
  }

  #pageLeft(): void {
    this.#unheard ??= [];
    this.keepAwake(false);
  }

  async #close(): Promise<void> {
    if (this.#closing) return;
    this.#closing = true;
    clearTimeout(this.#reveal);
    this.tell({ kind: 'flush' });
    this.#closing = await this.flush.wait(this.window.webContents.isCrashed() ? 0 : 1);
    // Preventing `close` cancelled any quit under way. `window-all-closed` now starts it again.
    if (this.#closing) this.window.destroy();
  }

  #recover(reason: string): void {
    this.#log(`The renderer is gone: ${reason}`);
    this.#pageLeft();
    if (this.#closing) return;
    if (this.#mayReload()) {
      // Loading from inside this event can crash the main process.
      setImmediate(() => this.load());
      return;
    }
    dialog.showErrorBox('Igroteka', wordProblem({ code: 'renderer-failed' }, findLanguage(app.getLocale()) ?? 'en'));
    app.quit();
  }
}
