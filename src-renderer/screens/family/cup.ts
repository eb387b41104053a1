import * as v from 'valibot';
import { at } from '#core/at.ts';
import type { Player, RunSummary } from '#core/host-api.ts';
import { FAMILY_SIZES, placesFor, pointsFor, turnAt } from '#core/match/family-cup.ts';
import { entries } from '#games/registry.ts';
import { ask } from '#host/host.ts';
import { setting } from '#runtime/settings.ts';
import { resumeRun, startRun } from '../play/runs.ts';
import { players, selectPlayer } from '../players/current.ts';

const schema = v.nullable(
  v.object({
    playerIds: v.pipe(v.array(v.number()), v.minLength(FAMILY_SIZES.least), v.maxLength(FAMILY_SIZES.most)),
    /** The run of each turn that has been begun. Results are read from the runs, so they cannot disagree. */
    runIds: v.array(v.string()),
  }),
);
export type Cup = NonNullable<v.InferOutput<typeof schema>>;

export const familyCup = setting('family-cup', schema, null, 'machine');

export function isFamilyTurn(runId: string): boolean {
  return familyCup.value?.runIds.includes(runId) ?? false;
}

/** Undefined if one of them has been deleted, which ends the cup. */
export function peopleOf({ playerIds }: Cup): Player[] | undefined {
  const people = playerIds.flatMap((id) => players.value.filter((each) => each.id === id));
  return people.length === playerIds.length ? people : undefined;
}

export async function readStandings({ playerIds, runIds }: Cup) {
  const answers = await Promise.all(runIds.map((runId) => ask('readRun', { runId })));
  const runs = answers.map((answer) => (answer.ok ? answer.value.summary : undefined));
  const open = runs.findIndex((run) => run?.state !== 'finished');
  const turn = open < 0 ? runs.length : open;
  const rounds = entries.map((entry, round) => {
    const played = runs.slice(0, turn).filter((_, index) => turnAt(index, playerIds.length).round === round);
    const results = playerIds.map((id) => played.find((run) => run?.player.id === id));
    const merit = (run: RunSummary) => (run.assisted ? Number.NEGATIVE_INFINITY : entry.familyRound.merit(run));
    const points = results.every((run) => run !== undefined) ? pointsFor(results.map(merit)) : undefined;
    return { entry, results, points };
  });
  const totals = playerIds.map((_, person) => rounds.reduce((sum, { points }) => sum + (points?.[person] ?? 0), 0));
  const waiting = runs[turn]?.state === 'suspended' ? runs[turn] : undefined;
  const next =
    turn < rounds.length * playerIds.length ? { turn, waiting, ...turnAt(turn, playerIds.length) } : undefined;
  return { rounds, totals, places: placesFor(totals), next };
}

export type Standings = Awaited<ReturnType<typeof readStandings>>;

/** Each person plays as themselves, with their own keys, language and records. */
export async function playTurn(cup: Cup, person: Player, { turn, round, waiting }: NonNullable<Standings['next']>) {
  await selectPlayer(person);
  if (waiting) return resumeRun(waiting.id, 'playing');
  const entry = at(entries, round);
  const onStart = (runId: string) => familyCup.set({ ...cup, runIds: [...cup.runIds.slice(0, turn), runId] });
  return startRun({
    entry,
    ...entry.familyRound.setUp(),
    second: null,
    aside: true,
    onStart,
  });
}
