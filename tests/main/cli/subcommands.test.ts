import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lines } from '#core/games/lines/game.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { listScores } from '#main/cli/listings.ts';
import { testFolder } from '#tests/e2e/support/scratch.ts';
import { playWell } from '#tests/support/games/lines.ts';
import { command, subcommand } from '#tests/support/host/command.ts';
import { openTestHost, tamper } from '#tests/support/host/open.ts';
import { giveUp, playOriginal } from '#tests/support/host/real-games.ts';

/** The host stays open, as when the arcade is running beside the terminal. */
async function played() {
  const host = await openTestHost();
  const playerId = await host.player('Оля');
  const { summary } = await giveUp(await playOriginal(host, playerId, tetris));
  const waiting = await playOriginal(host, playerId, lines);
  const run = (...args) => subcommand(host.dataDir, ...args);
  return {
    host,
    playerId,
    summary,
    waiting,
    run,
    json: async (...args) => JSON.parse((await run(...args, '--json')).stdout),
  };
}

const failed = (message, code = 1) => ({ kind: 'exit', code, stdout: '', stderr: expect.stringMatching(message) });

describe('scores', () => {
  it('prints the tables as JSON, CSV and text', async () => {
    const { host, summary, run, json } = await played();
    const { id, score, date } = summary;
    expect(score).toBeGreaterThan(0);
    const rows = [{ id, game: 'tetris', mode: 'original', rank: 1, player: 'Оля', score, date }];
    expect([await json('scores'), await json('scores', 'tetris'), await json('scores', 'tetris:original')]).toEqual([
      rows,
      rows,
      rows,
    ]);
    expect([await json('scores', 'lines'), await json('scores', 'tetris:sprint')]).toEqual([[], []]);
    expect((await run('scores', '--csv')).stdout).toBe(
      `id,game,mode,rank,player,score,date,variant,assisted\n${id},tetris,original,1,Оля,${score},${date},,\n`,
    );
    expect(await run('scores')).toMatchObject({ code: 0, stdout: readFileSync(host.path('hiscores.txt'), 'utf8') });
  });

  it('says which table a row is from where a mode has several', async () => {
    const { host, playerId, json } = await played();
    const run = await host.start(playerId, { game: lines, mode: 'classic', options: { size: 7 }, assisted: true });
    playWell(run.runner, 2400);
    await giveUp(run);
    const variant = lines.modes[1].variants.of({ size: 7 });
    expect(await json('scores', 'lines')).toMatchObject([{ mode: 'classic', rank: 1, variant, assisted: true }]);
  });

  it.each([
    ['=1+1', "'=1+1"],
    ['@SUM(A1)', "'@SUM(A1)"],
    ['-2+3', "'-2+3"],
    ['"]', '"""]"'],
    ['a,b', '"a,b"'],
    ["'); --", "'); --"],
    ['<b>x</b>', '<b>x</b>'],
    ['مريم 🎲', 'مريم 🎲'],
  ])('keeps the name %s as text in CSV, and a negative score as a number', (name, cell) => {
    const entries = [{ runId: 'id', rank: 1, player: { name }, score: -5, date: 'date' }];
    const csv = listScores([{ game: 'game', mode: 'mode', variant: '', assisted: true, entries }], { csv: true });
    expect(csv.split('\n')[1]).toBe(`id,game,mode,1,${cell},-5,date,,1`);
  });

  it('refuses an unknown game, mode or option', async () => {
    const folder = testFolder();
    expect(await subcommand(folder, 'scores', 'chess')).toEqual(failed(/no game called “chess”/));
    expect(await subcommand(folder, 'scores', 'lines:zen')).toEqual(failed(/no mode called “zen”/));
    expect(await subcommand(folder, 'scores', '--xml')).toEqual(failed(/--xml/, 2));
    expect(await subcommand(folder, 'scores', '--json', '--csv')).toEqual(failed(/--csv/, 2));
  });
});

it('lists every run in the history', async () => {
  const { host, summary, waiting, run, json } = await played();
  const row = { game: 'lines', mode: 'original', player: 'Оля', score: waiting.runner.status.score, seconds: 7.5 };
  expect(await json('history')).toEqual([
    { ...row, id: waiting.runId, state: 'suspended' },
    { ...row, id: summary.id, game: 'tetris', state: 'finished', score: summary.score },
  ]);
  await host.ask('abandonRun', { runId: waiting.runId });
  expect((await run('history')).stdout).toMatch(
    new RegExp(`^${waiting.runId} .* abandoned .* 0:07.50  Оля\n${summary.id}`),
  );
});

it('writes a replay that verifies, until it is edited', async () => {
  const { host, summary, waiting, run } = await played();
  for (const id of [waiting.runId, summary.id]) {
    expect(await run('replay', id, 'out.json')).toMatchObject({ code: 0 });
    expect(await run('verify', 'out.json')).toMatchObject({ code: 0, stdout: expect.stringContaining('holds') });
  }
  const data = JSON.parse(readFileSync(host.path('out.json'), 'utf8'));
  writeFileSync(host.path('out.json'), JSON.stringify({ ...data, score: 99999 }));
  expect(await run('verify', 'out.json')).toEqual(
    failed(`claims a score of 99999, but its moves give ${summary.score}`),
  );
  writeFileSync(host.path('out.json'), JSON.stringify({ ...data, game: '\u001b[2J' }));
  expect(await run('verify', 'out.json')).toEqual(failed(/called “ \[2J”/));

  expect(await run('verify', 'none.json')).toEqual(failed(/no file none\.json/));
  expect(await run('replay', 'nonsense', 'out.json')).toEqual(failed(/no stored game/));
  expect(await run('replay', summary.id, 'no/folder.json')).toEqual(failed(/folder\.json cannot be written/));
  expect(await run('replay', summary.id, 'igroteka.db')).toEqual(failed(/is the database itself/));
});

it('backs up to one file and restores it elsewhere, saves included', async () => {
  const { host, waiting, run, json } = await played();
  await host.ask('saveGame', { runId: waiting.runId, overwrite: false });
  expect(await run('backup', 'all')).toMatchObject({ code: 0 });

  const other = testFolder();
  expect(await subcommand(other, 'restore', host.path('hiscores.txt'))).toEqual(failed(/not an Igroteka backup/));
  const restored = await subcommand(other, 'restore', host.path('all'));
  expect(restored).toMatchObject({ code: 0, stdout: expect.stringContaining('before-restore-1-') });
  expect(JSON.parse((await subcommand(other, 'history', '--json')).stdout)).toEqual(await json('history'));
  for (const name of ['data.dat', 'hiscores.txt'])
    expect(readFileSync(join(other, name))).toEqual(readFileSync(host.path(name)));
});

it('tells of a data folder that is damaged, newer or cannot be written', async () => {
  const { host, run } = await played();
  await host.close();
  writeFileSync(host.path('igroteka.db'), 'ruined');
  expect(await run('scores')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Оля'),
    stderr: expect.stringMatching(/damaged or missing, so this answer comes from its second copy/),
  });
  expect(readFileSync(host.path('igroteka.db'), 'utf8')).toBe('ruined');
  await (await openTestHost(host.dataDir)).close();

  tamper(host.path('igroteka.db'), 'PRAGMA user_version = 99');
  expect(await run('backup', 'blank')).toEqual(failed(/newer Igroteka/));
  expect(existsSync(host.path('blank'))).toBe(false);
  expect(await run('scores', '--json')).toEqual(failed(/newer Igroteka/));
  const insideAFile = await command(host.dataDir, 'history', '--data-dir', 'hiscores.txt/data');
  expect(insideAFile).toEqual(failed(/data cannot be written/));
});
