import * as v from 'valibot';
import { ok, type Result, refuse } from '../result.ts';
import { wholeNumber } from '../whole-number.ts';
import { findMode, type Game, modeOf, TICKS_PER_SECOND } from './game.ts';
import { MAX_SEED } from './random.ts';

const RECORDING_FORMAT = 1;
/** A hundred hours. It bounds the time that replaying a stranger's file can take. */
export const MAX_TICKS = 100 * 3600 * TICKS_PER_SECOND;
const MAX_INPUTS = 2_000_000;

export type StampedInput<Input = unknown> = [tick: number, input: Input];

/** A game in progress or finished: the autosave, the replay, the undo history and the proof of a score. */
export interface Recording<Input = unknown, Options = unknown> {
  format: number;
  game: string;
  mode: string;
  rules: number;
  options: Options;
  seed: number;
  inputs: StampedInput<Input>[];
  /** Where the clock stands; no earlier than the last input. */
  ticks: number;
}

export const tickSchema = wholeNumber(0, MAX_TICKS);
const seedSchema = wholeNumber(0, MAX_SEED);
export const inputsSchema = v.pipe(v.array(v.tuple([tickSchema, v.unknown()])), v.maxLength(MAX_INPUTS));

const versionSchema = v.object({ format: v.number(), game: v.string() });
const recordingSchema = v.object({
  format: v.literal(RECORDING_FORMAT),
  game: v.string(),
  mode: v.string(),
  rules: v.pipe(v.number(), v.integer(), v.minValue(1)),
  options: v.unknown(),
  seed: seedSchema,
  inputs: inputsSchema,
  ticks: tickSchema,
});

export function newRecording<Input, Options>(
  game: Pick<Game<unknown, Input, unknown, Options>, 'id' | 'modes'>,
  mode: string,
  options: Options,
  seed: number,
): Recording<Input, Options> {
  const rules = modeOf(game, mode).versions.length;
  return { format: RECORDING_FORMAT, game: game.id, mode, rules, options, seed, inputs: [], ticks: 0 };
}

/** Checks the shape of a recording of one of `games`. Only replaying it shows that its inputs are legal. */
export function parseRecording(
  data: unknown,
  games: readonly Pick<Game, 'id' | 'modes' | 'input'>[],
): Result<Recording> {
  if (v.is(versionSchema, data) && data.format > RECORDING_FORMAT) return refuse('newer-recording');
  const parsed = v.safeParse(recordingSchema, data, { abortEarly: true });
  if (!parsed.success) return damaged(v.getDotPath(parsed.issues[0]) ?? 'format');
  const recording = parsed.output;

  const game = games.find(({ id }) => id === recording.game);
  if (!game) return refuse('unknown-game', { game: recording.game.slice(0, 40) });
  const mode = findMode(game, recording.mode);
  if (!mode) return refuse('unknown-mode', { game: game.id, mode: recording.mode.slice(0, 40) });
  if (recording.rules > mode.versions.length) return refuse('newer-recording');
  const options = v.safeParse(mode.options, recording.options);
  if (!options.success) return damaged('options');

  const inputs: StampedInput[] = [];
  let previousTick = 0;
  for (const [tick, raw] of recording.inputs) {
    const input = v.safeParse(game.input, raw);
    if (!input.success || tick < previousTick || tick > recording.ticks) return damaged(`inputs.${inputs.length}`);
    inputs.push([tick, input.output]);
    previousTick = tick;
  }
  return ok({ ...recording, options: options.output, inputs });
}

function damaged(field: string) {
  return refuse('damaged-recording', { field });
}
