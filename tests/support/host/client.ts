import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Answer, CallArgs, CallName, CallValue, FileContent } from '#core/host-api.ts';
import { foldName } from '#core/player-name.ts';
import type { Result } from '#core/result.ts';
import type { Game } from '#core/run/game.ts';
import { newRecording, type Recording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { tally } from './tally.ts';

export const MOVE_TICKS = 10;

export interface RunSetup {
  runId?: string;
  game?: Game;
  mode?: string;
  options?: unknown;
  seed?: number;
  /** Instead of a new game. */
  recording?: Recording;
  secondId?: number;
  assisted?: boolean;
  daily?: string;
  aside?: boolean;
  series?: unknown;
  friend?: { name: string; seat: number };
}

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.problem)}`);
  return result.value;
}

export function asFile(name: string, content: string | Uint8Array): FileContent {
  return { name, base64: Buffer.from(content).toString('base64') };
}

export function bytesOf(file: FileContent): Buffer {
  return Buffer.from(file.base64, 'base64');
}

/** Talks to a host as a window does. */
export class Client {
  readonly call: <Name extends CallName>(name: Name, args: CallArgs<Name>) => Promise<Result<CallValue<Name>>>;

  /** The codes of the notices that came with answers. */
  readonly told: string[] = [];

  constructor(call: (name: string, args: unknown) => Promise<Answer<unknown>>) {
    this.call = (async (name, args) => {
      const answer = await call(name, args);
      this.told.push(...(answer.notices ?? []).map(({ code }) => code));
      return answer;
    }) as Client['call'];
  }

  /** The answer to a call that must succeed. */
  async ask<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<CallValue<Name>> {
    return unwrap(await this.call(name, args));
  }

  /** The problem code of a call, or "ok". */
  async outcome<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<string> {
    const result = await this.call(name, args);
    return result.ok ? 'ok' : result.problem.code;
  }

  /** The player of that name, who is added if new. */
  async player(name: string): Promise<number> {
    const players = await this.ask('players', {});
    const known = players.find((player) => foldName(player.name) === foldName(name));
    const playerId = Math.max(Date.now(), ...players.map(({ id }) => id + 1));
    return (known ?? (await this.ask('addPlayer', { playerId, name }))).id;
  }

  async start(playerId: number, setup: RunSetup = {}): Promise<PlayedRun> {
    const { game = tally as Game, mode = 'original', options = {}, seed = 1 } = setup;
    const { secondId = null, assisted = false, daily = null, aside, series, friend } = setup;
    const recording = setup.recording ?? newRecording(game, mode, options, seed);
    const leased = { runId: setup.runId ?? randomUUID(), lease: randomUUID() };
    await this.ask('startRun', { ...leased, playerId, secondId, recording, assisted, daily, aside, series, friend });
    return new PlayedRun(this, leased, new Runner(game, recording));
  }

  async resume(runId: string, game: Game = tally): Promise<PlayedRun> {
    const leased = { runId, lease: randomUUID() };
    const { recording } = await this.ask('resumeRun', leased);
    return new PlayedRun(this, leased, new Runner(game, recording));
  }

  /** A whole game of Tally. */
  async play(playerId: number, inputs: unknown[], setup?: RunSetup) {
    return (await this.start(playerId, setup)).move(...inputs).finish();
  }

  /** Each entry as "name score". */
  async table(mode = 'original', { variant = '', assisted = false, game = 'tally' } = {}): Promise<string[]> {
    const entries = await this.ask('table', { game, mode, variant, assisted });
    return entries.map(({ player, score }) => `${player.name} ${score}`);
  }

  async history(playerId: number) {
    return (await this.ask('history', { playerId, game: null, skip: 0, limit: 200 })).runs;
  }
}

export class PlayedRun {
  readonly client: Client;
  readonly runId: string;
  readonly lease: string;
  readonly runner: Runner;

  constructor(client: Client, { runId, lease }: { runId: string; lease: string }, runner: Runner) {
    this.client = client;
    this.runId = runId;
    this.lease = lease;
    this.runner = runner;
  }

  move(...inputs: unknown[]): this {
    for (const input of inputs) {
      this.runner.advanceTo(this.runner.tick + MOVE_TICKS);
      if (!this.runner.act(input)) throw new Error(`The game refused ${input}`);
    }
    return this;
  }

  changes(): CallArgs<'saveRun'> {
    const { runId, lease, runner } = this;
    const giveUp = runner.game.giveUp(runner.state);
    const moved = runner.recording.inputs.some(([, input]) => !isDeepStrictEqual(input, giveUp));
    return { runId, lease, ...runner.takeChanges(), score: runner.status.score, assisted: false, moved };
  }

  async save(): Promise<this> {
    await this.client.ask('saveRun', this.changes());
    return this;
  }

  finish() {
    return this.client.ask('finishRun', this.changes());
  }

  async stored(): Promise<Recording> {
    return (await this.client.ask('readRun', { runId: this.runId })).recording;
  }
}
