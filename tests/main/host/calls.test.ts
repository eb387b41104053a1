import { readFileSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { storeCalls } from '#core/host-api.ts';
import { ok } from '#core/result.ts';
import { testFolder } from '#tests/e2e/support/scratch.ts';
import { asFile } from '#tests/support/host/client.ts';
import { openTestHost } from '#tests/support/host/open.ts';

it('refuses unknown calls and malformed arguments', async () => {
  const host = await openTestHost();
  for (const name of ['toString', '__proto__', 'listPlayers', 7, null]) {
    expect(await host.outcome(name, {})).toBe('bad-call');
  }
  expect(await host.outcome('addPlayer', { playerId: 1, name: 5 })).toBe('bad-call');
  expect(await host.outcome('exportBackup', { path: 'anywhere' })).toBe('bad-call');

  const takingArguments = Object.keys(storeCalls).filter(
    (name) => !['boot', 'players', 'backups', 'exportBackup'].includes(name),
  );
  const refused = fc.asyncProperty(fc.constantFrom(...takingArguments), fc.anything(), async (name, args) => {
    expect(await host.outcome(name, args)).toBe('bad-call');
  });
  await fc.assert(refused, { seed: 1, numRuns: 300 });
});

it('passes checked calls to the shell, and turns its exceptions into a logged problem', async () => {
  const shell = { setFullScreen: ({ on }) => ok(on), quit: () => Promise.reject(new Error('No window')) };
  const host = await openTestHost(testFolder(), { shell });
  expect(await host.ask('setFullScreen', { on: true })).toBe(true);
  expect(await host.outcome('setFullScreen', { on: 'yes' })).toBe('bad-call');
  expect(await host.outcome('quit', {})).toBe('internal');
  expect(readFileSync(host.path('logs', 'igroteka.log'), 'utf8')).toContain('No window');
});

it('hands out what to play once, and the language every time', async () => {
  const lasting = { language: 'uk', windowed: true, problems: [] };
  const play = { game: 'tally', mode: 'original' };
  const launch = { ...lasting, play, player: 'Ann', seed: 4, file: asFile('a.sav', 'x'), problems: [{ code: 'x' }] };
  const host = await openTestHost(testFolder(), { launch });
  expect((await host.ask('boot', {})).launch).toEqual(launch);
  expect((await host.ask('boot', {})).launch).toEqual(lasting);
});

it('ends the calls under way before it closes, and takes no more', async () => {
  const host = await openTestHost();
  const run = await host.start(await host.player('Ann'));
  const [finished] = await Promise.all([run.move(5, 'done').finish(), host.close()]);
  expect(finished.rank).toBe(1);
  expect(await host.outcome('boot', {})).toBe('host-lost');
});

it('keeps the log small, and each message one entry', async () => {
  const host = await openTestHost();
  for (let count = 0; count < 250; count++) await host.ask('log', { message: 'x'.repeat(10_000) });
  await host.ask('log', { message: 'first\nsecond' });
  expect(statSync(host.path('logs', 'igroteka.log')).size).toBeLessThan(1_100_000);
  expect(readFileSync(host.path('logs', 'igroteka.log'), 'utf8')).toMatch(/Window: first\n {2}second\n$/);
});
