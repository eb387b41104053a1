import * as v from 'valibot';
import { drillRecordsSchema } from '#core/games/tetris/drills/schedule.ts';
import { customRulesSchema, handlingSchema, type Options, STANDARD_HANDLING } from '#core/games/tetris/options.ts';
import { positionSchema } from '#core/games/tetris/position.ts';
import { gamePreferences, type Setting } from '#runtime/settings.ts';

const preferencesSchema = v.object({ handling: handlingSchema, secondHandling: handlingSchema });

export const preferences = gamePreferences('tetris', preferencesSchema, {
  handling: STANDARD_HANDLING,
  secondHandling: STANDARD_HANDLING,
});

/** The player's own handling, or that of a second player who has none of their own. */
export type Whose = keyof typeof preferences.value;

export function withHandling(mode: string, options: Options, secondsPreferences?: unknown): Options {
  const { handling, secondHandling } = preferences.value;
  if (mode === 'original') return options;
  if (mode !== 'versus') return { ...options, handling };
  const theirs = v.safeParse(preferencesSchema, secondsPreferences);
  return { ...options, handling, secondHandling: theirs.success ? theirs.output.handling : secondHandling };
}

export type NamedList<Value> = Setting<{ name: string; value: Value }[]>;

function namedList<Value>(key: string, schema: v.GenericSchema<unknown, Value>): NamedList<Value> {
  return gamePreferences(key, v.array(v.object({ name: v.string(), value: schema })), []);
}

export const savedSetUps = namedList('tetris-set-ups', positionSchema);
export const savedRules = namedList('tetris-rules', customRulesSchema);
export const drillRecords = gamePreferences('tetris-drills', drillRecordsSchema, {});
