import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import SecretStream from '@hyperswarm/secret-stream';
import { Bonjour } from 'bonjour-service';
import { onAbort, RETRY_MS, type Search } from './search.ts';

const SERVICE = 'igroteka';
/** Strangers on the network may knock too, so their number and their time are limited. */
const MOST_HANDSHAKES = 16;
const HANDSHAKE_MS = 5000;

export async function searchNetwork({ keys, waits, offer, fail, searching }: Search): Promise<void> {
  const name = keys.inviters.toString('hex', 0, 16);
  const bonjour = new Bonjour({}, () => fail('no-network'));
  // biome-ignore lint/complexity/useLiteralKeys: the library offers no public way to hear that its port is taken
  bonjour['server'].mdns.on('error', () => fail('no-network'));
  onAbort(searching, () => bonjour.unpublishAll(() => bonjour.destroy()));

  async function shakeHands(socket: Socket): Promise<void> {
    const stream = new SecretStream(!waits, socket.setNoDelay(), { keyPair: keys.own });
    const timer = setTimeout(() => stream.destroy(), HANDSHAKE_MS).unref();
    await offer(stream);
    clearTimeout(timer);
  }

  if (waits) {
    const server = Object.assign(createServer(shakeHands), { maxConnections: MOST_HANDSHAKES });
    await once(server.listen(0), 'listening');
    onAbort(searching, () => server.close());
    const { port } = server.address() as AddressInfo;
    // The host is named after the key, so the machine's own name is not announced.
    if (!searching.aborted) bonjour.publish({ name, type: SERVICE, port, host: `${name}.local`, probe: false });
    return;
  }
  const browser = bonjour.find({ type: SERVICE });
  const timer = setInterval(() => {
    const service = browser.services.find((each) => each.name === name);
    if (service?.referer) void shakeHands(connect(service.port, service.referer.address));
    browser.update();
  }, RETRY_MS / 2);
  onAbort(searching, () => clearInterval(timer));
}
