import axe from 'axe-core';
import { expect, test } from 'vitest';
import { games } from '#core/games/registry.ts';
import { openFurnished } from '../support/furnished.ts';
import { layoutFaults } from '../support/layout-faults.ts';
import { furnishForTour, tourArcade, tourGame } from '../support/tour.ts';

const WIDE = { width: 1280, height: 720 };
const WINDOW = { width: 1024, height: 600 };

/** Each language at the two scales that leave least room, and between them every other scale and shape of screen. */
const DISPLAYS = Object.entries({
  en: [
    { ...WINDOW, scale: 0.85 },
    { ...WINDOW, scale: 1 },
  ],
  ru: [
    { width: 1024, height: 768, scale: 1 },
    { width: 1024, height: 768, scale: 1.35 },
  ],
  // The page is left in this one, and `undefined` is the window as it is.
  uk: [{ ...WIDE, scale: 1 }, { ...WIDE, scale: 1.1 }, undefined],
}).map(([language, own]) => [language, [...own, { ...WIDE, scale: 1.2 }, { ...WIDE, scale: 1.5 }]]);

async function axeFindings(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], preload: false }));
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

/** One walk serves every language and display. Each fault is listed once, with where it shows. */
async function faultsOnTour(toured, walk) {
  // With reduced motion, no screen is caught half way through fading in.
  const arcade = await openFurnished(furnishForTour(toured), { locale: 'uk-UA', viewport: WINDOW, still: true });
  const { page } = arcade;
  expect(await page.getAttribute('html', 'class')).toBe('reduced-motion');
  await page.evaluate(axe.source);
  const faults = {};
  await walk(page, async (name) => {
    const note = (found, where) => {
      for (const fault of found) faults[`${name}: ${fault}`] = `${faults[`${name}: ${fault}`] ?? ''} ${where}`;
    };
    for (const [language, displays] of DISPLAYS) {
      await page.evaluate(async (code) => {
        await window.igroteka.useLanguage(code);
        return new Promise((resolve) => setTimeout(resolve));
      }, language);
      for (const display of displays) note(await layoutFaults(page, display), `${language}@${display?.scale ?? 1}`);
    }
    // The other modes' screens are made of the same parts.
    if (!/^(?!original).*-(menu|rules|play)$/.test(name)) note(await axeFindings(page), 'axe');
  });
  expect(arcade.errors).toEqual([]);
  return { page, faults };
}

test('the arcade’s own screens hold at every scale, in every language, and pass axe', async () => {
  const { page, faults } = await faultsOnTour(games, tourArcade);
  expect(faults).toEqual({});

  // The tour only lays the other scales out. This is the largest as a player starts with it.
  await page.locator('.launcher-menu .button').nth(-3).click();
  await page.getByRole('radio', { name: '150%' }).click();
  await page.keyboard.press('Escape');
  await page.locator('.launcher-menu .button').nth(4).click();
  await page.waitForSelector('.score-table button');
  await page.reload();
  await page.waitForSelector('.card > .button');
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe('19.2px');
  expect(await layoutFaults(page)).toEqual([]);

  const name = page.locator('.card-name').first();
  await name.evaluate(({ style }) => style.setProperty('translate', '0 1.6rem'));
  expect(await layoutFaults(page)).toContainEqual(expect.stringContaining('overlaps'));
  await name.evaluate((element) => element.append('x'.repeat(40)));
  expect(await layoutFaults(page)).toContainEqual(expect.stringContaining('leaves'));
});

test.each(games)('the screens of $id hold at every scale, in every language, and pass axe', async (game) => {
  const { faults } = await faultsOnTour([game], (page, look) => tourGame(page, game, look));
  expect(faults).toEqual({});
});
