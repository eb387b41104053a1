import { TICKS_PER_SECOND } from '../../../src-core/run/game.ts';
import { continueGame, exitGame, setFocus } from '../../e2e/support/screens.ts';
import { modelRun, players } from '../../support/players.ts';
import { withArcade } from './bench-arcade.ts';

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
  const waiting = players.map((player) => modelRun(player, 'original', TICKS_PER_SECOND));
  return withArcade(waiting, async (page) => {
    const cdp = await page.context().newCDPSession(page);
    const change = async (times) => {
      for (let count = 0; count < times; count++) {
        await continueGame(page, players[count % players.length].game.id);
        await exitGame(page);
      }
      return usage(page, cdp);
    };
    const early = await change(20);
    const late = await change(180);
    const growth = Object.keys(early).map((kind) => [`memory.switching.${kind}`, late[kind] / early[kind]]);
    const worst = ['memory.switching', Math.max(...growth.map(([, value]) => value))];
    return [worst, ...growth].map(([name, value]) => ({
      name,
      value,
      unit: 'of that after 20',
      target: 'at most 1.1',
    }));
  });
}
