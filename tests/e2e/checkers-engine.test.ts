import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { parseHubLine } from '#core/games/checkers/bot/hub.ts';
import { PROBED_APP } from '#scripts/set-up.js';
import { startHubEngine } from '../bench/checkers/hub-client.ts';
import { atLevel, playMatch } from '../bench/checkers/match.ts';
import { startIgroteka } from './support/processes.ts';

const START = `${'b'.repeat(12)}${'e'.repeat(8)}${'w'.repeat(12)}`;
const board = (turn, pieces) => turn + Array.from({ length: 32 }, (_, index) => pieces[index + 1] ?? 'e').join('');

function startEngine() {
  const started = startIgroteka(['engine'], { stdio: 'pipe' });
  onTestFinished(async () => void (await started.stop()));
  const lines = createInterface({ input: started.child.stdout })[Symbol.asyncIterator]();
  /** Sends some lines, and returns the answers up to the first with the wanted command. */
  async function until(wanted, ...sent) {
    started.child.stdin.write(sent.map((line) => `${line}\r\n`).join(''));
    const answers = [];
    while (answers.at(-1)?.command !== wanted) {
      const { command, values } = parseHubLine((await lines.next()).value);
      answers.push({ command, ...Object.fromEntries(values) });
    }
    return answers;
  }
  return { started, until };
}

test('it speaks the Hub protocol, and goes on after bad input', async () => {
  const { started, until } = startEngine();
  expect(await until('wait', 'hub')).toMatchObject([
    { command: 'id', name: 'Igroteka' },
    { name: 'variant', type: 'enum', values: 'original russian brazilian english' },
    { command: 'wait' },
  ]);
  await until('ready', 'set-param name=variant value=english', 'init');

  for (const bad of [
    'set-param name=variant value=frisian',
    'level depth=deep',
    `pos pos=W${START}e`,
    `pos pos=W${'w'.repeat(32)}`,
    `pos pos=${board('W', { 1: 'w', 20: 'b' })}`,
    `pos pos=B${START} moves="11-15 22-18 9-13"`,
  ]) {
    expect(await until('pong', bad, 'unknown words', '', 'ping'), bad).toEqual([
      { command: 'error', message: expect.any(String) },
      { command: 'pong' },
    ]);
  }
  expect((await until('done', 'go think')).map(Object.keys)).toEqual([['command', 'message'], ['command']]);

  const forced = await until('done', `pos pos=B${START} moves="11-15 22-18"`, 'level depth=4', 'go think');
  expect(forced.slice(-2)).toMatchObject([
    { depth: '4', pv: expect.stringMatching(/^15x22x18 /) },
    { move: '15x22x18' },
  ]);

  const won = await until('done', `pos pos=${board('W', { 29: 'W', 30: 'W', 1: 'B' })}`, 'go analyze');
  expect(Number(won.at(-2).score)).toBeGreaterThanOrEqual(90);

  await until('info', `pos pos=B${START}`, 'level infinite', 'go analyze');
  expect((await until('pong', 'ping')).map(({ command }) => command)).not.toContain('done');
  expect((await until('done', 'stop')).at(-1).move).toMatch(/^\d+-\d+$/);

  // Its clock does not run while it ponders, so it goes far deeper than a millisecond allows.
  await until('info', 'new-game', 'level move-time=0.001', 'go ponder');
  while (Number((await until('info')).at(-1).nodes) < 100_000);
  expect((await until('done', 'ponder-hit')).at(-1).move).toMatch(/^\d+-\d+$/);

  await until('info', 'level infinite', 'go think');
  started.child.stdin.end();
  expect(await started.ended).toMatchObject({ code: 0, stderr: '' });
});

test('the match benchmark plays whole games against a Hub engine', async () => {
  const rival = await startHubEngine(
    `"${process.execPath}" "${join(PROBED_APP, 'main/igroteka.js')}" engine`,
    'brazilian',
  );
  onTestFinished(() => void rival.quit());
  expect(await playMatch('brazilian', 2, (contest) => rival.move(contest, 20), atLevel(1, 1))).toEqual([1, 1]);
  expect(rival.usedMs()).toBeGreaterThan(0);
});
