import type { Page } from 'playwright-core';
import { chooseMoves, sightOf } from '../../src-core/games/tetris/bot/bot.ts';
import { findRoute } from '../../src-core/games/tetris/bot/routes.ts';
import { fits } from '../../src-core/games/tetris/stack.ts';
import type { State } from '../../src-core/games/tetris/state.ts';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'KeyX', ccw: 'KeyZ', hold: 'KeyC' };

/** Lighter than `peek`, since it is read for every piece. */
export async function stateOf(page: Page): Promise<State> {
  return JSON.parse(await page.evaluate('JSON.stringify(igroteka.view.state)'));
}

export async function wellOf(page: Page) {
  return (await stateOf(page)).wells[0];
}

/** Sends a key's press and release together, so that a busy machine cannot stretch a tap into a repeat. */
export async function tap(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
}

/** Places one piece where the bot would, with real keys. False once the game is over. */
export async function placePiece(page: Page, strength = 2): Promise<boolean> {
  let state = await stateOf(page);
  if (state.ending) return false;
  const [move] = chooseMoves({ sight: sightOf(state, state.wells[0]), strength });
  if (move?.hold) {
    await tap(page, KEYS.hold);
    state = await stateOf(page);
  }
  const [well] = state.wells;
  for (const step of (move && findRoute(well.stack.rows, well.falling, move)) ?? []) {
    if (step !== 'soft') await tap(page, KEYS[step]);
    else {
      await page.keyboard.down('ArrowDown');
      for (let now = well; fits(now.stack.rows, now.falling.piece, 0, -1); ) now = await wellOf(page);
      await page.keyboard.up('ArrowDown');
    }
  }
  await tap(page, 'Space');
  return true;
}

/** Drops pieces where they appear until the well is full. */
export async function topOut(page: Page, dropKey = 'Space'): Promise<void> {
  while (!(await stateOf(page)).ending) await tap(page, dropKey);
}
