import { afterEach, expect, test, vi } from 'vitest';
import { ok, refuse } from '#core/result.ts';
import { Outbox } from '#host/outbox.ts';

afterEach(() => vi.useRealTimers());

test('writes wait, in order, until the host can take them; a final refusal does not hold up the rest', async () => {
  vi.useFakeTimers();
  const outbox = new Outbox((result) => result.problem?.code === 'cannot-write');
  const written = [];
  let full = true;
  const write = (value) =>
    outbox.send(async () => {
      if (full) return refuse('cannot-write');
      return value === 'bad' ? refuse('run-taken') : ok(written.push(value));
    });
  const answers = Promise.all(['a', 'bad', 'b'].map(write));
  await vi.advanceTimersByTimeAsync(10_000);
  await outbox.settled();
  expect([written, outbox.isEmpty]).toEqual([[], false]);

  full = false;
  await vi.advanceTimersByTimeAsync(1000);
  expect(await answers).toEqual([ok(1), refuse('run-taken'), ok(2)]);
  expect([written, outbox.isEmpty]).toEqual([['a', 'b'], true]);
});
