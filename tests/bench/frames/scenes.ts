import { continueGame, exitGame } from '#tests/e2e/support/screens.ts';
import { percentile, withArcade } from './bench-arcade.ts';
import { busyScene, countFrames } from './busy-scenes.ts';
import { scriptTimes } from './script-time.ts';

const ROUNDS = 3;
const WARM_UP_SECONDS = 1;
const UNCAPPED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

async function emptyStageRate(page, address) {
  await page.goto(address);
  await page.waitForSelector('canvas');
  await page.evaluate(countFrames, WARM_UP_SECONDS);
  return page.evaluate(countFrames, 4);
}

/** Measures each game's busiest scene, and then the empty stage, in one window. */
function againstEmptyStage(players, emptyStage, measure, flags = []) {
  const scenes = players.map(busyScene);
  const visitAll = async (page) => {
    const measured = [];
    for (const scene of scenes) {
      await continueGame(page, scene.id);
      const visit = async (id) => {
        await scene.play(page, WARM_UP_SECONDS);
        measured.push({ id, ...(await measure(page, () => scene.play(page))) });
      };
      await visit(scene.id);
      if (scene.secondView) {
        await page.keyboard.press(scene.secondView.key);
        await visit(`${scene.id}.${scene.secondView.name}`);
      }
      await exitGame(page);
    }
    return { measured, emptyRate: await emptyStageRate(page, emptyStage) };
  };
  return withArcade(
    scenes.map(({ waiting }) => waiting),
    visitAll,
    { flags },
  );
}

export async function measureScenes(players, emptyStage) {
  const { measured, emptyRate } = await againstEmptyStage(players, emptyStage, async (page, play) => {
    let rate = 0;
    const times = [];
    // Tracing takes time of its own, so frames are counted without it.
    for (let round = 0; round < ROUNDS; round++) rate += (await play()) / ROUNDS;
    for (let round = 0; round < ROUNDS; round++) times.push(...(await scriptTimes(page, play)));
    return { rate, scriptMs: percentile(times, 0.99) };
  });
  return measured.flatMap(({ id, rate, scriptMs }) => [
    { name: `frames.${id}`, value: rate / emptyRate, unit: 'of the empty stage', target: { min: 0.98 } },
    {
      name: `frames.${id}.script-share`,
      value: (scriptMs * emptyRate) / 1000,
      unit: 'of a frame',
      target: { max: 0.25 },
    },
  ]);
}

/** With the display's cap off, a frame follows as soon as the last has been rasterised, which shows the margin. */
export async function measureUncapped(players, emptyStage) {
  const measure = async (_page, play) => ({ rate: await play() });
  const { measured, emptyRate } = await againstEmptyStage(players, emptyStage, measure, UNCAPPED);
  return [
    ...measured.flatMap(({ id, rate }) => [
      { name: `frames.${id}.uncapped`, value: rate / emptyRate, unit: 'of the empty stage' },
      { name: `frames.${id}.uncapped.rate`, value: rate, unit: 'frames a second' },
    ]),
    { name: 'frames.empty-stage.uncapped.rate', value: emptyRate, unit: 'frames a second' },
  ];
}
