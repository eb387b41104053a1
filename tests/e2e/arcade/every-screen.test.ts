import axe from 'axe-core';
import { expect, test } from 'vitest';
import { openFurnished } from '../support/furnished.ts';
import { overflowingText } from '../support/overflow.ts';
import { furnishForTour, tour } from '../support/tour.ts';

/** With the system asking for reduced motion, no screen is caught half way through fading in. */
const stillness = (page) => page.emulateMedia({ reducedMotion: 'reduce' });

test.each([
  ['en-US', 1024, 600],
  ['uk-UA', 1280, 720],
  ['ru-RU', 1024, 768],
])('in %s at %i×%i no text leaves its box, on any screen', async (locale, width, height) => {
  const arcade = await openFurnished(furnishForTour, { locale, viewport: { width, height }, beforeLoad: stillness });
  const { page } = arcade;
  expect(await page.getAttribute('html', 'class')).toBe('reduced-motion');
  const faults = [];
  await tour(page, async (name) => faults.push(...(await overflowingText(page)).map((fault) => `${name}: ${fault}`)), {
    everyMode: true,
  });
  expect(faults).toEqual([]);
  expect(arcade.errors).toEqual([]);

  await page
    .locator('.card-name')
    .first()
    .evaluate((name) => name.append('x'.repeat(40)));
  expect(await overflowingText(page)).not.toEqual([]);
});

test('axe finds nothing serious on any screen', async () => {
  const { page } = await openFurnished(furnishForTour, { beforeLoad: stillness });
  await page.evaluate(axe.source);
  const findings = [];
  const look = async (name) => {
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], preload: false }));
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    findings.push(...serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${name}: ${id} at ${target}`)));
  };
  await tour(page, look, { everyMode: false });
  expect(findings).toEqual([]);
});
