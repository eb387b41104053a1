import type { Page } from 'playwright-core';

/** Resolves once `<body data-screen>` is `name`. */
export async function screen(page: Page, name: string): Promise<void> {
  await page.locator(`body[data-screen="${name}"]`).waitFor({ state: 'attached' });
}

/** A button of the screen or dialog on top, by its exact name. */
export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).and(page.locator(':not([inert] *)'));
}

/** From the launcher to a game's menu, with a mode chosen if one is named, by its English name. */
export async function openGame(page: Page, game: string, modeName?: string): Promise<void> {
  await page.click(`.card[data-game="${game}"] .card-art`, { force: true });
  await screen(page, 'game');
  if (modeName) await page.locator('.modes').getByRole('radio', { name: modeName, exact: true }).click();
}

/** Presses Enter on whatever stands before play (Ready, the pause menu, a countdown). */
export async function untilPlaying(page: Page): Promise<void> {
  const waiting = () => {
    const { screen } = document.body.dataset;
    if (screen === 'playing') return 'playing';
    if (screen !== 'paused') return false;
    document.querySelector<HTMLElement>('[data-default]:not([inert] *)')?.focus();
    return 'enter';
  };
  while ((await (await page.waitForFunction(waiting)).jsonValue()) !== 'playing') await page.keyboard.press('Enter');
}

/** Starts the mode that a game's menu shows. */
export async function start(page: Page): Promise<void> {
  await page.click('.setup [data-default]');
  await untilPlaying(page);
}

/** Esc, End game, and its confirmation. */
export async function endGame(page: Page): Promise<void> {
  await page.keyboard.press('Escape');
  await screen(page, 'paused');
  await page.click('.pause-menu > button:nth-of-type(4)');
  await page.click('.dialog.narrow [data-default]');
  await screen(page, 'result');
}

/** The text of each row of the table on screen, once it has one. */
export async function tableRows(page: Page): Promise<string[]> {
  await page.waitForSelector('.score-table button');
  return page.locator('.score-table button').allInnerTexts();
}

/** A copy of what is on the stage. */
export function peek(page: Page) {
  return page.evaluate(() => {
    const { state, status, tick, paused, recording, assisted } = (window as never as { igroteka: { view: never } })
      .igroteka.view;
    return { state, status, tick, paused, recording, assisted };
  });
}

/** Drops a file on the window. */
export async function dropFile(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.fromBase64(base64)], fileName));
      return transfer;
    },
    [name, Buffer.from(content).toString('base64')] as const,
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** From the launcher, by the Continue on a game's card. */
export async function continueGame(page: Page, game: string): Promise<void> {
  await page.click(`.card[data-game="${game}"] > .button`);
  await page.locator('.key-bar').waitFor();
  if ((await page.getAttribute('body', 'data-screen')) === 'countdown') await page.keyboard.press('Enter');
  await untilPlaying(page);
}

/** From play or the pause menu, by Exit to the launcher. */
export async function exitGame(page: Page): Promise<void> {
  if ((await page.locator('.pause-menu').count()) === 0) await page.keyboard.press('Escape');
  await page.click('.pause-menu > button:nth-of-type(5)');
  await screen(page, 'launcher');
}

/** The test browser always believes that it has the focus. */
export function setFocus(page: Page, focused: boolean): Promise<unknown> {
  return page.evaluate((type) => window.dispatchEvent(new Event(type)), focused ? 'focus' : 'blur');
}

/** How many frames the page asks for in the next `ms`. */
export function framesRequested(page: Page, ms: number): Promise<number> {
  return page.evaluate(async (duration) => {
    const request = window.requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => {
      count++;
      return request(callback);
    };
    await new Promise((resolve) => setTimeout(resolve, duration));
    window.requestAnimationFrame = request;
    return count;
  }, ms);
}
