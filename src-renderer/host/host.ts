import { signal } from '@preact/signals';
import { type CallArgs, type CallName, type CallValue, PASSING_PROBLEMS } from '#core/host-api.ts';
import type { Problem, Result } from '#core/result.ts';
import { connect } from './bridge.ts';
import { Outbox } from './outbox.ts';

export const bridge = connect();

/** The code of the problem that has stopped saving, while one has. */
export const savingStopped = signal<string | null>(null);

/** Damage that the host has mended in the course of a call, and that the player has not yet been told of. */
export const notices = signal<Problem[]>([]);

export function isPassing(result: Result<unknown>): boolean {
  return !result.ok && PASSING_PROBLEMS.includes(result.problem.code);
}

/** The one queue of writes: they are made in order, and again and again until the host can take them. */
export const outbox = new Outbox((result) => {
  savingStopped.value = !result.ok && isPassing(result) ? result.problem.code : null;
  return isPassing(result);
});

/** A call that goes ahead of the queue. */
export async function callNow<Name extends CallName>(
  name: Name,
  args: CallArgs<Name>,
): Promise<Result<CallValue<Name>>> {
  const answer = await bridge.call(name, args);
  if (answer.notices) notices.value = [...notices.peek(), ...answer.notices];
  return answer;
}

export function store<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<Result<CallValue<Name>>> {
  return outbox.send(() => callNow(name, args));
}

/** A call that the player waits for. It sees every earlier write that could be made, and is not repeated. */
export async function ask<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<Result<CallValue<Name>>> {
  await outbox.settled();
  return callNow(name, args);
}

export function log(message: string): void {
  void callNow('log', { message: message.slice(0, 10_000) });
}
