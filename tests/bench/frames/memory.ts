import { SMALL } from '#tests/e2e/support/furnished.ts';
import { continueGame, exitGame, setFocus } from '#tests/e2e/support/screens.ts';
import { withArcade } from './bench-arcade.ts';
import { busyScene } from './busy-scenes.ts';

const VISIT_SECONDS = 1;
const WARM_UP_VISITS_EACH = 5;
/** What is left of the warm-up is shared among these, so fewer would only make the figure worse. */
const VISITS_EACH = 15;
/** Code grows for as long as functions turn hot. The other two kinds of node lie outside V8's heap. */
const LEFT_OUT = ['code', 'native', 'synthetic'];

/** The bytes of V8's heap, its compiled code apart. */
async function heapBytes(cdp) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (!LEFT_OUT.includes(types[nodes[node + type]])) bytes += nodes[node + size];
  }
  return bytes;
}

/** Every texture is a canvas, so the canvases that survive a collection are the textures. */
async function usage(page, cdp) {
  await setFocus(page, false);
  await page.waitForTimeout(2000);
  for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
  const heap = await heapBytes(cdp);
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

export function measureMemory(players) {
  const scenes = players.map(busyScene);
  const measure = async (page) => {
    const cdp = await page.context().newCDPSession(page);
    const visitEach = async (times) => {
      for (const scene of Array.from({ length: times }, () => scenes).flat()) {
        await continueGame(page, scene.id);
        await scene.play(page, VISIT_SECONDS);
        await exitGame(page);
      }
      return usage(page, cdp);
    };
    const early = await visitEach(WARM_UP_VISITS_EACH);
    const late = await visitEach(VISITS_EACH);
    const kept = (late.heap - early.heap) / (VISITS_EACH * scenes.length);
    return [
      { name: 'memory.kept', value: kept, unit: 'bytes a change of game', target: { max: 2000 } },
      ...['textures', 'listeners'].map((kind) => ({
        name: `memory.${kind}`,
        value: late[kind] / early[kind],
        unit: 'of those after warm-up',
        target: { max: 1.1 },
      })),
    ];
  };
  // The heap holds no pixels, so a small window only saves time.
  return withArcade(
    scenes.map(({ waiting }) => waiting),
    measure,
    { viewport: SMALL },
  );
}
