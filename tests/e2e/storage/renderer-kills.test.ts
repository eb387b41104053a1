import { expect, it } from 'vitest';
import { killRenderer } from '#tests/support/host/renderer-kills.ts';

it('resumes every acknowledged move after the renderer is killed', { timeout: 400_000 }, async () => {
  await expect(killRenderer(10, 1)).resolves.toBeTypeOf('number');
});
