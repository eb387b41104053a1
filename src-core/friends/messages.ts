import * as v from 'valibot';
import { SERIES_LENGTHS } from '../match/series.ts';
import { MAX_SEED } from '../run/random.ts';
import { wholeNumber } from '../whole-number.ts';

/** Two arcades play each other only if they have the same. */
export const PROTOCOL = 1;
export const MAX_MESSAGE_BYTES = 32 * 1024;
export const MAX_INPUTS_PER_MESSAGE = 100;
/** The locale string `reaction.<id>` words each. */
export const REACTIONS = ['hello', 'well-played', 'oops', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

const word = v.pipe(v.string(), v.maxLength(64));
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const digest = wholeNumber(0, MAX_SEED);

function message<const Type extends string, const Fields extends v.ObjectEntries>(type: Type, fields: Fields) {
  return v.object({ type: v.literal(type), ...fields });
}

/** All that one arcade can say to another. */
const messageSchema = v.variant('type', [
  /** The first message on every link. */
  message('hello', { protocol: count, name: v.pipe(v.string(), v.maxLength(400)) }),
  /** The inviter's terms. `secret` lets the two find each other again, and `key` tells their matches apart. */
  message('offer', {
    secret: v.pipe(word, v.minLength(32)),
    key: v.pipe(v.string(), v.uuid()),
    firstTo: v.picklist(SERIES_LENGTHS),
    recording: v.unknown(),
  }),
  /** The guest's `options` carry what is their own, such as handling. */
  message('agree', { options: v.unknown() }),
  /** The guest's arcade does not have the offered game or its version of the rules. */
  message('cannot-play', {}),
  /** The player has left. */
  message('bye', {}),

  /** Opens a game, or opens it again: `tick` is how far the sender has it agreed. Every question gets an answer. */
  message('sync', { game: count, tick: count, answer: v.boolean() }),
  /** The sender's new inputs, and its promise to stamp no more before `until`. */
  message('play', {
    inputs: v.pipe(v.array(v.strictTuple([count, v.unknown()])), v.maxLength(MAX_INPUTS_PER_MESSAGE)),
    until: count,
    /** By how many ticks the sender's clock was ahead of the last promise that it got. */
    lead: v.pipe(v.number(), v.finite()),
    ready: v.boolean(),
    /** As far as the sender can tell, the game has ended. */
    over: v.boolean(),
    check: v.optional(v.strictTuple([count, digest])),
  }),
  /** The sender has stored the whole of the ended game. */
  message('stored', { digest }),
  message('undo', {}),
  message('undo-declined', {}),
  message('react', { reaction: v.picklist(REACTIONS) }),
  /** What the sender is about to do, such as where their cue points. It is only shown. */
  message('gesture', { value: v.unknown() }),
]);

export type Message = v.InferOutput<typeof messageSchema>;
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;

const fromText = v.pipe(v.string(), v.parseJson(), messageSchema);

export function parseMessage(text: string): Message | undefined {
  const parsed = v.safeParse(fromText, text, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}
