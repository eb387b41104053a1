// Tunes the Checkers evaluation by self-play: node scripts/tune-checkers.ts RULES [GAMES]
// The engine plays itself with the stored weights, and the weights are then fitted so that each still position
// predicts how its game ended and what the search thought of it (logistic regression, as in Texel tuning).
import { readFileSync, writeFileSync } from 'node:fs';
import { at } from '#core/at.ts';
import { BLACK, count, type Position, pieceAt, squaresIn, startPosition, WHITE } from '#core/games/checkers/board.ts';
import {
  ALL_PIECES,
  Evaluation,
  FIRST_KING_WEIGHT,
  FIRST_TERM_WEIGHT,
  type Weights,
  weightIndex,
} from '#core/games/checkers/bot/evaluation.ts';
import { Search } from '#core/games/checkers/bot/search.ts';
import { newContest, playMove } from '#core/games/checkers/contest.ts';
import { MoveGenerator, NODE } from '#core/games/checkers/move-generator.ts';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { ruleSetOf } from '#core/games/checkers/rule-sets.ts';
import { Random, seedFromText } from '#core/run/random.ts';

const FILE = new URL('../src-core/games/checkers/bot/weights.json', import.meta.url);
/** The lead at which the odds are e to 1. */
const SCALE = 60;
const DEPTH = 4;
const SHUFFLING_PLIES = 14;
const EPOCHS = 12;
const BATCH = 512;
/** Holds the weights of rare features near their usual value, where chance would otherwise set them. */
const PULL = 0.06;

interface Sample {
  /** Pairs of a weight's index and how often it counts. */
  features: Int8Array;
  openingShare: number;
  target: number;
}

const readWeights = (): Record<string, Weights> => JSON.parse(readFileSync(FILE, 'utf8'));
const rules = ruleSetOf(process.argv[2] ?? 'original');
const games = Number(process.argv[3] ?? 4000);
const stored = readWeights()[rules.id] as Weights;
const random = new Random(seedFromText(JSON.stringify(stored)));
const search = new Search(rules, stored, 10);
const evaluation = new Evaluation(rules, stored);
const generator = new MoveGenerator(rules, 256);
const chance = (score: number) => 1 / (1 + Math.exp(-score / SCALE));

/** Undefined where the score is not a plain sum: in an exchange, or in an ending that is scaled towards a draw. */
function featuresOf(position: Position): Int8Array | undefined {
  generator.load(0, position);
  if (generator.captures(0, position.turn, NODE) > NODE || generator.threatens(0, position.turn)) return undefined;
  if (rules.kingsFly && position.kings !== 0 && Math.max(count(position.white), count(position.black)) <= 3)
    return undefined;
  evaluation.measure(generator.nodes, 0, position.turn);
  const pairs = [...evaluation.terms].flatMap((value, term) => (value === 0 ? [] : [FIRST_TERM_WEIGHT + term, value]));
  for (const square of squaresIn(position.white | position.black)) {
    const piece = pieceAt(position, square);
    if (piece) pairs.push(weightIndex(square, piece.side, piece.king), piece.side === position.turn ? 1 : -1);
  }
  return Int8Array.from(pairs);
}

function playGame(): Sample[] {
  const contest = newContest(rules.id, startPosition(rules.first));
  const seen: { position: Position; score: number }[] = [];
  const randomPlies = 2 + random.below(9);
  while (!contest.outcome && contest.draws.reversible.length < SHUFFLING_PLIES) {
    const { position } = contest;
    if (contest.moves.length < randomPlies) {
      playMove(contest, random.pick(legalMoves(rules, position)));
      continue;
    }
    const { score, line } = search.run(position, contest.draws.reversible, { depth: DEPTH, endings: true });
    if (contest.draws.reversible.length < 2) seen.push({ position, score });
    playMove(contest, at(line, 0));
  }
  // A shallow search shuffles in endings that a deep one wins, so between stepping kings an extra piece decides.
  const lead = rules.kingsFly ? 0 : count(contest.position.white) - count(contest.position.black);
  const winner = contest.outcome?.winner ?? (lead === 0 ? undefined : lead > 0 ? WHITE : BLACK);
  return seen.flatMap(({ position, score }) => {
    const features = featuresOf(position);
    const result = winner === undefined ? 0.5 : winner === position.turn ? 1 : 0;
    const openingShare = count(position.white | position.black) / ALL_PIECES;
    return features ? [{ features, openingShare, target: (result + chance(score)) / 2 }] : [];
  });
}

/** The mean of a man's rank or of all kings' squares, and zero for a term. */
function usualWeight(weights: Float64Array, index: number, size: number): number {
  const within = index % size;
  if (within >= FIRST_TERM_WEIGHT) return 0;
  const group = within < FIRST_KING_WEIGHT ? 4 : FIRST_TERM_WEIGHT - FIRST_KING_WEIGHT;
  const first = index - (within % group);
  return weights.subarray(first, first + group).reduce((sum, weight) => sum + weight) / group;
}

/** Adam over shuffled batches, with a falling rate. */
function fitWeights(samples: Sample[]): Weights {
  const size = stored.opening.length;
  const weights = Float64Array.from([...stored.opening, ...stored.ending]);
  const mean = new Float64Array(2 * size);
  const spread = new Float64Array(2 * size);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    random.shuffle(samples);
    let loss = 0;
    for (let first = 0; first < samples.length; first += BATCH) {
      const slope = new Float64Array(2 * size);
      for (const { features, openingShare, target } of samples.slice(first, first + BATCH)) {
        let score = 0;
        for (let pair = 0; pair < features.length; pair += 2) {
          const index = at(features, pair);
          score +=
            at(features, pair + 1) *
            (at(weights, index) * openingShare + at(weights, size + index) * (1 - openingShare));
        }
        const error = chance(score) - target;
        loss += error * error;
        for (let pair = 0; pair < features.length; pair += 2) {
          const index = at(features, pair);
          slope[index] = at(slope, index) + error * at(features, pair + 1) * openingShare;
          slope[size + index] = at(slope, size + index) + error * at(features, pair + 1) * (1 - openingShare);
        }
      }
      for (const [index, measured] of slope.entries()) {
        const value = measured + PULL * (at(weights, index) - usualWeight(weights, index, size));
        mean[index] = 0.9 * at(mean, index) + 0.1 * value;
        spread[index] = 0.99 * at(spread, index) + 0.01 * value * value;
        const step = at(mean, index) / (Math.sqrt(at(spread, index)) + 0.05);
        weights[index] = at(weights, index) - 0.5 * (1 - epoch / EPOCHS) * step;
      }
    }
    if (epoch === EPOCHS - 1) console.log(`${rules.id}: ${samples.length} positions, error ${loss / samples.length}`);
  }
  const rounded = Array.from(weights, Math.round);
  return { opening: rounded.slice(0, size), ending: rounded.slice(size) };
}

const tuned = fitWeights(Array.from({ length: games }, playGame).flat());
writeFileSync(FILE, `${JSON.stringify({ ...readWeights(), [rules.id]: tuned })}\n`);
