import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { browserPath, graphicsFlags } from '../e2e/support/chromium.ts';
import { ADDRESS, type Started, start, startIgroteka } from '../e2e/support/processes.ts';
import { stoppedAfterTest, testFolder } from '../e2e/support/scratch.ts';
import { watchPage } from './watched-page.ts';

const SCREEN = { width: 1366, height: 900 };

const env: NodeJS.ProcessEnv = { ...process.env, WAYLAND_DISPLAY: '', LANGUAGE: 'en' };

/** Real key presses and window queries, through the X server. */
export const xdotool = (...args: string[]) => execFileSync('xdotool', args, { env, encoding: 'utf8' }).trim();

/** For this file's tests: an X server of their own, a window manager, and another window to switch to. */
export function useDesktop(): void {
  const programs: Started[] = [];
  beforeAll(async () => {
    const server = start('Xvfb', [
      '-displayfd',
      '1',
      '-noreset',
      '-screen',
      '0',
      `${SCREEN.width}x${SCREEN.height}x24`,
    ]);
    programs.push(server);
    env.DISPLAY = `:${await server.printed(/\d+/)}`;
    const manager = start('openbox', ['--startup', 'echo started'], { env });
    programs.push(manager);
    await manager.printed(/started/);
    programs.push(start('xev', ['-name', 'Other', '-event', 'focus'], { env }));
    xdotool('search', '--sync', '--onlyvisible', '--name', '^Other$');
  });
  afterAll(async () => {
    for (const program of programs.reverse()) await program.stop();
  });
}

/** Starts the arcade as a player does, in an app window that it opens itself. DevTools only watches. */
export async function openOnDesktop(args: string[], dataDir = testFolder()) {
  const wrapper = join(dataDir, 'browser.sh');
  const flags = ['--remote-debugging-port=0', '--test-type', ...graphicsFlags()];
  writeFileSync(wrapper, `#!/bin/sh\nexec "${browserPath()}" ${flags.join(' ')} "$@"\n`, { mode: 0o755 });
  const portFile = join(dataDir, 'browser/DevToolsActivePort');
  const app = startIgroteka([...args, '--browser', '--data-dir', dataDir], {
    env: { ...env, IGROTEKA_BROWSER: wrapper },
  });
  stoppedAfterTest(app);
  await app.printed(ADDRESS);

  /** The page of the next browser that the app starts. */
  async function nextPage() {
    await expect.poll(() => existsSync(portFile) && readFileSync(portFile, 'utf8')).toMatch(/^\d+\n/);
    const port = Number.parseInt(readFileSync(portFile, 'utf8'), 10);
    rmSync(portFile);
    const page = await watchPage(port);
    await page.until(() => document.body?.dataset.screen && document.hasFocus());
    return page;
  }

  return { app, dataDir, nextPage, page: await nextPage() };
}

/** As the window manager has it, whatever the page believes. */
export function isFullScreen(): boolean {
  const state = execFileSync('xprop', ['-id', xdotool('getactivewindow'), '_NET_WM_STATE'], { env, encoding: 'utf8' });
  return state.includes('_NET_WM_STATE_FULLSCREEN');
}
