import { at } from '#core/at.ts';
import { count, has, type Position, piecesOf } from '../board.ts';
import { parseFen } from '../fen.ts';
import { distinctMoves, kingFrom, legalMoves, type Move, moveText, startOf } from '../moves.ts';
import { RULE_SETS } from '../rule-sets.ts';

export const PUZZLE_RULES = ['russian', 'english'] as const;
export type PuzzleRules = (typeof PUZZLE_RULES)[number];

/** The solver moves first and last, and every reply is a capture. */
export interface Combination {
  rules: PuzzleRules;
  start: Position;
  moves: Move[];
}

export interface Puzzle extends Combination {
  /** As it is stored: a FEN, and the moves of both sides. */
  text: string;
  rating: number;
  themes: Theme[];
}

export const THEMES = [
  'shot',
  'sacrifice',
  'long-capture',
  'breakthrough',
  'king-shot',
  'king-trap',
  'counter',
  'choice',
  'ending',
] as const;
export type Theme = (typeof THEMES)[number];

/** Undefined unless it is a position and legal moves from it. */
export function parsePuzzle(rules: PuzzleRules, text: string): Puzzle | undefined {
  const [fen = '', ...written] = text.split(' ');
  const start = parseFen(fen);
  if (!start.ok || written.length % 2 === 0) return undefined;
  const moves: Move[] = [];
  /** At each ply. */
  const choices: number[] = [];
  for (const word of written) {
    const legal = legalMoves(RULE_SETS[rules], moves.at(-1)?.after ?? start.value);
    const move = legal.find((each) => moveText(RULE_SETS[rules], each) === word);
    if (!move) return undefined;
    moves.push(move);
    choices.push(distinctMoves(legal).length);
  }
  const combination = { rules, start: start.value, moves };
  const themes = themesOf(combination, choices);
  return { ...combination, text, themes, rating: ratingOf(combination, choices, themes) };
}

const isOwn = (_: unknown, ply: number) => ply % 2 === 0;
const isReply = (_: unknown, ply: number) => ply % 2 === 1;
const taken = (moves: readonly Move[]) => moves.reduce((sum, { victims }) => sum + victims.length, 0);

function themesOf({ rules: id, start, moves }: Combination, choices: readonly number[]): Theme[] {
  const rules = RULE_SETS[id];
  const own = moves.map((move, ply) => ({ move, before: moves[ply - 1]?.after ?? start })).filter(isOwn);
  const given = taken(moves.filter(isReply));
  const end = at(moves, moves.length - 1).after;
  const kingsIn = (position: Position) => count(piecesOf(position, start.turn) & position.kings);
  const capturesAsKing = ({ move, before }: (typeof own)[number]) =>
    move.victims.length > 0 &&
    (has(before.kings, startOf(move)) || ![-1, move.path.length - 1].includes(kingFrom(rules, before, move.path)));
  const holds: Record<Theme, boolean> = {
    shot: given <= 2,
    sacrifice: given >= 3,
    'long-capture': own.some(({ move }) => move.victims.length >= 3),
    breakthrough: kingsIn(end) > kingsIn(start),
    'king-shot': own.some(capturesAsKing),
    'king-trap': own.some(({ move, before }) => move.victims.some((victim) => has(before.kings, victim))),
    counter: legalMoves(rules, { ...start, turn: end.turn }).some(({ victims }) => victims.length > 0),
    choice: choices.filter(isReply).some((options) => options > 1),
    ending: count(start.white | start.black) <= 12,
  };
  return THEMES.filter((theme) => holds[theme]);
}

/** Nominal, on the scale of the computer's levels: it grows with how much has to be seen, and with what hides it. */
function ratingOf({ moves }: Combination, choices: readonly number[], themes: readonly Theme[]): number {
  const own = moves.filter(isOwn);
  const offers = own.filter(({ victims }) => victims.length === 0).length;
  const extras = themes.filter((theme) => theme === 'king-shot' || theme === 'king-trap' || theme === 'choice').length;
  const points =
    120 * own.length + 190 * offers + 60 * taken(moves.filter(isReply)) + 25 * at(choices, 0) + 90 * extras;
  return 10 * Math.round(points / 10);
}
