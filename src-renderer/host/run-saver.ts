import type { CallArgs, CallValue, Finished, RunSummary } from '#core/host-api.ts';
import type { Problem, Result } from '#core/result.ts';
import { modeOf, variantOf } from '#core/run/game.ts';
import type { Recording } from '#core/run/recording.ts';
import type { Runner } from '#core/run/runner.ts';
import { callNow, log, outbox } from './host.ts';

type Changes = CallArgs<'saveRun'>;

export interface RunIdentity extends Pick<RunSummary, 'player' | 'second' | 'friend' | 'daily' | 'aside' | 'series'> {
  runId: string;
  lease: string;
}

/** The database has been rebuilt, and lacks some or all of the run. */
const FORGOTTEN = ['run-missing', 'run-behind'];

/** The runs with writes still in the queue, oldest first. They are continued from here, not from the store. */
export function unsavedRuns(): RunSaver[] {
  return outbox.senders.filter((sender) => sender instanceof RunSaver);
}

/** Sends what is new in a run to the host. While the host cannot take it, changes pile up in the runner, not here. */
export class RunSaver {
  readonly runner: Runner;
  readonly run: RunIdentity;
  assisted: boolean;
  hinted = false;
  moved: boolean;
  /** The run cannot be stored from this window any more. */
  onRefused: (problem: Problem) => void = () => {};
  private queued = false;
  private abandoned = false;

  constructor(runner: Runner, run: RunIdentity, { assisted, moved }: { assisted: boolean; moved: boolean }) {
    this.runner = runner;
    this.run = run;
    this.assisted = assisted;
    this.moved = moved;
  }

  start(): Promise<Result<CallValue<'startRun'>>> {
    const recording = this.runner.recordingSoFar();
    return this.send(() => this.startRun(recording));
  }

  /** For a run that was read while the disk refused its lease. `date` is the one that it had then. */
  takeLease(date: string): void {
    const { runId, lease } = this.run;
    void this.send(() => callNow('resumeRun', { runId, lease, unchangedSince: date }));
  }

  save(): void {
    if (this.queued) return;
    this.queued = true;
    void this.sendChanges((changes) => callNow('saveRun', changes));
  }

  finish(): Promise<Result<Finished>> {
    return this.sendChanges((changes) => callNow('finishRun', changes));
  }

  abandon(): void {
    this.abandoned = true;
    void this.send(() => callNow('abandonRun', { runId: this.run.runId }));
  }

  /** The run as the host will list it, if it will be waiting. */
  get waiting(): RunSummary | undefined {
    const { game, recording, status, tick } = this.runner;
    const { runId, lease: _, ...run } = this.run;
    if (this.abandoned || status.phase === 'over' || !this.moved) return undefined;
    return {
      ...run,
      id: runId,
      game: game.id,
      mode: recording.mode,
      variant: variantOf(modeOf(game, recording.mode), recording.options),
      state: 'suspended',
      score: status.score,
      ticks: tick,
      ending: null,
      winner: null,
      grade: 0,
      assisted: this.assisted,
      moved: this.moved,
      flagged: false,
      retry: false,
      date: new Date().toISOString(),
    };
  }

  private async startRun(recording: Recording): Promise<Result<CallValue<'startRun'>>> {
    const { player, second, ...run } = this.run;
    const seats = { playerId: player.id, secondId: second?.id ?? null };
    const started = await callNow('startRun', { ...run, ...seats, assisted: this.assisted, recording });
    // Only the host knows of help that was given in earlier tries.
    this.assisted ||= started.ok && started.value.summary.assisted;
    return started;
  }

  private takeChanges(): Changes {
    const { run, runner, assisted, hinted, moved } = this;
    const { runId, lease } = run;
    return { runId, lease, assisted, hinted, moved, score: runner.status.score, ...runner.takeChanges() };
  }

  /** Changes are read when their turn comes, and the same ones are sent again until the host has them. */
  private sendChanges<Value>(call: (changes: Changes) => Promise<Result<Value>>): Promise<Result<Value>> {
    let changes: Changes | undefined;
    return this.send(async () => {
      if (!changes) this.queued = false;
      changes ??= this.takeChanges();
      const result = await call(changes);
      if (result.ok || !FORGOTTEN.includes(result.problem.code)) return result;
      // The window has the whole run, so damage need not cost it a move.
      const { recording } = this.runner;
      const started = await this.startRun({ ...recording, inputs: [], ticks: 0 });
      if (!started.ok) return started;
      changes = { ...this.takeChanges(), keep: 0, inputs: [...recording.inputs] };
      return call(changes);
    });
  }

  private async send<Value>(call: () => Promise<Result<Value>>): Promise<Result<Value>> {
    const result = await outbox.send(call, this);
    if (!result.ok) {
      log(`Run ${this.run.runId} was not stored: ${JSON.stringify(result.problem)}`);
      this.onRefused(result.problem);
    }
    return result;
  }
}
