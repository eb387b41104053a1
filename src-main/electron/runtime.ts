// Runs under plain Node, where importing `electron` would download it, print a stack and throw.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hasDisplay } from '../browser/app-window.ts';
import { SANDBOX_FLAGS } from '../browser/find-browser.ts';
import { runChild } from '../run-child.ts';
import { electronArguments } from './own-arguments.ts';

const DOWNLOAD_LIMIT_MS = 600_000;
const DOWNLOAD_NOTICE_MS = 5000;
/** A fault this soon is one of starting: a missing library, or a sandbox that the system blocks. */
const START_MS = 10_000;
const APPARMOR_SETTING = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** The program inside the `electron` package, if it has been downloaded. */
export function installedElectron(electronPackage: string): string | undefined {
  const read = (path: string) => readFileSync(join(electronPackage, path), 'utf8');
  try {
    const program = join(electronPackage, 'dist', read('path.txt'));
    const current = read('dist/version').replace(/^v/, '') === JSON.parse(read('package.json')).version;
    return current && existsSync(program) ? program : undefined;
  } catch {
    return undefined;
  }
}

/** The program, downloaded if need be. Undefined if it cannot be had. */
async function obtainElectron(electronPackage: string): Promise<string | undefined> {
  if (!installedElectron(electronPackage)) {
    const notice = setTimeout(
      console.error,
      DOWNLOAD_NOTICE_MS,
      'Downloading the desktop runtime (--browser skips this)…',
    );
    await new Promise((resolve) => {
      execFile(process.execPath, [join(electronPackage, 'install.js')], { timeout: DOWNLOAD_LIMIT_MS }, resolve);
    });
    clearTimeout(notice);
  }
  return installedElectron(electronPackage);
}

/** Ubuntu 24.04 lets only programs that a package installed make the user namespace that Chromium's sandbox needs. */
export function sandboxAdvice(program: string, setting = APPARMOR_SETTING): string | undefined {
  if (!existsSync(setting) || readFileSync(setting, 'utf8').trim() !== '1') return undefined;
  const helper = `'${join(dirname(program), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return [
    'On this system AppArmor forbids the sandbox of a program that no package installed. Install the deb, or run:',
    `  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
  ].join('\n');
}

/** Returns Electron's exit code, or the reason why it could not be used. */
export async function runInElectron(electronPackage: string, args: string[]): Promise<number | string> {
  const program = await obtainElectron(electronPackage);
  if (!program) return 'The Electron runtime could not be downloaded';
  if (!hasDisplay()) return 'There is no display for Electron';
  // Terminals inside Electron-based editors can set this, and it would turn Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const app = join(import.meta.dirname, '../..');
  const started = performance.now();
  const { code, interrupted } = await runChild(program, electronArguments(app, SANDBOX_FLAGS, args), {
    env,
    signalledOnce: true,
  });
  const failedToStart = code !== 0 && !interrupted && performance.now() - started < START_MS;
  if (!failedToStart) return code ?? 1;
  const advice = sandboxAdvice(program);
  if (advice) console.error(advice);
  return 'Electron could not start';
}
