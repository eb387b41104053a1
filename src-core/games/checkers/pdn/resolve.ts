import { at } from '#core/at.ts';
import type { Problem } from '#core/result.ts';
import { type Position, parseSquare, pieceAt, type Side, type Square, startPosition } from '../board.ts';
import { parseFen } from '../fen.ts';
import { distinctMoves, endOf, legalMoves, type Move, startOf } from '../moves.ts';
import { RULE_SETS, type RuleSet } from '../rule-sets.ts';
import { type Note, type WrittenGame, type WrittenMove, writtenSquares } from './parse.ts';

export interface Annotated {
  start: Position;
  moves: Move[];
  /** One before the first move, and one after each. */
  notes: Note[];
}

/** A written game, played through as far as it is legal. */
export interface ReadGame extends Annotated {
  /** Null for a game of another kind of draughts. */
  rules: RuleSet | null;
  /** The plies written, legal or not. */
  plies: number;
  problem?: Problem;
}

/** PDN's numbers for the kinds that are not played here. */
const OTHER_KINDS: Record<string, string> = {
  20: 'International 10×10',
  22: 'Italian',
  23: 'American pool',
  24: 'Spanish',
  27: 'Canadian 12×12',
  28: 'Portuguese',
  29: 'Czech',
  30: 'Turkish',
  31: 'Thai',
  40: 'Frisian 10×10',
  41: 'Spantsiretti 10×8',
};
const VARIANT_NAMES: [RegExp, RuleSet][] = [
  [/^original$/i, RULE_SETS.original],
  [/russian|shashki/i, RULE_SETS.russian],
  [/brazil/i, RULE_SETS.brazilian],
  [/english|american(?!.*pool)|^checkers$/i, RULE_SETS.english],
];
/** Bounds the trying of captures that are written ambiguously. */
const MAX_RETREATS = 200;

/** The rule sets that the game may be under, likeliest first, or the name of a kind that is not played here. */
function possibleRules(game: WrittenGame, chosen: RuleSet | undefined): RuleSet[] | string {
  const variant = game.tags.get('variant') ?? '';
  const type = game.tags.get('gametype')?.split(',')[0]?.trim();
  const named = VARIANT_NAMES.find(([pattern]) => pattern.test(variant))?.[1];
  const declared = named ?? Object.values(RULE_SETS).find(({ gameType }) => gameType && `${gameType}` === type);
  const texts = game.moves.map((move) => move.text);
  if (!declared) {
    const otherKind = type && (Object.hasOwn(OTHER_KINDS, type) ? OTHER_KINDS[type] : `GameType ${type.slice(0, 12)}`);
    if (otherKind && (!chosen || otherKind.includes('×'))) return otherKind;
    if (isTenByTen(game)) return OTHER_KINDS[20] ?? '';
    if (!chosen && variant && !/^(standard|from position|\?)$/i.test(variant)) return variant.slice(0, 40);
  }
  const known = chosen ?? declared;
  if (known) return [known];

  const { russian, brazilian, english } = RULE_SETS;
  const numbered =
    /^\d/.test(texts[0] ?? '') || (texts.length === 0 && !/[a-h][1-8]/.test(game.tags.get('fen') ?? 'a1'));
  const opensAsWhite = !game.tags.has('fen') && Number.parseInt(texts[0] ?? '', 10) > 20;
  if (!numbered) return [russian, brazilian];
  return opensAsWhite || texts.some((text) => text.includes(':')) ? [russian, english] : [english, russian];
}

/** A slip of the pen can make one square above 32; a larger board has many, or opens with a move that 8×8 has not. */
function isTenByTen(game: WrittenGame): boolean {
  const fen = game.tags.get('fen');
  if (fen === undefined && /^3[1-5]-(2[6-9]|30)$/.test(game.moves[0]?.text ?? '')) return true;
  const squares = [...game.moves.flatMap(writtenSquares), ...(fen?.replace(/:[HF]\d+/g, '').match(/\d+/g) ?? [])];
  return squares.filter((square) => Number(square) > 32 && Number(square) <= 50).length > 1;
}

/** A game that does not name its rules is read under the likeliest set that makes it legal. */
export function readGame(game: WrittenGame, chosen?: RuleSet): ReadGame {
  const candidates = possibleRules(game, chosen);
  if (typeof candidates === 'string') {
    const problem = game.problem ?? { code: 'pdn-other-kind', details: { kind: candidates } };
    return { rules: null, start: startPosition(0), moves: [], notes: [], plies: game.moves.length, problem };
  }
  const likeliest = readUnder(at(candidates, 0), game);
  const fallback = likeliest.problem && candidates[1] && readUnder(candidates[1], game);
  return fallback && !fallback.problem ? fallback : likeliest;
}

function readUnder(rules: RuleSet, game: WrittenGame): ReadGame {
  const fen = game.tags.get('fen');
  const given = fen ? parseFen(fen) : undefined;
  const start = given?.ok ? given.value : startPosition(openerOf(rules, game));
  if (given && !given.ok)
    return { rules, start, moves: [], notes: [], plies: game.moves.length, problem: given.problem };

  const { moves, notes, unread } = playThrough(rules, start, game);
  const read: ReadGame = { rules, start, moves, notes, plies: moves.length + unread.length };
  const [illegal] = unread;
  if (!illegal) return game.problem ? { ...read, problem: game.problem } : read;
  const details = { number: moveNumber(rules, start, moves.length), move: illegal.text };
  return { ...read, problem: game.problem ?? { code: 'pdn-illegal-move', details } };
}

/** Some sites let White open an English game. */
function openerOf(rules: RuleSet, { moves: [first] }: WrittenGame): Side {
  const square = first && rules.numbered ? parseSquare(at(writtenSquares(first), 0)) : undefined;
  return (square === undefined ? undefined : pieceAt(startPosition(rules.first), square)?.side) ?? rules.first;
}

/** Plays written moves from `start`. `unread` begins with the first that is illegal. */
export function playThrough(rules: RuleSet, start: Position, game: WrittenGame): Annotated & { unread: WrittenMove[] } {
  const written = game.moves.map((move) => writtenSquares(move).map(parseSquare));
  const steps = longestLine(rules, start, written);
  const notes: Note[] = [{ comment: game.comment, variations: game.variations }];
  let used = 0;
  for (const { tokens } of steps) {
    const jumps = game.moves.slice(used, used + tokens);
    notes.push({
      comment: jumps.flatMap(({ comment }) => comment || []).join(' '),
      variations: jumps.flatMap(({ variations }) => variations),
    });
    used += tokens;
  }
  return { start, moves: steps.map(({ move }) => move), notes, unread: game.moves.slice(used) };
}

/** The number under which the move at `ply` is written. */
export function moveNumber(rules: RuleSet, start: Position, ply: number): number {
  return Math.floor((ply + (start.turn === rules.first ? 0 : 1)) / 2) + 1;
}

type Written = readonly (Square | undefined)[];

interface Reading {
  move: Move;
  /** How many written moves it uses up: some sites write each jump as one. */
  tokens: number;
}

/** Where a capture is written by its ends alone and could be either of two, the moves after it decide. */
function longestLine(rules: RuleSet, start: Position, written: readonly Written[]): Reading[] {
  const line: { chosen: Reading; others: Reading[] }[] = [];
  let longest: Reading[] = [];
  let used = 0;
  for (let retreats = 0; used < written.length; ) {
    let options = readings(legalMoves(rules, line.at(-1)?.chosen.move.after ?? start), written, used);
    if (options.length === 0 && line.length > longest.length) longest = line.map(({ chosen }) => chosen);
    while (options.length === 0) {
      const last = line.pop();
      if (!last || (last.others.length > 0 && ++retreats > MAX_RETREATS)) return longest;
      used -= last.chosen.tokens;
      options = last.others;
    }
    const chosen = at(options, 0);
    line.push({ chosen, others: options.slice(1) });
    used += chosen.tokens;
  }
  return line.map(({ chosen }) => chosen);
}

function readings(moves: readonly Move[], written: readonly Written[], index: number): Reading[] {
  const found: Reading[] = [];
  let squares = at(written, index);
  for (let tokens = 1; ; tokens++) {
    const fitting = moves.filter((move) => passesThrough(move, squares));
    // A route written in full means that route, though a longer one may pass through the same squares.
    const exact = fitting.filter((move) => move.path.length === squares.length);
    const ordered = [...exact, ...fitting];
    found.unshift(...(fitting.length > 1 ? distinctMoves(ordered) : fitting).map((move) => ({ move, tokens })));
    const next = written[index + tokens];
    if (!next || next[0] !== squares.at(-1) || squares.length > 12) return found;
    squares = [...squares, ...next.slice(1)];
  }
}

function passesThrough(move: Move, squares: Written): boolean {
  if (startOf(move) !== squares[0] || endOf(move) !== squares.at(-1)) return false;
  let reached = 0;
  for (const square of squares.slice(1, -1)) {
    reached = square === undefined ? -1 : move.path.indexOf(square, reached + 1);
    if (reached < 0 || reached === move.path.length - 1) return false;
  }
  return true;
}
