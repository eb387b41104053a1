import type SecretStream from '@hyperswarm/secret-stream';
import type { Keys } from './keys.ts';

/** What a way of finding the friend is given. */
export interface Search {
  keys: Keys;
  /** The inviter waits to be found, and the guest looks. */
  waits: boolean;
  /** Hands over a stream that may be the friend's. Resolves once it is known whether it is. */
  offer(stream: SecretStream): Promise<unknown>;
  /** The search cannot go on; the locale string `problem.<code>` says why. */
  fail(code: string): void;
  /** Aborted when the friend is found or the link is closed: stop announcing, listening and looking. */
  searching: AbortSignal;
  /** Aborted when the link is closed: free everything. */
  linked: AbortSignal;
}

export const RETRY_MS = 1000;

export function onAbort(signal: AbortSignal, call: () => unknown): void {
  if (signal.aborted) call();
  else signal.addEventListener('abort', call, { once: true });
}
