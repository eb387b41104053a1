import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Random } from '#core/run/random.ts';
import type { Recording } from '#core/run/recording.ts';
import { listBackups } from '#main/storage/backups.ts';
import { MIGRATIONS } from '#main/storage/migrations.ts';
import { removeFolder, scratchFolder } from '#tests/e2e/support/processes.ts';
import { bytesOf, type PlayedRun } from './client.ts';
import { assertResultsSurvive } from './damage.ts';
import { assertSound } from './integrity.ts';
import { type RemoteHost, startRemoteHost } from './remote-host.ts';

const KILLS_PER_FOLDER = 24;
/** Stands for a later release's migration: it rewrites every run, and is slow enough to be hit. */
const LATER_MIGRATION = `ALTER TABLE runs ADD COLUMN note BLOB; UPDATE runs SET note = randomblob(100000);`;

/** All that the player owns, as it must be found after a restart. */
interface World {
  runs: Record<string, { state: string; recording: Recording }>;
  save?: { runId: string; recording: Recording };
}

/** A call, with the world as it is once the call has taken effect. `check` looks at what else the kill left. */
interface Step {
  name: string;
  args?: unknown;
  after: World;
  check?(answered: boolean): unknown;
}

/** One start of the host on a data folder. */
class Life {
  readonly host: RemoteHost = startRemoteHost();
  readonly dataDir: string;
  readonly random: Random;
  world: World = { runs: {} };
  playerId = 0;

  constructor(dataDir: string, random: Random) {
    this.dataDir = dataDir;
    this.random = random;
  }

  /** Reads everything back, and checks that the totals count each result once. */
  async open(): Promise<World> {
    const { host } = this;
    await host.command('open', { dataDir: this.dataDir });
    assert.deepEqual((await host.ask('boot', {})).notices, []);
    this.playerId = await host.player('Оля');
    for (const { id, state, flagged } of await host.history(this.playerId)) {
      assert(!flagged);
      this.world.runs[id] = { state, recording: (await host.ask('readRun', { runId: id })).recording };
    }
    const wins = Object.values(this.world.runs).filter(({ state }) => state === 'finished').length;
    assert.deepEqual(await host.table('duel'), wins > 0 ? [`Оля ${wins}`] : []);
    const savePath = join(this.dataDir, 'tally.sav');
    if (existsSync(savePath)) {
      const { runId, recording } = JSON.parse(readFileSync(savePath, 'utf8'));
      this.world.save = { runId, recording };
    }
    if (existsSync(`${savePath}.bak`)) JSON.parse(readFileSync(`${savePath}.bak`, 'utf8'));
    return this.world;
  }

  /** Resumes the waiting run or starts one, and plays on, sometimes after a rewind. */
  async play(): Promise<PlayedRun> {
    const { host, random } = this;
    const [id] = Object.entries(this.world.runs).find(([, { state }]) => state === 'suspended') ?? [];
    const run = id ? await host.resume(id) : await host.start(this.playerId, { mode: 'duel' });
    if (id) assert.deepEqual(run.runner.recording, this.world.runs[id].recording);
    if (!id) await run.move(1).save();
    this.world = this.withRun(run, 'suspended');
    if (random.below(3) === 0) run.runner.rewindTo(run.runner.tick - random.below(300));
    return run.move(...Array.from({ length: 1 + random.below(200) }, () => 1 + random.below(9)));
  }

  withRun({ runId, runner }: PlayedRun, state: string): World {
    return { ...this.world, runs: { ...this.world.runs, [runId]: { state, recording: runner.recordingSoFar() } } };
  }

  /** Returns how long the answer took. */
  async take({ name, args, after }: Step): Promise<number> {
    const startMs = performance.now();
    await this.host.command(name, args);
    this.world = after;
    return performance.now() - startMs;
  }
}

const STEPS: Record<string, (life: Life) => Promise<Step>> = {
  async autosave(life) {
    const run = await life.play();
    return { name: 'saveRun', args: run.changes(), after: life.withRun(run, 'suspended') };
  },

  async finish(life) {
    const run = (await life.play()).move('first-wins');
    return { name: 'finishRun', args: run.changes(), after: life.withRun(run, 'finished') };
  },

  async 'file save'(life) {
    const autosave = await STEPS.autosave(life);
    await life.take(autosave);
    const { runId } = autosave.args as { runId: string };
    const save = { runId, recording: life.world.runs[runId].recording };
    return { name: 'saveGame', args: { runId, overwrite: true }, after: { ...life.world, save } };
  },

  async restore(life) {
    await life.take(await STEPS['file save'](life));
    const step = { name: 'restoreBackup', args: { file: await life.host.ask('exportBackup', {}) }, after: life.world };
    for (const name of ['finish', 'file save']) await life.take(await STEPS[name](life));
    return step;
  },

  async migration(life) {
    await life.take(await STEPS.finish(life));
    const path = join(mkdtempSync(join(life.dataDir, 'migrated-')), 'igroteka.db');
    // Header bytes 18 and 19 turn the write-ahead log on, as in the live file.
    writeFileSync(path, bytesOf(await life.host.ask('exportBackup', {})).fill(2, 18, 20));
    const runCount = Object.keys(life.world.runs).length;
    const check = (answered: boolean) =>
      assertSound(path, (db) => {
        const migrated = db.pragma('user_version', { simple: true }) === MIGRATIONS.length + 1;
        assert(migrated || !answered);
        const notes = db
          .prepare('SELECT * FROM runs')
          .all()
          .map(({ note }) => note?.length);
        assert.deepEqual(notes, Array(runCount).fill(migrated ? 100_000 : undefined));
      });
    return { name: 'migrate', args: { path, migrations: [...MIGRATIONS, LATER_MIGRATION] }, after: life.world, check };
  },

  async exit(life) {
    await life.take(await STEPS.autosave(life));
    return { name: 'close', after: life.world };
  },
};

/** Sends a call and kills the host after `delayMs`. True if its answer had left by then. */
async function killDuring(host: RemoteHost, { name, args }: Omit<Step, 'after'>, delayMs: number): Promise<boolean> {
  const answer = host.send(name, args);
  // Timers are too coarse for a call that takes a millisecond, but a large call needs them to be sent in full.
  if (delayMs > 4) await new Promise((resolve) => setTimeout(resolve, delayMs));
  else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delayMs);
  await host.kill();
  const result = await answer;
  assert(result.ok || result.problem.code === 'host-lost', JSON.stringify(result));
  return result.ok;
}

async function killInOneFolder(folder: string, kills: number, random: Random, unanswered: string[]): Promise<void> {
  const dataDir = join(folder, 'data');
  let allowed: World[] = [{ runs: {} }];
  for (let kill = 0; kill <= kills; kill++) {
    const during = kill === 0 ? 'first start' : Object.keys(STEPS)[kill % Object.keys(STEPS).length];
    const life = new Life(dataDir, random);
    try {
      let step: Step = { name: 'open', args: { dataDir }, after: life.world };
      let rehearsal: Step = { ...step, args: { dataDir: join(folder, 'rehearsal') } };
      if (kill > 0) {
        const found = await life.open();
        assert.deepEqual(found, allowed.find((world) => isDeepStrictEqual(world, found)) ?? allowed[0]);
        if (kill === kills) return;
        rehearsal = await STEPS[during](life);
      } else await life.host.command('migrate', { path: ':memory:' });

      // A rehearsal shows how long the call takes on this machine just now, so that the kill can fall inside it.
      const lastsMs = await life.take(rehearsal);
      if (during === 'exit') await life.host.command('open', { dataDir });
      if (kill > 0) step = await STEPS[during](life);
      const answered = await killDuring(life.host, step, random.next() * lastsMs);
      if (!answered) unanswered.push(during);
      allowed = answered ? [step.after] : [step.after, life.world];

      step.check?.(answered);
      assertSound(join(dataDir, 'igroteka.db'));
      for (const { path } of [...listBackups(dataDir, 'auto'), ...listBackups(dataDir, 'before-restore')])
        assertSound(path);
      const results = allowed.map(({ runs }) => Object.entries(runs).filter(([, { state }]) => state === 'finished'));
      if (kill > 0) await assertResultsSurvive(dataDir, results.map(Object.fromEntries), kill, random);
    } finally {
      await life.host.kill();
    }
  }
}

/**
 * Kills a host `kills` times at seeded moments. After each, the database must be sound and hold either all of the
 * interrupted call or, if it was not answered, none of it; and no result may depend on any one file. Returns the kind of each
 * unanswered call.
 */
export async function killHost(kills: number, seed: number): Promise<string[]> {
  const unanswered: string[] = [];
  const random = new Random(seed);
  for (let done = 0; done < kills; done += KILLS_PER_FOLDER) {
    const folder = scratchFolder();
    await killInOneFolder(folder, Math.min(KILLS_PER_FOLDER, kills - done), random, unanswered).catch((cause) => {
      throw new Error(`Kills ${done} to ${done + KILLS_PER_FOLDER} of seed ${seed} lost data in ${folder}`, { cause });
    });
    removeFolder(folder);
  }
  return unanswered;
}
