import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { lines } from '#core/games/lines/game.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { type Game, TICKS_PER_SECOND } from '#core/run/game.ts';
import { Random } from '#core/run/random.ts';
import { newRecording, type Recording } from '#core/run/recording.ts';
import { replay } from '#core/run/simulation.ts';
import { openArcadeWith } from '#tests/e2e/support/arcade.ts';
import { browserDriver } from '#tests/e2e/support/browser-driver.ts';
import { peek, untilPlaying } from '#tests/e2e/support/screens.ts';
import { randomInput } from '../games/lines.ts';
import { Client, unwrap } from './client.ts';
import { assertSound } from './integrity.ts';

/** About as long as a call takes from the key to the answer. */
const CALL_MS = 15;

interface Scenario {
  game: Game;
  /** Sets off the write that the kill falls in. */
  act(page: Page, random: Random): Promise<unknown>;
  withinMs: number;
}

async function moveBall(page: Page, random: Random): Promise<void> {
  for (let moved = false; !moved; ) {
    const { state, status } = await peek(page);
    moved =
      status.phase === 'over' ||
      (await page.evaluate((move) => window.igroteka.view.act(move), randomInput(state, random)));
  }
}

/** Long enough that a run which was not being saved would be over a second behind. */
async function playRealTime(page: Page): Promise<void> {
  await page.keyboard.press('Space');
  const until = (await peek(page)).tick + 1.2 * TICKS_PER_SECOND;
  await page.waitForFunction(
    (tick) => window.igroteka.view.tick > tick || window.igroteka.view.status.phase === 'over',
    until,
  );
}

const SCENARIOS: Scenario[] = [
  { game: lines, act: moveBall, withinMs: CALL_MS },
  { game: tetris, act: playRealTime, withinMs: 1500 },
  {
    game: lines,
    async act(page, random) {
      await moveBall(page, random);
      await page.keyboard.press('KeyL');
    },
    withinMs: 2 * CALL_MS,
  },
  { game: lines, act: (page) => page.evaluate(() => window.igroteka.match.giveUp()), withinMs: CALL_MS },
  { game: tetris, act: (page) => page.evaluate(() => window.igroteka.match.giveUp()), withinMs: CALL_MS },
];

/** Follows the writes that the host has answered, as the page's requests show them. */
function acknowledged(page: Page, stored: Recording) {
  const known = { inputs: stored.inputs, ticks: stored.ticks, finished: false };
  page.on('response', (response) => {
    const { name, args } = response.url().endsWith('/call') ? response.request().postDataJSON() : {};
    if (name !== 'saveRun' && name !== 'finishRun') return;
    known.inputs = [...known.inputs.slice(0, args.keep), ...args.inputs];
    known.ticks = args.ticks;
    known.finished ||= name === 'finishRun';
  });
  return known;
}

/** The renderer processes of the browser that shows `page`, which this test started. */
async function rendererIds(page: Page): Promise<number[]> {
  const browser = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  await browser.detach();
  return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
}

/**
 * Kills the renderer `kills` times at seeded moments of a turn, real-time play, a file save and a finish, while the
 * host lives on. Returns the most real-time play that a kill cost, in seconds.
 */
export async function killRenderer(kills: number, seed: number): Promise<number> {
  const random = new Random(seed);
  const arcade = await openArcadeWith(browserDriver, { args: ['--player', 'Оля'] });
  const { address } = arcade.session;
  const context = arcade.page.context();
  const host = new Client(async (name, args) => {
    const request = {
      method: 'POST',
      headers: { origin: new URL(address).origin },
      body: JSON.stringify({ name, args }),
    };
    return (await fetch(`${address}call`, request)).json();
  });
  const playerId = await host.player('Оля');
  const savePath = join(arcade.dataDir, 'data.dat');
  let lostTicks = 0;

  async function begin(game: Game, recording: Recording): Promise<string> {
    const run = await host.start(playerId, { game, recording });
    await host.ask('saveRun', { ...run.changes(), moved: true });
    return run.runId;
  }

  async function waitingRun(game: Game): Promise<string> {
    const waiting = (await host.ask('progress', { playerId })).waiting.find((run) => run.game === game.id);
    const recording = newRecording(game, 'original', game.modes[0].defaults, random.below(1e6));
    const runId = waiting?.id ?? (await begin(game, recording));
    // With its own game in the file, the save key asks no question.
    if (game.saveFormat) await host.ask('saveGame', { runId, overwrite: true });
    return runId;
  }

  async function killOnce({ game, act, withinMs }: Scenario): Promise<void> {
    const runId = await waitingRun(game);
    const before = (await host.ask('readRun', { runId })).recording;
    const page = await context.newPage();
    const known = acknowledged(page, before);
    await page.goto(address);
    await page.click(`.card[data-game="${game.id}"] > .button`);
    await page.waitForFunction(() => window.igroteka.view?.purpose === 'play');
    const resumed = await peek(page);
    assert.deepEqual(resumed.recording.inputs.slice(0, before.inputs.length), before.inputs);
    assert(resumed.tick >= before.ticks);
    assert.deepEqual(resumed.state, unwrap(replay(game, resumed.recording)).state);

    await untilPlaying(page);
    const ids = await rendererIds(page);
    const crashed = page.waitForEvent('crash');
    await act(page, random);
    await delay(random.next() * withinMs);
    const seenTick = withinMs > 1000 ? await page.evaluate(() => window.igroteka.view.tick) : 0;
    for (const id of ids) process.kill(id, 'SIGKILL');
    await crashed;
    await page.close();

    const { summary, recording } = await host.ask('readRun', { runId });
    assert.deepEqual(recording.inputs.slice(0, known.inputs.length), known.inputs);
    assert(recording.ticks >= known.ticks && !summary.flagged && !summary.assisted);
    assert.equal(unwrap(replay(game, recording)).status.score, summary.score);
    assert(!known.finished || summary.state === 'finished');
    lostTicks = Math.max(lostTicks, seenTick - recording.ticks);

    const entries = await host.ask('table', { game: game.id, mode: 'original', variant: '', assisted: false });
    assert(entries.filter((entry) => entry.runId === runId).length <= Number(summary.state === 'finished'));
    if (existsSync(savePath)) unwrap(lines.saveFormat.read(readFileSync(savePath)));
    assertSound(join(arcade.dataDir, 'igroteka.db'));
  }

  try {
    await arcade.page.close();
    for (let kill = 0; kill < kills; kill++) {
      await killOnce(SCENARIOS[kill % SCENARIOS.length]).catch((cause) => {
        throw new Error(`Kill ${kill} of the renderer, with seed ${seed}, lost data`, { cause });
      });
    }
  } finally {
    await arcade.close();
  }
  return lostTicks / TICKS_PER_SECOND;
}
