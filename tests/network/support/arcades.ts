import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROBED_APP } from '#scripts/set-up.js';
import { openArcadeWith } from '#tests/e2e/support/arcade.ts';
import { browserDriver } from '#tests/e2e/support/browser-driver.ts';
import { browserPath } from '#tests/e2e/support/chromium.ts';
import { removeFolder, scratchFolder, start } from '#tests/e2e/support/processes.ts';
import { screen } from '#tests/e2e/support/screens.ts';

export const NAMES = ['Ann', 'Оля <b>'];

/** An arcade, host and browser both, on one of a wire's machines. */
export async function openOn(wire, index, options = {}) {
  const [nsenter, ...enter] = wire.machines[index].enter;
  const folder = scratchFolder();
  const browser = join(folder, 'browser');
  writeFileSync(browser, `#!/bin/sh\nexec ${nsenter} ${enter.join(' ')} '${browserPath()}' "$@"\n`, { mode: 0o755 });
  const command = [...enter, process.execPath, join(PROBED_APP, 'main/igroteka.js')];
  const startHost = (args) => start(nsenter, [...command, ...args], { env: { ...process.env, ...wire.env } });
  const args = ['--player', NAMES[index], ...(options.args ?? [])];
  const all = { viewport: { width: 800, height: 480 }, ...options, browser, args };
  return openArcadeWith((given) => browserDriver(given, startHost), all).finally(() => removeFolder(folder));
}

export async function printedCode(arcade) {
  return (await arcade.session.host.printed(/Invite code: \S+\n/)).trim().split(' ').at(-1);
}

export async function agree(...arcades) {
  for (const { page } of arcades) {
    await page.waitForSelector('.terms');
    await page.keyboard.press('Enter');
  }
}

export async function allOn(name, arcades) {
  for (const { page } of arcades) await screen(page, name);
}

/** Two arcades in a game, by the command line. */
export async function playTogether(wire, mode, { internet = false, ...options } = {}) {
  const inviter = await openOn(wire, 0, { ...options, args: ['--invite', mode, ...(internet ? ['--internet'] : [])] });
  const guest = await openOn(wire, 1, { ...options, args: ['--join', await printedCode(inviter)] });
  await agree(inviter, guest);
  await allOn('playing', [inviter, guest]);
  return [inviter, guest];
}
