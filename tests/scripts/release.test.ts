import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '#scripts/set-up.js';

const read = (path) => readFileSync(join(root, path), 'utf8');

test('every job that tests in a browser first allows its sandbox, and the one that tries the installers does not', () => {
  const jobs = read('.github/workflows/build.yml').split(/^ {2}(?=\w+:$)/m);
  const testing = jobs.filter((job) => /\.ci\/run|npm (run )?test/.test(job));
  expect(testing).toHaveLength(2);
  for (const job of testing)
    expect(job).toMatch(/restrict_unprivileged_userns=0[\s\S]*(\.ci\/run|npm run test:electron)/);
  expect(jobs.find((job) => job.startsWith('installers:'))).not.toContain('sysctl');
});

test('the portable program asks electron-builder for a folder of its own at each launch', () => {
  expect(read('electron-builder.yml')).toMatch(/^portable:\n( .*\n)* {2}unpackDirName: true$/m);
  // `true` means this only because of the following line, against the typings. If it changes, read it again.
  expect(read('node_modules/app-builder-lib/out/targets/nsis/NsisTarget.js')).toContain(
    'if (typeof unpackDirName === "string" || !unpackDirName) {',
  );
});
