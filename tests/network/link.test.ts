import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '#core/friends/messages.ts';
import { Peer } from './support/peer.ts';
import { Wire } from './support/wire.ts';

let wire: Wire;
const peers = [];
beforeAll(async () => {
  wire = await Wire.open();
});
afterEach(() => {
  for (const peer of peers.splice(0)) peer.child.kill();
  Object.assign(wire, { isCut: false, delayMs: 0, loss: 0 });
});
afterAll(() => wire.close());

function open(index, way, role, secret) {
  peers.push(new Peer(wire, index, { way, role, secret }));
  return peers.at(-1);
}

async function meet(way, secret = crypto.randomUUID()) {
  const pair = [open(0, way, 'inviter', secret), open(1, way, 'guest', secret)];
  for (const peer of pair) await peer.connects();
  return pair;
}

describe.each(['network', 'internet'])('%s', (way) => {
  test('two meet through delay and loss, keep order, let no third in, and then fall silent', async () => {
    Object.assign(wire, { delayMs: 75, loss: 0.02 });
    wire.forgetTraffic();
    const secret = crypto.randomUUID();
    const [inviter, guest] = await meet(way, secret);
    const third = open(2, way, 'guest', secret);
    const messages = Array.from({ length: 200 }, (_, index) => `Хід ${index}`);
    inviter.write(...messages);
    await expect.poll(() => guest.messages).toEqual(messages);
    await delay(3000);
    expect(third.connected).toBe(false);
    third.child.kill();

    const used = new Set(wire.machines.slice(0, 2).flatMap(({ sentTo }) => [...sentTo]));
    expect(used.has(wire.machines[2].address)).toBe(way === 'internet');
    expect(used.has('224.0.0.251')).toBe(way === 'network');
    Object.assign(wire, { delayMs: 0, loss: 0 });
    guest.close();
    await expect.poll(() => inviter.problem).toBe('link-lost');
    const sentInTwoSeconds = async () => {
      wire.forgetTraffic();
      await delay(2000);
      return wire.machines[0].sentBytes + wire.machines[1].sentBytes;
    };
    await expect.poll(sentInTwoSeconds).toBe(0);
  });
});

test('with no way through, each side is told within 30 seconds', async () => {
  const secret = crypto.randomUUID();
  open(0, 'network', 'inviter', secret);
  const wrongCode = open(1, 'network', 'guest', `${secret}?`);
  const nobodyThere = open(1, 'internet', 'guest', secret);
  peers.push(
    new Peer({ ...wire, env: { IGROTEKA_DHT: `${wire.machines[2].address}:9` } }, 0, {
      way: 'internet',
      role: 'inviter',
      secret,
    }),
  );
  await expect
    .poll(() => [wrongCode, nobodyThere, peers.at(-1)].map(({ problem }) => problem), { timeout: 30_000 })
    .toEqual(['not-found-network', 'not-found-internet', 'no-internet']);
});

test.each([
  ['too large', ['x'.repeat(MAX_MESSAGE_BYTES + 1)]],
  ['too many', Array(5000).fill('x')],
])('messages that are %s close the link', async (_, messages) => {
  const [inviter, guest] = await meet('network');
  guest.write(...messages);
  await expect.poll(() => inviter.problem).toBe('friend-misbehaved');
  expect(inviter.messages.every(({ length }) => length === 1)).toBe(true);
});
