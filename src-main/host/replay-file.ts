import * as v from 'valibot';
import { REPLAY_EXTENSION } from '#core/host-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import type { Game, Status } from '#core/run/game.ts';
import { parseRecording } from '#core/run/recording.ts';
import type { Replayed } from '../storage/results.ts';
import { localDay } from '../storage/table-text.ts';
import { decodeText } from '../storage/text.ts';
import type { Arcade } from './arcade.ts';
import { BROUGHT_FILE_BUDGET_MS, replayInBackground, replayStoredRun, seatNames } from './replaying.ts';

/** What a replay file adds to a recording. */
const claimsSchema = v.object({
  names: v.pipe(v.array(v.pipe(v.string(), v.maxLength(400))), v.maxLength(2)),
  score: v.number(),
  ending: v.nullable(v.string()),
  winner: v.nullable(v.number()),
});

function resultOf({ score, ending, winner }: Status) {
  return { score, ending: ending ?? null, winner: winner ?? null };
}

export function formatReplay({ recording, status }: Pick<Replayed, 'recording' | 'status'>, names: string[]): string {
  return `${JSON.stringify({ names, ...resultOf(status), ...recording })}\n`;
}

export async function exportReplay(arcade: Arcade, runId: string): Promise<Result<{ name: string; text: string }>> {
  const replayed = await replayStoredRun(arcade, runId);
  if (!replayed.ok) return replayed;
  const { run } = replayed.value;
  return ok({
    name: `${run.game}-${run.mode}-${localDay(new Date(run.date))}-${run.id.slice(0, 4)}.${REPLAY_EXTENSION}`,
    text: formatReplay(replayed.value, seatNames(run, replayed.value)),
  });
}

/** Accepts a replay file only if its moves lead to the result that it claims. */
export async function verifyReplay(
  games: readonly Game[],
  name: string,
  bytes: Uint8Array,
): Promise<Result<Replayed & { names: string[] }>> {
  let data: unknown;
  try {
    data = JSON.parse(decodeText(bytes));
  } catch {
    return refuse('not-a-replay', { name });
  }
  if (!v.is(v.object({ format: v.number() }), data)) return refuse('not-a-replay', { name });
  const recording = parseRecording(data, games);
  if (!recording.ok) return recording;
  const claims = v.safeParse(claimsSchema, data);
  if (!claims.success) return refuse('damaged-recording', { field: v.getDotPath(claims.issues[0]) ?? '' });
  const claimed = claims.output;
  const replayed = await replayInBackground(games, recording.value, BROUGHT_FILE_BUDGET_MS);
  if (!replayed.ok) return replayed;
  const { score, ending, winner } = resultOf(replayed.value.status);
  if (score !== claimed.score) return refuse('score-differs', { claimed: claimed.score, actual: score });
  if (ending !== claimed.ending || winner !== claimed.winner) return refuse('ending-differs');
  return ok({ ...replayed.value, names: claimed.names });
}
