import type { CallArgs, Finished, Player } from '../../src-core/host-api.ts';
import type { Problem, Result } from '../../src-core/result.ts';
import type { Runner } from '../../src-core/run/runner.ts';
import { bridge, outbox } from './host.ts';

type Changes = CallArgs<'saveRun'>;

export interface RunIdentity {
  runId: string;
  lease: string;
  player: Player;
  second: Player | null;
  daily: string | null;
}

/** The database was replaced by a backup, or by an empty one, which lacks some or all of this run. */
const REPLACED = ['database-restored', 'database-reset'];
const FORGOTTEN = [...REPLACED, 'run-missing', 'run-behind'];

/** Sends what is new in a run to the host. While the host cannot take it, changes pile up in the runner, not here. */
export class RunSaver {
  readonly run: RunIdentity;
  assisted: boolean;
  /** The run cannot be stored from this window any more. */
  onRefused: (problem: Problem) => void = () => {};
  onNotice: (problem: Problem) => void = () => {};
  private readonly runner: Runner;
  private queued = false;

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
    void answer.then((result) => result.ok || this.onRefused(result.problem));
  }
}
