import { playTogether } from '../network/support/arcades.ts';
import { Wire } from '../network/support/wire.ts';

const PRESSES = 20;
const PRESS_MS = 250;
const MODES = ['tetris:versus', 'race:cup'];

/** Runs in the page: `window.framesToShow` resolves to the frames from the next key until one is drawn with its input. */
function watchNextKey() {
  const { view, match } = window.igroteka;
  const stage = document.querySelector('.playfield canvas');
  const pixels = () => stage.toDataURL('image/jpeg');
  const afterFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const isOwn = ([, input]) => match.runner.game.seatOf(view.state, input) === view.localSeats[0];
  const given = () => view.recording.inputs.filter(isOwn).length;
  const givenBefore = given();
  window.framesToShow = new Promise((resolve) => {
    const onKey = async () => {
      const before = pixels();
      let frames = 1;
      for (await afterFrame(); (given() === givenBefore || pixels() === before) && frames < 10; await afterFrame())
        frames++;
      resolve(frames);
    };
    addEventListener('keydown', onKey, { once: true });
  });
}

/** Two arcades in namespaces of their own, by the internet's way, with a round trip of 150 ms and 2% loss each way. */
export default async () => {
  const wire = Object.assign(await Wire.open(), { delayMs: 75, loss: 0.02 });
  const figures = [];
  let worst = 0;
  for (const mode of MODES) {
    const arcades = await playTogether(wire, mode, { internet: true });
    // Race's own countdown comes first.
    await arcades[0].page.waitForFunction(() => window.igroteka.view.tick > 480);
    wire.forgetTraffic();
    const startMs = performance.now();
    for (let press = 0; press < PRESSES; press++) {
      for (const { page } of arcades) {
        await page.evaluate(watchNextKey);
        await page.keyboard.press(press % 2 === 0 ? 'ArrowLeft' : 'ArrowRight');
        worst = Math.max(worst, await page.evaluate(() => window.framesToShow));
      }
      await arcades[0].page.waitForTimeout(PRESS_MS);
    }
    const bytes = Math.max(wire.machines[0].sentBytes, wire.machines[1].sentBytes);
    const name = `network.${mode.split(':')[0]}-bytes-per-second`;
    figures.push({ name, value: (bytes * 1000) / (performance.now() - startMs), unit: 'B/s' });
    for (const arcade of arcades) await arcade.close();
  }
  wire.close();
  return [{ name: 'network.input-frames', value: worst, unit: 'frames', target: { max: 1 } }, ...figures];
};
