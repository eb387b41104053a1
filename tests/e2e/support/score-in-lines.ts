import type { Page } from 'playwright-core';
import { hintFor } from '#core/games/lines/bot/hint.ts';
import { peek } from './screens.ts';

/** Plays the Lines game on screen until it has a score, without asking it for a hint. */
export async function scoreInLines(page: Page): Promise<void> {
  for (let seen = await peek(page); seen.status.score === 0; seen = await peek(page)) {
    await page.evaluate((move) => window.igroteka.view.act(move), hintFor(seen.state));
  }
}
