import { expect, it } from 'vitest';
import { killHost } from '#tests/support/host/host-kills.ts';

it('loses no acknowledged write and doubles no result when the host is killed', { timeout: 300_000 }, async () => {
  const unanswered = await killHost(24, 1);
  // A kill that falls after the answer shows less, so some must fall inside their call.
  expect(unanswered.length).toBeGreaterThan(3);
});
