import { afterEach, expect, test, vi } from 'vitest';
import { PROTOCOL } from '#core/friends/messages.ts';
import { ok } from '#core/result.ts';
import { FriendLink } from '../../../src-renderer/screens/friends/friend-link.ts';

const { call } = vi.hoisted(() => ({ call: vi.fn() }));
vi.mock('#host/host.ts', () => ({ bridge: { call } }));
afterEach(() => vi.restoreAllMocks());

const hello = JSON.stringify({ type: 'hello', protocol: PROTOCOL, name: 'Bob' });
const react = { type: 'react', reaction: 'oops' };

/** A link whose host answers `openLink` and `readLink` only when the test does. */
function openLink(message = () => {}) {
  const waiting = [];
  const written = [];
  call.mockReset().mockImplementation(async (name, { messages = [] }) => {
    written.push(...messages.map((text) => JSON.parse(text).type));
    return /open|read/.test(name) ? new Promise((resolve) => waiting.push(resolve)) : ok(null);
  });
  const link = new FriendLink({}, true, 'Ann', { opened() {}, message, lost() {} });
  const answer = async (value) => (await vi.waitUntil(() => waiting.shift()))(ok(value));
  return { link, answer, written };
}

test('a link that is closed while the host is still opening it does not go on listening', async () => {
  const { link, answer } = openLink();
  const names = () => call.mock.calls.map(([name]) => name);
  link.close();
  await expect.poll(names).toContain('closeLink');
  call.mockClear();
  await answer(null);
  await expect.poll(names).toEqual(['closeLink']);
});

test('nothing is sent ahead of the greeting', async () => {
  const { link, answer, written } = openLink();
  await answer(null);
  link.send(react);
  await answer({ connected: true, messages: [hello] });
  await vi.waitUntil(() => link.name);
  link.send(react);
  await expect.poll(() => written).toEqual(['hello', 'react']);
});

test('the window gets its turn in a flood of costly messages', async () => {
  const [taken, takenAtTurn] = [[], Promise.withResolvers()];
  vi.spyOn(performance, 'now').mockImplementation(() => taken.length * 15);
  const { answer } = openLink((message) => {
    if (taken.push(message) === 1) setTimeout(() => takenAtTurn.resolve(taken.length));
  });
  await answer(null);
  await answer({ connected: true, messages: [hello, ...Array(20).fill(JSON.stringify(react))] });
  expect(await takenAtTurn.promise).toBe(2);
  await expect.poll(() => taken.length).toBe(20);
});
