import type { Problem } from '#core/result.ts';
import { has, type Position, startPosition, WHITE } from '../board.ts';
import { legalMoves, type Move, startOf } from '../moves.ts';
import { RULE_SETS, type RuleSet } from '../rule-sets.ts';
import { tagOf } from '../tree/tree.ts';
import { playLine, routeOf, squareNames, tokensUsed } from './play-line.ts';
import type { WrittenGame } from './syntax.ts';

const TEN_BY_TEN = 'International 10×10';
/** PDN's numbers for the kinds that are not played here. */
const OTHER_KINDS = new Map([
  ['20', TEN_BY_TEN],
  ['22', 'Italian'],
  ['23', 'American pool'],
  ['24', 'Spanish'],
  ['27', 'Canadian 12×12'],
  ['28', 'Portuguese'],
  ['29', 'Czech'],
  ['30', 'Turkish'],
  ['31', 'Thai'],
  ['40', 'Frisian 10×10'],
  ['41', 'Spantsiretti 10×8'],
]);
const VARIANT_NAMES: [RegExp, RuleSet][] = [
  [/^original$/i, RULE_SETS.original],
  [/russian|shashki/i, RULE_SETS.russian],
  [/brazil/i, RULE_SETS.brazilian],
  [/english|american(?!.*pool)|^checkers$/i, RULE_SETS.english],
];

/** The rules that the tags name, the name of a kind that is not played here, or undefined if they say nothing. */
export function declaredKind(game: WrittenGame): RuleSet | string | undefined {
  const variant = tagOf(game, 'Variant');
  const type = tagOf(game, 'GameType').split(',')[0]?.trim();
  const named = VARIANT_NAMES.find(([pattern]) => pattern.test(variant))?.[1];
  const rules = named ?? Object.values(RULE_SETS).find(({ gameType }) => gameType && `${gameType}` === type);
  if (rules) return rules;
  if (type && type !== '?') return OTHER_KINDS.get(type) ?? `GameType ${type.slice(0, 12)}`;
  return /^(standard|from position|\?|)$/i.test(variant) ? undefined : variant.slice(0, 40);
}

/** A problem's details, with its kind of draughts in the words of `find`. A kind that only the file names stays as it is. */
export function withKindWorded({ details = {} }: Problem, find: (key: string) => string | undefined) {
  return 'kind' in details ? { ...details, kind: find(`kind.${details.kind}`) ?? details.kind } : details;
}

/** For a game that names no rules, likeliest first. */
export function likelyRules(game: WrittenGame): RuleSet[] {
  const { russian, brazilian, english } = RULE_SETS;
  const fen = tagOf(game, 'FEN');
  const first = game.moves[0]?.text;
  const numbered = first === undefined ? fen !== '' && !/[a-hасе][1-8]/.test(fen) : /^\d/.test(first);
  if (!numbered) return [russian, brazilian];
  const opensAsWhite = fen === '' && Number.parseInt(first ?? '', 10) > 20;
  return opensAsWhite || game.moves.some(({ text }) => text.includes(':')) ? [russian, english] : [english, russian];
}

/** A slip of the pen can make one square off the board; a larger board has many, or opens as 8×8 cannot. */
export function largerBoard(game: WrittenGame): string | undefined {
  const fen = tagOf(game, 'FEN');
  if (fen === '' && /^3[1-5]-(2[6-9]|30)$/.test(game.moves[0]?.text ?? '')) return TEN_BY_TEN;
  const written = [...game.moves.map(({ text }) => text), fen.replace(/:[HF]\d+|[WBK]/g, ' ')];
  const beyond = written.flatMap(squareNames).filter((name) => /^(3[3-9]|4\d|50|[ij]\d+|[a-j](9|10))$/.test(name));
  return beyond.length > 1 || /\d-50\b/.test(fen) ? TEN_BY_TEN : undefined;
}

const FORWARD_ONLY: RuleSet = { ...RULE_SETS.russian, menCaptureBackward: false, crownsInPassing: false };

/** Italian men cannot take kings, so such a capture is not due. The moves are those with the kings out of reach. */
function italianMoves(position: Position): Move[] {
  const moves = legalMoves(RULE_SETS.english, position);
  const isBarred = (move: Move) =>
    !has(position.kings, startOf(move)) && move.victims.some((victim) => has(position.kings, victim));
  if (!moves.some(isBarred)) return moves;
  const kings = position.kings & (position.turn === WHITE ? position.black : position.white);
  const swap = (each: Position) => ({ ...each, white: each.white ^ kings, black: each.black ^ kings });
  const besides = legalMoves(RULE_SETS.english, swap(position)).filter((move) => !has(kings, startOf(move)));
  return [...moves.filter((move) => !isBarred(move)), ...besides.map((move) => ({ ...move, after: swap(move.after) }))];
}

/** Italian and Spanish boards are mirror images of ours, and Spanish numbers start from White's side. */
const mirrored = (number: number) => ((number - 1) ^ 3) + 1;
const forwardOnly = (position: Position) => legalMoves(FORWARD_ONLY, position);
const LOOKALIKES = [
  { kind: 'Czech', movesIn: forwardOnly, renumber: (number: number) => number },
  { kind: 'Italian', movesIn: italianMoves, renumber: mirrored },
  { kind: 'Spanish', movesIn: forwardOnly, renumber: (number: number) => mirrored(33 - number) },
];

/** The kind under which a game is legal from the usual start to its end, when it is not under any of ours. */
export function lookalike(game: WrittenGame): string | undefined {
  if (tagOf(game, 'FEN') !== '') return undefined;
  return LOOKALIKES.find(({ movesIn, renumber }) => {
    const rename = (name: string) => (/^\d/.test(name) ? `${renumber(Number(name))}` : name);
    const routes = game.moves.map((move) => routeOf(move, rename));
    return tokensUsed(playLine(movesIn, startPosition(WHITE), routes)) === routes.length;
  })?.kind;
}
