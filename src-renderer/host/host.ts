import { signal } from '@preact/signals';
import { type CallArgs, type CallName, type CallValue, PASSING_PROBLEMS } from '#core/host-api.ts';
import type { Result } from '#core/result.ts';
import { connect } from './bridge.ts';
import { Outbox } from './outbox.ts';

export const bridge = connect();

/** The code of the problem that has stopped saving, while one has. */
export const savingStopped = signal<string | null>(null);

/** Writes go through here: in order, and again and again until the host can take them. */
export const outbox = new Outbox((result) => {
  const passing = !result.ok && PASSING_PROBLEMS.includes(result.problem.code);
  savingStopped.value = passing ? result.problem.code : null;
  return passing;
});

export function store<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<Result<CallValue<Name>>> {
  return outbox.send(() => bridge.call(name, args));
}

/** A call that the player waits for. It sees every earlier write that could be made, and is not repeated. */
export async function ask<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<Result<CallValue<Name>>> {
  await outbox.settled();
  return bridge.call(name, args);
}

export function log(message: string): void {
  void bridge.call('log', { message: message.slice(0, 10_000) });
}
