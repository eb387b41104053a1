import { expect, it } from 'vitest';
import { killRenderer } from '#tests/support/host/renderer-kills.ts';

it('resumes every acknowledged move after the renderer is killed, and loses at most a second', {
  timeout: 400_000,
}, async () => {
  expect(await killRenderer(10, 1)).toBeLessThanOrEqual(1);
});
