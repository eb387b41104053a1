import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '#scripts/set-up.js';
import { openArcadeWith } from '../e2e/support/arcade.ts';
import { browserDriver } from '../e2e/support/browser-driver.ts';
import { plainEnvironment, removeFolder, scratchFolder, start } from '../e2e/support/processes.ts';
import { closedAfterTest } from '../e2e/support/scratch.ts';
import { untilPlaying } from '../e2e/support/screens.ts';
import { endShortGame, listed, SHORT_GAME } from '../e2e/support/short-game.ts';

/** The machine's own Node, which runs npm, and the project's Node 24. */
const systemNode = process.env.npm_node_execpath!;
const NODES = [systemNode, process.execPath].map((path) => ({
  path,
  version: execFileSync(path, ['--version'], { encoding: 'utf8' }).trim(),
}));

let scratch: string;
let tarball: string;

async function npm(args: string[], cwd: string): Promise<string> {
  const options = ['--no-audit', '--no-fund', '--prefer-offline'];
  const npmArgs = [process.env.npm_execpath!, ...args, ...options];
  const { code, stdout, stderr } = await start(systemNode, npmArgs, { cwd, env: plainEnvironment() }).ended;
  expect(code, stderr).toBe(0);
  return stdout;
}

/** Installs into a new project outside the checkout, and returns the path of the command's script. */
async function install(name: string, args: string[]): Promise<string> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  await npm(['install', ...args], folder);
  const installed = join(folder, 'node_modules/igroteka');
  return join(installed, JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).bin.igroteka);
}

/** A repository of the files as they are now, committed or not. Returns its URL. */
function commitWorkingFiles(): string {
  const repository = join(scratch, 'igroteka.git');
  const settings = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '--all'], ['commit', '--message', 'All']]) {
    execFileSync('git', [...settings, '--git-dir', repository, '--work-tree', root, ...args], { stdio: 'pipe' });
  }
  return `git+${pathToFileURL(repository)}`;
}

beforeAll(async () => {
  scratch = scratchFolder();
  const [{ filename }] = JSON.parse(await npm(['pack', '--json', '--pack-destination', scratch], root));
  tarball = join(scratch, filename);
});

afterAll(() => removeFolder(scratch));

describe.each([
  ['tarball', () => tarball],
  ['git URL', commitWorkingFiles],
])('installed from a %s', (name, source) => {
  const project = name.replace(' ', '-');
  let command: string;
  beforeAll(async () => {
    command = await install(project, [source()]);
  }, 600_000);

  test('the command is linked', async () => {
    expect(await npm(['exec', '--no', '--call', 'igroteka --version'], join(scratch, project))).toMatch(
      /^\d+\.\d+\.\d+/,
    );
  });

  test.each(NODES)('on Node $version it opens the arcade and stores a score', async ({ path }) => {
    const startHost = (args: string[]) => start(path, [command, ...args], { cwd: scratch, env: plainEnvironment() });
    // With a data folder of the test's own, closing stops the command instead of killing its first process only.
    const options = { args: SHORT_GAME, dataDir: join(scratch, `${name} ${path === systemNode}`) };
    const arcade = await closedAfterTest(openArcadeWith((given) => browserDriver(given, startHost), options));
    await untilPlaying(arcade.page);
    await endShortGame(arcade.page);
    await expect
      .poll(() => listed(arcade, 'history'))
      .toContainEqual(expect.objectContaining({ player: 'Оля', state: 'finished' }));
    expect(await listed(arcade, 'scores')).toContainEqual(expect.objectContaining({ game: 'tetris', rank: 1 }));
    expect(arcade.errors).toEqual([]);
  });
});

test('without its copy of Node 24, an old Node is told which version is needed', async () => {
  const command = await install('bare', [tarball, '--omit=optional']);
  const { code, stderr } = await start(systemNode, [command, 'scores', '--data-dir', join(scratch, 'bare-data')]).ended;
  const tooOld = Number(execFileSync(systemNode, ['--print', 'process.versions.napi'])) < 10;
  expect({ code, stderr }).toEqual(
    tooOld
      ? { code: 1, stderr: expect.stringMatching(/^Igroteka needs Node 24 or newer.*\n$/) }
      : { code: 0, stderr: '' },
  );
});
