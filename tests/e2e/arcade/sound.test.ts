import { expect, test } from 'vitest';
import { openFurnished } from '../support/furnished.ts';
import { button, setFocus } from '../support/screens.ts';

/** Puts a meter between the mixer and the speakers. */
function meter() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      window.meter = new AnalyserNode(this.context, { fftSize: 16384 });
      connect.call(this, window.meter);
    }
    return connect.call(this, target, ...rest);
  };
}

test('music plays, stops without focus, and has a volume apart from the effects’', async () => {
  const { page } = await openFurnished(async () => {}, {
    lively: true,
    beforeLoad: (each) => each.addInitScript(meter),
  });
  const peak = () =>
    page.evaluate(() => {
      const samples = new Float32Array(16384);
      window.meter?.getFloatTimeDomainData(samples);
      return window.meter?.context.state === 'running' ? Math.max(...samples.map(Math.abs)) : 0;
    });
  await button(page, 'Settings').click();
  const effects = page.getByRole('slider', { name: 'Effects volume' });
  const music = page.getByRole('slider', { name: 'Music volume' });
  for (let press = 0; press < 2; press++) await effects.press('Shift+ArrowLeft');
  await page.waitForTimeout(1000);
  await expect.poll(peak).toBeGreaterThan(0.01);

  await setFocus(page, false);
  await expect.poll(peak).toBe(0);
  await setFocus(page, true);
  await expect.poll(peak).toBeGreaterThan(0.01);

  await music.press('Shift+ArrowLeft');
  await expect.poll(peak).toBeLessThan(0.0001);
  await effects.press('Shift+ArrowRight');
  await expect
    .poll(() =>
      effects
        .press('ArrowRight')
        .then(() => effects.press('ArrowLeft'))
        .then(peak),
    )
    .toBeGreaterThan(0.003);
});
