import { setTimeout as delay } from 'node:timers/promises';
import HyperDHT from 'hyperdht';
import { onAbort, RETRY_MS, type Search } from './search.ts';

/** Making the node contacts the bootstrap nodes, which are public unless IGROTEKA_DHT names others. */
export async function searchInternet({ keys, waits, offer, fail, searching, linked }: Search): Promise<void> {
  // An ephemeral node never stores or routes for others.
  const node = new HyperDHT({ bootstrap: process.env.IGROTEKA_DHT?.split(','), ephemeral: true });
  onAbort(linked, () => node.destroy());
  await node.fullyBootstrapped();
  if (searching.aborted) return;
  if (node.toArray().length === 0) return fail('no-internet');
  if (waits) {
    const server = node.createServer({ firewall: (key) => !key.equals(keys.friends) }, offer);
    await server.listen(keys.own);
    return onAbort(searching, () => server.close());
  }
  while (!searching.aborted) {
    await offer(node.connect(keys.friends, { keyPair: keys.own }));
    await delay(RETRY_MS, undefined, { ref: false });
  }
}
