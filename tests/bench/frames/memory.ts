import { TICKS_PER_SECOND } from '../../../src-core/run/game.ts';
import { continueGame, exitGame, setFocus } from '../../e2e/support/screens.ts';
import { modelRun, players } from '../../support/players.ts';
import { withArcade } from './bench-arcade.ts';

/** The bytes of the heap that hold compiled code. V8 goes on compiling as functions grow hot, leak or no leak. */
async function codeBytes(cdp) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (types[0][nodes[node]] === 'code') bytes += nodes[node + fields.indexOf('self_size')];
  }
  return bytes;
}

/** Every texture is a canvas, so the canvases that survive a collection are the textures. */
async function usage(page, cdp) {
  await setFocus(page, false);
  await page.waitForTimeout(2000);
  for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
  const heapWithCode = (await cdp.send('Runtime.getHeapUsage')).usedSize;
  const heap = heapWithCode - (await codeBytes(cdp));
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
  return { heapWithCode, heap, textures: counted.result.value, listeners };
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
    const figure = (name, value, target = 'at most 1.1') => ({ name, value, unit: 'of that after 20', target });
    const parts = ['heap', 'textures', 'listeners'].map((kind) =>
      figure(`memory.switching.${kind}`, late[kind] / early[kind]),
    );
    return [
      figure('memory.switching', Math.max(...parts.map(({ value }) => value))),
      ...parts,
      figure('memory.switching.heap-with-code', late.heapWithCode / early.heapWithCode, 'none'),
    ];
  });
}
