import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ownArguments } from '#main/electron/own-arguments.ts';

test.each([
  ['an installed app', ['igroteka', '--play', 'race', 'a.pdn'], false, ['--play', 'race', 'a.pdn']],
  ['the stock program', ['electron', '.', 'scores', '--json'], true, ['scores', '--json']],
  ['npm start', ['electron', '.', '--no-sandbox', '--', '--play', 'race:tour'], true, ['--play', 'race:tour']],
  ['a debugger', ['electron', '--inspect=0', '--remote-debugging-port=0', '.', '--windowed'], true, ['--windowed']],
  ['an AppImage', ['igroteka', '--no-sandbox', '--ozone-platform=x11', '--no-open'], false, ['--no-open']],
  ['the Finder', ['Igroteka', '-psn_0_123'], false, []],
  ['a desktop entry', ['igroteka', pathToFileURL('моя гра #1.pdn').href], false, [resolve('моя гра #1.pdn')]],
  ['a URL of no file', ['igroteka', 'file:///%2F'], false, ['file:///%2F']],
  ['a misspelt option, which is to be reported', ['igroteka', '--widowed'], false, ['--widowed']],
])('the arguments of %s', (_case, argv, defaultApp, own) => {
  expect(ownArguments(argv, defaultApp)).toEqual(own);
});
