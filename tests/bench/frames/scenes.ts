import { continueGame } from '#tests/e2e/support/screens.ts';
import { players } from '#tests/support/players.ts';
import { percentile, withArcade } from './bench-arcade.ts';
import { busyScene, countFrames } from './busy-scenes.ts';
import { scriptTimes } from './script-time.ts';

const ROUNDS = 3;

async function emptyStageRate(page, address) {
  await page.goto(address);
  await page.waitForSelector('canvas');
  await page.evaluate(countFrames, 1);
  return page.evaluate(countFrames, 4);
}

async function measureScene(player, emptyStage) {
  const scene = busyScene(player);
  const { id } = scene;
  return withArcade([scene.waiting], async (page) => {
    await continueGame(page, id);
    await page.waitForTimeout(1500);
    const play = () => scene.play(page);
    let rate = 0;
    const times = [];
    // Tracing takes time of its own, so frames are counted without it.
    for (let round = 0; round < ROUNDS; round++) rate += (await play()) / ROUNDS;
    for (let round = 0; round < ROUNDS; round++) times.push(...(await scriptTimes(page, play)));
    const emptyRate = await emptyStageRate(page, emptyStage);
    return [
      { name: `frames.${id}`, value: rate / emptyRate, unit: 'of the empty stage', target: { min: 0.98 } },
      {
        name: `frames.${id}.script-share`,
        value: (percentile(times, 0.99) * emptyRate) / 1000,
        unit: 'of a frame',
        target: { max: 0.25 },
      },
    ];
  });
}

export async function measureScenes(emptyStage, only = players) {
  const figures = [];
  for (const player of only) figures.push(...(await measureScene(player, emptyStage)));
  return figures;
}
