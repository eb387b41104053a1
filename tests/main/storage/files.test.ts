import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { testFolder } from '#tests/e2e/support/scratch.ts';

it('replaces a file that a virus scanner holds for a moment', async () => {
  const held = (_from, _to, done) => done(Object.assign(new Error('held'), { code: 'EPERM' }));
  const rename = vi.spyOn(fs, 'rename').mockImplementationOnce(held).mockImplementationOnce(held);
  const { writeAtomically } = await import('#main/storage/files.ts');
  const path = join(testFolder(), 'save.txt');
  await writeAtomically(path, 'saved');
  expect([fs.readFileSync(path, 'utf8'), rename.mock.calls.length]).toEqual(['saved', 3]);
});
