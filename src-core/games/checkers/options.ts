import * as v from 'valibot';
import { wholeNumber } from '#core/whole-number.ts';
import { BLACK, otherSide, type Position, parseSquare, type Side, startPosition, WHITE, withPiece } from './board.ts';
import { TOP_LEVEL } from './bot/levels.ts';
import { parseExactFen } from './fen.ts';
import type { RuleSet } from './rule-sets.ts';

export const PERSON = 0;

/** The men that each side leaves off the board when it gives odds, in order. */
const ODDS_MEN = [
  ['a1', 'h2', 'a3'],
  ['h8', 'a7', 'h6'],
] as const;
export const MOST_ODDS = ODDS_MEN[WHITE].length;

export const optionsSchema = v.strictObject({
  /** Who moves each side: `PERSON`, or the computer's level. */
  white: wholeNumber(PERSON, TOP_LEVEL),
  black: wholeNumber(PERSON, TOP_LEVEL),
  /** For each side; 0 is no clock. */
  minutes: wholeNumber(0, 180),
  incrementSeconds: wholeNumber(0, 60),
  /** Of two people, the player has the side that moves second. */
  swapped: v.optional(v.literal(true)),
  /** How many men the player's opponent starts without; below 0, how many the player does. */
  odds: v.optional(wholeNumber(-MOST_ODDS, MOST_ODDS)),
  /** The first plies were made before this game was taken up, so the clocks take no notice of them. */
  givenPlies: v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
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

export function withTwoPeople({ swapped: _, ...options }: Options, swapped: boolean): Options {
  return { ...options, white: PERSON, black: PERSON, ...(swapped && { swapped }) };
}

/** Odds stay with the person who was given them. */
export function withColoursSwapped(options: Options): Options {
  const { white, black, swapped } = options;
  if (white === PERSON && black === PERSON) return withTwoPeople(options, !swapped);
  return { ...options, white: black, black: white };
}

/** The side of the run's owner. Of two people, that is the one who moves first under these rules, unless swapped. */
export function ownSide({ first }: RuleSet, options: Options): Side {
  const second = otherSide(first);
  return levelOf(options, second) === PERSON && (levelOf(options, first) !== PERSON || options.swapped)
    ? second
    : first;
}

export function startOfGame(rules: RuleSet, options: Options): Position {
  const given = options.fen === undefined ? undefined : parseExactFen(options.fen);
  if (given?.ok) return given.value;
  const { odds = 0 } = options;
  const own = ownSide(rules, options);
  const missing = ODDS_MEN[odds > 0 ? otherSide(own) : own].slice(0, Math.abs(odds));
  return missing
    .flatMap((name) => parseSquare(name) ?? [])
    .reduce((position, square) => withPiece(position, square, undefined), startPosition(rules.first));
}
