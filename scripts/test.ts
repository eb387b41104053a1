// Usage: PROJECT[,PROJECT…] [Vitest's arguments]. The projects are those of vitest.config.ts.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installedElectron } from '#main/electron/runtime.ts';
import { browserPath } from '#tests/e2e/support/chromium.ts';
import { root, runStep } from './set-up.js';

function isRootOnDebian(): boolean {
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

function getBrowser(): void {
  if (existsSync(browserPath())) return;
  if (isRootOnDebian()) {
    console.error("No Chromium-family browser was found, so Debian's chromium package is being installed.");
    runStep('apt-get', ['update', '-qq']);
    runStep('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  } else {
    console.error("No Chromium-family browser was found, so Playwright's Chromium is being downloaded.");
    runStep(process.execPath, ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium']);
  }
}

const [projects = '', ...vitestArgs] = process.argv.slice(2);
if (projects === 'electron' && !installedElectron(join(root, 'node_modules/electron'))) {
  console.error('The Electron runtime is not installed. Get it with "npx install-electron", then run this again.');
  process.exit(1);
}
getBrowser();
const chosen = projects.split(',').map((project) => `--project=${project}`);
const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...chosen, ...vitestArgs];
process.exitCode = spawnSync(process.execPath, vitest, { stdio: 'inherit' }).status ?? 1;
