import type { CallArgs, Finished, Player, RunSummary } from '#core/host-api.ts';
import type { Problem, Result } from '#core/result.ts';
import { modeOf, variantOf } from '#core/run/game.ts';
import type { Runner } from '#core/run/runner.ts';
import { bridge, log, outbox } from './host.ts';

type Changes = CallArgs<'saveRun'>;

interface RunIdentity {
  runId: string;
  lease: string;
  player: Player;
  second: Player | null;
  daily: string | null;
}

/** The database was replaced by a backup, or by an empty one, which lacks some or all of this run. */
export const REPLACED = ['database-restored', 'database-reset'];
const FORGOTTEN = [...REPLACED, 'run-missing', 'run-behind'];

/** The runs that this window has more of than the host, oldest first. They are continued from here, not from the store. */
export const unsavedRuns = new Map<string, RunSaver>();

/** Sends what is new in a run to the host. While the host cannot take it, changes pile up in the runner, not here. */
export class RunSaver {
  readonly run: RunIdentity;
  assisted: boolean;
  /** The run cannot be stored from this window any more. */
  onRefused: (problem: Problem) => void = () => {};
  onNotice: (problem: Problem) => void = () => {};
  readonly runner: Runner;
  private queued = false;
  private pending = 0;
  private abandoned = false;

  constructor(runner: Runner, run: RunIdentity, assisted: boolean) {
    this.runner = runner;
    this.run = run;
    this.assisted = assisted;
  }

  start(): void {
    const recording = this.runner.recordingSoFar();
    this.watch(outbox.send(() => this.startRun(recording, this.run.player, this.run.second)));
  }

  save(): void {
    if (this.queued) return;
    this.queued = true;
    this.watch(this.send((changes) => bridge.call('saveRun', changes)));
  }

  finish(): Promise<Result<Finished>> {
    const finished = this.send((changes) => bridge.call('finishRun', changes));
    this.watch(finished);
    return finished;
  }

  abandon(): void {
    this.abandoned = true;
    this.watch(outbox.send(() => bridge.call('abandonRun', { runId: this.run.runId })));
  }

  /** The run as the host will list it, if it will be waiting. */
  get waiting(): RunSummary | undefined {
    const { game, recording, status, tick } = this.runner;
    if (this.abandoned || status.phase === 'over') return undefined;
    const { runId, player, second, daily } = this.run;
    return {
      id: runId,
      game: game.id,
      mode: recording.mode,
      variant: variantOf(modeOf(game, recording.mode), recording.options),
      player,
      second,
      daily,
      state: 'suspended',
      score: status.score,
      ticks: tick,
      ending: null,
      winner: null,
      grade: 0,
      assisted: this.assisted,
      flagged: false,
      date: new Date().toISOString(),
    };
  }

  private startRun(recording: unknown, player: Player, second: Player | null): Promise<Result<null>> {
    const { runId, lease, daily } = this.run;
    const seats = { playerId: player.id, secondId: second?.id ?? null };
    return bridge.call('startRun', { runId, lease, daily, ...seats, assisted: this.assisted, recording });
  }

  private takeChanges(): Changes {
    const { runId, lease } = this.run;
    return { runId, lease, assisted: this.assisted, score: this.runner.status.score, ...this.runner.takeChanges() };
  }

  /** Changes are read when their turn comes, and the same ones are sent again until the host has them. */
  private send<Value>(call: (changes: Changes) => Promise<Result<Value>>): Promise<Result<Value>> {
    let changes: Changes | undefined;
    return outbox.send(async () => {
      if (!changes) this.queued = false;
      changes ??= this.takeChanges();
      const result = await call(changes);
      if (result.ok || !FORGOTTEN.includes(result.problem.code)) return result;
      if (REPLACED.includes(result.problem.code)) this.onNotice(result.problem);
      const known = await this.introduceAgain();
      if (!known.ok) return known;
      changes = { ...this.takeChanges(), keep: 0, inputs: [...this.runner.recording.inputs] };
      return call(changes);
    });
  }

  /** The window still has the whole run, so a damaged database need not cost it a move. */
  private async introduceAgain(): Promise<Result<unknown>> {
    const { runId, lease, player, second } = this.run;
    const owner = await bridge.call('addPlayer', { name: player.name });
    if (!owner.ok) return owner;
    const other = second && (await bridge.call('addPlayer', { name: second.name }));
    const opening = { ...this.runner.recording, inputs: [], ticks: 0 };
    const started = await this.startRun(opening, owner.value, other?.ok ? other.value : null);
    return started.ok ? bridge.call('resumeRun', { runId, lease }) : started;
  }

  private watch(answer: Promise<Result<unknown>>): void {
    this.pending++;
    unsavedRuns.set(this.run.runId, this);
    void answer.then((result) => {
      if (--this.pending === 0) unsavedRuns.delete(this.run.runId);
      if (result.ok) return;
      log(`Run ${this.run.runId} was not stored: ${JSON.stringify(result.problem)}`);
      this.onRefused(result.problem);
    });
  }
}
