import * as v from 'valibot';
import { parseRecording, type Recording } from '#core/run/recording.ts';
import type { View } from '#runtime/game-module.ts';
import { setting } from '#runtime/settings.ts';
import { entryOf } from '../entries.ts';

type Rival = NonNullable<View['ghost']>;

const rivalSchema = v.nullable(v.object({ recording: v.unknown(), name: v.string(), score: v.number() }));

/** A friend's replay is in no table, so the one raced last in each mode is kept with the player's settings. */
function kept({ game, mode }: Recording) {
  return {
    rival: setting(`rival.${game}.${mode}`, rivalSchema, null),
    runId: setting(`rival-run.${game}.${mode}`, v.string(), ''),
  };
}

let lastKept: Rival | undefined;

export function keepRival(rival: Rival, runId: string): void {
  const place = kept(rival.recording);
  // A restart races the same one, which need not be written again.
  if (rival !== lastKept) place.rival.set(rival);
  lastKept = rival;
  place.runId.set(runId);
}

/** Whom a waiting run was started against, if that was not the player's own best. */
export function rivalOf(recording: Recording, runId: string): Rival | undefined {
  const place = kept(recording);
  const rival = place.runId.value === runId ? place.rival.value : null;
  if (!rival) return undefined;
  const parsed = parseRecording(rival.recording, [entryOf(recording.game).game]);
  return parsed.ok && parsed.value.seed === recording.seed ? { ...rival, recording: parsed.value } : undefined;
}
