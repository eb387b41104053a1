import type { CallArgs, CallName, CallValue } from '#core/host-api.ts';
import { ask } from '#host/host.ts';
import { useLoaded } from '#widgets/hooks.ts';

/** What the host says, or undefined while it has not. */
export function useAnswer<Name extends CallName>(name: Name, args: CallArgs<Name>): CallValue<Name> | undefined {
  const result = useLoaded(JSON.stringify([name, args]), () => ask(name, args));
  return result?.ok ? result.value : undefined;
}
