import { ok } from '#core/result.ts';

/** A handler for a call that has nothing to return. */
export function withoutValue<Args>(action: (args: Args) => unknown) {
  return async (args: Args) => {
    await action(args);
    return ok(null);
  };
}
