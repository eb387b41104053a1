import { percentile, withArcade } from './bench-arcade.ts';

const STARTS = 25;

/** From the start of navigation until the frame after the first screen, with nothing cached. */
async function timeToScreen(context, address) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.addInitScript(() => {
    window.shown = new Promise((resolve) => {
      const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      new MutationObserver(painted).observe(document, { subtree: true, attributeFilter: ['data-screen'] });
    });
  });
  await page.goto(address, { waitUntil: 'commit' });
  const ms = await page.evaluate(() => window.shown);
  await page.close();
  return ms;
}

export function measureStart(emptyStage) {
  return withArcade([], async (page) => {
    const arcade = page.url();
    // This tab keeps the host alive, and must take no time from the others.
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    const times = { [arcade]: [], [emptyStage]: [] };
    for (let start = 0; start < STARTS; start++) {
      for (const address of [arcade, emptyStage]) times[address].push(await timeToScreen(page.context(), address));
    }
    const value = percentile(times[arcade], 0.5) / percentile(times[emptyStage], 0.5);
    return [{ name: 'start.launcher', value, unit: 'of the empty stage', target: { max: 1.5 } }];
  });
}
