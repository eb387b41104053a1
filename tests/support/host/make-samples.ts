// `npm run samples` writes this release's sample of each stored format. Later releases must open them unchanged.
import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkers } from '#core/games/checkers/game.ts';
import { games } from '#core/games/registry.ts';
import type { ShellHandlers } from '#core/host-api.ts';
import { openHost } from '#main/host/host.ts';
import { removeFolder, scratchFolder } from '#tests/e2e/support/processes.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { bytesOf, Client } from './client.ts';
import { giveUp, playOriginal } from './real-games.ts';

const folder = join(import.meta.dirname, '../../samples/releases', manifest.version);
if (existsSync(folder)) throw new Error(`${folder} exists. Delete it first, and only if that version is unreleased.`);
mkdirSync(folder, { recursive: true });

const dataDir = scratchFolder();
const host = await openHost({ dataDir, launch: { problems: [] }, shell: {} as ShellHandlers });
const client = new Client(host.call);
const playerId = await client.player('Оля');
const settings = { sample: [1, 'два'] };
await client.ask('setSetting', { playerId, key: 'sample', value: settings.sample });

const files = {};
for (const game of games) {
  const { summary } = await giveUp(await playOriginal(client, playerId, game, 2400));
  const replay = `${game.id}.igreplay`;
  writeFileSync(join(folder, replay), bytesOf(await client.ask('exportReplay', { runId: summary.id })));
  files[replay] = { kind: 'replay', score: summary.score };
  if (!game.saveFormat) continue;
  const { runId } = await playOriginal(client, playerId, game, 2400);
  const { fileName } = await client.ask('saveGame', { runId, overwrite: false });
  copyFileSync(join(dataDir, fileName), join(folder, fileName));
  files[fileName] = { kind: 'run', runId };
}

const series = { id: randomUUID(), firstTo: 3, played: 2, wins: [1, 1] };
const { runId } = await client.start(playerId, { game: checkers, options: checkers.modes[0].defaults, series });
const match = { runId, series };
const study = '[White "Оля"]\n[GameType "25"]\n\n1. c3-d4 {Центр [%cal Gd4e5]} (1. g3-f4!?) f6-e5 *\n';
await client.ask('storeGame', { playerId, game: 'study', pdn: study });

const expected = { playerId, settings, files, match, study, history: await client.history(playerId), tables: {} };
for (const { id } of games) expected.tables[id] = await client.table('original', { game: id });
writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);
writeFileSync(join(folder, 'everything.igbackup'), bytesOf(await client.ask('exportBackup', {})));
await host.close();
for (const name of ['igroteka.db', 'igroteka.journal', 'library.db']) {
  copyFileSync(join(dataDir, name), join(folder, name));
}
removeFolder(dataDir);
