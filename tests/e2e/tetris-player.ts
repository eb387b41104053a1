import type { Page } from 'playwright-core';
import { chooseMoves, sightOf } from '#core/games/tetris/bot/bot.ts';
import { findRoute } from '#core/games/tetris/bot/routes.ts';
import type { Move } from '#core/games/tetris/bot/search.ts';
import { solve } from '#core/games/tetris/drills/solver.ts';
import { shapeOf } from '#core/games/tetris/pieces.ts';
import { fits, VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import type { State } from '#core/games/tetris/state.ts';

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

/** Makes a move with real keys, and returns those that it tapped. */
export async function makeMove(page: Page, move: Move | undefined, before?: State): Promise<string[]> {
  const tapped: string[] = move?.hold ? [KEYS.hold] : [];
  await tap(page, ...tapped);
  const well = (!move?.hold && before?.wells[0]) || (await wellOf(page));
  for (const step of (move && findRoute(well.stack.rows, well.falling, move)) ?? []) {
    if (step !== 'soft') {
      tapped.push(KEYS[step]);
      await tap(page, KEYS[step]);
      continue;
    }
    await page.keyboard.down('ArrowDown');
    for (let now = well; fits(now.stack.rows, now.falling.piece, 0, -1); ) now = await wellOf(page);
    await page.keyboard.up('ArrowDown');
  }
  await tap(page, 'Space');
  return [...tapped, 'Space'];
}

/** Places one piece where the bot would. False once the game is over. */
export async function placePiece(page: Page, strength = 2): Promise<boolean> {
  const state = await stateOf(page);
  if (state.ending) return false;
  await makeMove(page, chooseMoves({ sight: sightOf(state, state.wells[0]), strength })[0], state);
  return true;
}

export async function solveDrill(page: Page): Promise<void> {
  for (let state = await stateOf(page); typeof state.goal === 'object'; state = await stateOf(page)) {
    await makeMove(page, solve(sightOf(state, state.wells[0]), state.goal!)?.[0], state);
  }
}

/** Drops pieces where they appear until the well is full. */
export async function topOut(page: Page, dropKey = 'Space'): Promise<void> {
  while (!(await stateOf(page)).ending) await tap(page, dropKey);
}

/** Moves the pointer to a place in cells from the well's top left corner. The name plate lies along the well's floor. */
export async function pointAt(page: Page, x: number, y = 10): Promise<void> {
  const plate = (await page.locator('.tetris-plate').first().boundingBox())!;
  const cell = plate.width / WIDTH;
  await page.mouse.move(plate.x + x * cell, plate.y + (y - VISIBLE_ROWS) * cell);
}

/** As with `tap`, so that a busy machine cannot stretch a click into a long press. */
export async function click(page: Page, button: 'left' | 'right' = 'left'): Promise<void> {
  await Promise.all([page.mouse.down({ button }), page.mouse.up({ button })]);
}

/** Places one piece with the mouse, at the bot's best place that a straight drop reaches. False once the game is over. */
export async function clickPiece(page: Page): Promise<boolean> {
  const state = await stateOf(page);
  if (state.ending) return false;
  const [well] = state.wells;
  const { piece } =
    chooseMoves({ sight: { ...sightOf(state, well), held: null, canHold: false }, strength: 2 }).find(
      (move) => findRoute(well.stack.rows, well.falling, move)?.includes('soft') === false,
    ) ?? well.falling;
  const { left, right } = shapeOf(piece.kind, piece.facing);
  await pointAt(page, piece.x + (left + right + 1) / 2);
  if (piece.facing === 3) {
    await page.mouse.wheel(0, -100);
    // The browser delivers the wheel in its own time.
    for (let now = well; now.tally.pieces === well.tally.pieces && now.falling.piece.facing === 0; )
      now = await wellOf(page);
  } else for (let turn = 0; turn < piece.facing; turn++) await click(page, 'right');
  await click(page);
  for (let now = state; !now.ending && now.wells[0].tally.pieces === well.tally.pieces; ) now = await stateOf(page);
  return true;
}
