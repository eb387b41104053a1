import { at } from '#core/at.ts';
import { count, otherSide, type Position, piecesOf, samePosition, startPosition } from '#core/games/checkers/board.ts';
import { Deepening } from '#core/games/checkers/bot/deepening.ts';
import { PROVEN } from '#core/games/checkers/bot/question.ts';
import type { Search } from '#core/games/checkers/bot/search.ts';
import { NODE } from '#core/games/checkers/move-generator.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';
import type { Random } from '#core/run/random.ts';

/** As in `kernels/evaluate.ts`. */
const POINTS = 50;
/** A win that is further off counts for less, which gives a won position a way forward. */
const DISCOUNT = 0.999;
/** Random moves show the network the poor positions that a search must judge too. */
const MOST_RANDOM_PLIES = 9;
const SLIP_CHANCE = 0.04;
const WHIM = 10;
/** Most games end once one side is this far ahead. */
const DECIDED = 210;
const PLAYED_OUT = 0.15;
const SHUFFLING_PLIES = 10;
const SUREST = 350;

interface Turn {
  position: Position;
  /** The mover's share of the points, by the search. Undefined if there was one move only. */
  chance: number | undefined;
  /** The move was random, so what followed says nothing of the position. */
  slipped: boolean;
  capturing: boolean;
}

const chanceOf = (score: number) => 1 / (1 + Math.exp(-Math.max(-SUREST, Math.min(SUREST, score)) / POINTS));

/**
 * Plays a game, and returns its positions as `kernels/train.ts` takes them. A position's target is `hindsight` parts
 * what followed it, and the rest what the search made of it: TD(λ).
 */
export function playGame(search: Search, nodes: number, hindsight: number, random: Random): number[] {
  const { rules, generator } = search;
  const turns: Turn[] = [];
  const randomPlies = 2 + random.below(MOST_RANDOM_PLIES - 1);
  const playsOut = random.next() < PLAYED_OUT;
  // Counting nodes as time lets each search end with a whole depth.
  const timer = { usedMs: () => search.visited, aimMs: nodes, mostMs: 10 * nodes, hurried: false };
  let position = startPosition(rules.first);
  let earlier: Position[] = [];
  let last = 0.5;
  for (let ply = 0, decidedPlies = 0; ; ply++) {
    const liking = () => random.below(WHIM);
    const deepening = new Deepening(search, { rules: rules.id, position, earlier }, { timer, liking });
    const { choices } = deepening;
    if (choices.length === 0) return samplesOf(turns, hindsight, 0);
    const before = position;
    if (earlier.some((each) => samePosition(each, before))) return samplesOf(turns, hindsight, 0.5);
    if (earlier.length >= SHUFFLING_PLIES)
      return samplesOf(turns, hindsight, (1 - last + shuffledOutcome(rules, position)) / 2);
    const capturing = generator.captures(earlier.length * NODE, position.turn, 200 * NODE) > 200 * NODE;
    const slipped = ply < randomPlies || (choices.length > 1 && random.next() < SLIP_CHANCE);
    let chance: number | undefined;
    if (ply >= randomPlies && choices.length > 1) {
      search.table.growOld();
      for (const _ of deepening.run());
      const { score } = at(choices, 0);
      chance = chanceOf(score);
      decidedPlies = Math.abs(score) > DECIDED ? decidedPlies + 1 : 0;
      const known = Math.abs(score) > PROVEN || count(position.white | position.black) <= search.tablePieces;
      if (playsOut ? known && random.next() < 0.15 : known || decidedPlies > 1) {
        return samplesOf([...turns, { position, chance, slipped: true, capturing }], hindsight, 0);
      }
    }
    last = chance ?? 1 - last;
    if (ply >= randomPlies) turns.push({ position, chance, slipped, capturing });
    const { after } = slipped ? random.pick(choices) : at(choices, 0);
    const men = ({ white, black, kings }: Position) => (white | black) & ~kings;
    earlier = capturing || men(after) !== men(position) ? [] : [...earlier, position];
    position = after;
  }
}

/** A shallow search shuffles in endings that a deep one wins, so between stepping kings an extra piece mostly decides. */
function shuffledOutcome({ kingsFly }: RuleSet, position: Position): number {
  const lead = 2 * count(piecesOf(position, position.turn)) - count(position.white | position.black);
  return chanceOf(kingsFly ? 0 : lead * 2.5 * POINTS);
}

/** `outcome` is the share of the side to move after the last turn. */
function samplesOf(turns: Turn[], hindsight: number, outcome: number): number[] {
  const words: number[] = [];
  let target = outcome;
  for (const { position, chance, slipped, capturing } of turns.toReversed()) {
    target = 0.5 + (0.5 - target) * DISCOUNT;
    if (chance !== undefined) target = slipped ? chance : hindsight * target + (1 - hindsight) * chance;
    if (capturing) continue;
    const { turn, kings } = position;
    words.push(
      piecesOf(position, turn),
      piecesOf(position, otherSide(turn)),
      kings,
      (Math.round(target * 65535) << 1) | turn,
    );
  }
  return words;
}
