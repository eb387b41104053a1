import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findBrowser, QUIET_BROWSER_FLAGS, SANDBOX_FLAGS } from './find-browser.ts';

const CLOSE_MS = 5000;
const ALLOWED_ON_LOOPBACK = { 'http://127.0.0.1:*,*': { setting: 1 } };

/** Written before each start. The profile is the arcade's alone, so the player's own browser settings are untouched. */
const PREFERENCES = {
  profile: {
    content_settings: { exceptions: { automatic_fullscreen: ALLOWED_ON_LOOPBACK, clipboard: ALLOWED_ON_LOOPBACK } },
  },
  download: { prompt_for_download: true },
  translate: { enabled: false },
  autofill: { profile_enabled: false },
};

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** A window of an installed Chromium-family browser, without tabs or an address bar. */
export class AppWindow {
  readonly #browser: ChildProcess;
  /** Resolves when the browser has ended: true if it did so without a fault. */
  readonly ended: Promise<boolean>;

  private constructor(browser: ChildProcess) {
    this.#browser = browser;
    this.ended = once(browser, 'exit').then(
      ([code]) => code === 0,
      () => false,
    );
  }

  /** Undefined if there is no such browser, or nowhere to keep its profile. */
  static open(startPage: string, dataDir: string): AppWindow | undefined {
    const program = findBrowser();
    if (!program) return undefined;
    const profile = join(dataDir, 'browser');
    try {
      mkdirSync(join(profile, 'Default'), { recursive: true });
      writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify(PREFERENCES));
    } catch {
      return undefined;
    }
    const flags = [
      `--app=${pathToFileURL(startPage)}`,
      `--user-data-dir=${profile}`,
      '--window-size=1280,800',
      '--autoplay-policy=no-user-gesture-required',
      '--hide-crash-restore-bubble',
      // The profile holds no passwords, so the system's keyring need not be unlocked for it.
      '--password-store=basic',
      '--use-mock-keychain',
      ...QUIET_BROWSER_FLAGS,
      ...SANDBOX_FLAGS,
    ];
    // Detached, so that Ctrl+C reaches the host alone, which lets the page store its run before closing it.
    return new AppWindow(spawn(program, flags, { stdio: 'ignore', detached: true }));
  }

  async close(): Promise<void> {
    this.#browser.kill();
    const force = setTimeout(() => this.#browser.kill('SIGKILL'), CLOSE_MS);
    await this.ended;
    clearTimeout(force);
  }
}

/** Opens a file or a folder in the program that the system has for it. False if the system has no way to. */
export function openWithSystem(path: string): Promise<boolean> {
  const program = { win32: 'explorer', darwin: 'open' }[process.platform as string] ?? 'xdg-open';
  const opener = spawn(program, [path], { stdio: 'ignore', detached: true });
  opener.unref();
  return once(opener, 'spawn').then(
    () => true,
    () => false,
  );
}
