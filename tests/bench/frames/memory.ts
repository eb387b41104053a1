import { continueGame, exitGame, setFocus } from '#tests/e2e/support/screens.ts';
import { players } from '#tests/support/players.ts';
import { withArcade } from './bench-arcade.ts';
import { busyScene } from './busy-scenes.ts';

const VISIT_SECONDS = 1;

/** Every texture is a canvas, so the canvases that survive a collection are the textures. */
async function usage(page, cdp) {
  await setFocus(page, false);
  await page.waitForTimeout(2000);
  for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
  const heap = (await cdp.send('Runtime.getHeapUsage')).usedSize;
  const listeners = (await cdp.send('Memory.getDOMCounters')).jsEventListeners;
  const objectGroup = 'census';
  const { result } = await cdp.send('Runtime.evaluate', { expression: 'HTMLCanvasElement.prototype', objectGroup });
  const { objects } = await cdp.send('Runtime.queryObjects', { prototypeObjectId: result.objectId, objectGroup });
  const counted = await cdp.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.length; }',
    returnByValue: true,
  });
  await cdp.send('Runtime.releaseObjectGroup', { objectGroup });
  await setFocus(page, true);
  return { heap, textures: counted.result.value, listeners };
}

export function measureMemory() {
  const scenes = players.map(busyScene);
  const waiting = scenes.map((scene) => scene.waiting);
  return withArcade(waiting, async (page) => {
    const cdp = await page.context().newCDPSession(page);
    const change = async (times) => {
      for (let count = 0; count < times; count++) {
        const scene = scenes[count % scenes.length];
        await continueGame(page, scene.id);
        await scene.play(page, VISIT_SECONDS);
        await exitGame(page);
      }
      return usage(page, cdp);
    };
    const early = await change(20);
    const late = await change(180);
    const figure = (name, value) => ({ name, value, unit: 'of that after 20', target: { max: 1.1 } });
    const parts = ['heap', 'textures', 'listeners'].map((kind) =>
      figure(`memory.switching.${kind}`, late[kind] / early[kind]),
    );
    return [figure('memory.switching', Math.max(...parts.map(({ value }) => value))), ...parts];
  });
}
