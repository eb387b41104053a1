import * as v from 'valibot';
import { wholeNumber } from '#core/whole-number.ts';
import { BLACK, otherSide, type Position, type Side, startPosition, WHITE } from './board.ts';
import { TOP_LEVEL } from './bot/levels.ts';
import { parseExactFen } from './fen.ts';
import type { RuleSet } from './rule-sets.ts';

export const PERSON = 0;

export const optionsSchema = v.strictObject({
  /** Who moves each side: `PERSON`, or the computer's level. */
  white: wholeNumber(PERSON, TOP_LEVEL),
  black: wholeNumber(PERSON, TOP_LEVEL),
  /** For each side; 0 is no clock. */
  minutes: wholeNumber(0, 180),
  incrementSeconds: wholeNumber(0, 60),
  /** A position to start from. */
  fen: v.optional(
    v.pipe(
      v.string(),
      v.check((fen) => parseExactFen(fen).ok),
    ),
  ),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const TWO_PEOPLE: Options = { white: PERSON, black: PERSON, minutes: 0, incrementSeconds: 0 };

export function levelOf(options: Options, side: Side): number {
  return side === WHITE ? options.white : options.black;
}

export function againstComputer(person: Side, level: number): Options {
  return { ...TWO_PEOPLE, [person === BLACK ? 'white' : 'black']: level };
}

/** The same players, who change places if that leaves a lone person on `side`. */
export function withPersonOn(side: Side, options: Options): Options {
  const changes = levelOf(options, side) !== PERSON && levelOf(options, otherSide(side)) === PERSON;
  return changes ? { ...options, white: options.black, black: options.white } : options;
}

/** The side of the run's owner. Of two people, that is the one who moves first under these rules. */
export function ownSide(rules: RuleSet, options: Options): Side {
  const second = otherSide(rules.first);
  return levelOf(options, rules.first) !== PERSON && levelOf(options, second) === PERSON ? second : rules.first;
}

export function startOfGame(rules: RuleSet, options: Options): Position {
  const given = options.fen === undefined ? undefined : parseExactFen(options.fen);
  return given?.ok ? given.value : startPosition(rules.first);
}
