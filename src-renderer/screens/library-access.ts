import type { CallArgs } from '#core/host-api.ts';
import type { LibraryAccess, LibraryCallName } from '#core/library-api.ts';
import { ask, store } from '#host/host.ts';
import { player } from './players/current.ts';
import { orReport, report } from './problems.ts';

/** The player does not wait for these, and they must not be lost. */
const REPEATED: readonly LibraryCallName[] = ['storeGame', 'markSolved'];
const MENDED = ['library-restored', 'library-reset'];

export const library: LibraryAccess = async (name, args) => {
  const whole = { ...args, playerId: player.peek()?.id } as CallArgs<typeof name>;
  const call = () => (REPEATED.includes(name) ? store : ask)(name, whole);
  const answer = await call();
  if (answer.ok || !MENDED.includes(answer.problem.code)) return orReport(answer);
  void report(answer.problem);
  return orReport(await call());
};
