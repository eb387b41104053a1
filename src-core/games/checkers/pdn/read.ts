import { ok, type Problem, type Result, refuse } from '#core/result.ts';
import { otherSide, type Position, startPosition } from '../board.ts';
import { parseExactFen, parseFen } from '../fen.ts';
import { isSetUp } from '../moves.ts';
import { RULE_SETS, type RuleSet } from '../rule-sets.ts';
import { type GameTree, moveNumber, newTree, tagOf } from '../tree/tree.ts';
import { buildTree, leavesTurnOpen, playWritten } from './build-tree.ts';
import { declaredKind, largerBoard, likelyRules, lookalike } from './kinds.ts';
import { type Reading, tokensUsed } from './play-line.ts';
import { parseResult } from './results.ts';
import { parsePdn, type WrittenGame } from './syntax.ts';

/** A written game, played through as far as it is legal. */
export interface ReadGame {
  /** Null for a game of another kind of draughts, or one whose first position cannot be read. */
  tree: GameTree | null;
  /** Null for a game of another kind. */
  rules: RuleSet | null;
  /** The plies written, legal or not. */
  plies: number;
  /** After the last legal move. */
  final?: Position;
  problem?: Problem;
}

interface Attempt {
  rules: RuleSet;
  start?: Position;
  line: Reading[];
  final?: Position;
  plies: number;
  /** The written moves from the first illegal one on. */
  unread: number;
  problem?: Problem;
}

/** The tree holds these in fields of its own, or they would be untrue of it after an edit. */
const DERIVED_TAGS = /^(result|gametype|variant|fen|setup|plycount|igroteka\w+)$/i;
/** A game that leaves our rules nearer its end than this may as well hold a slip as be of another kind. */
const LEAST_FOREIGN_PLIES = 3;

/** A game that does not name its rules is read under the likeliest set that makes it legal. */
export function readGame(game: WrittenGame, chosen?: RuleSet): ReadGame {
  const declared = declaredKind(game);
  const foreign = (code: string, kind: string): ReadGame => {
    return { tree: null, rules: null, plies: game.moves.length, problem: game.problem ?? { code, details: { kind } } };
  };
  if (typeof declared === 'string' && (!chosen || declared.includes('×'))) return foreign('pdn-other-kind', declared);
  const known = chosen ?? (typeof declared === 'string' ? undefined : declared);
  const [likeliest, second] = known ? [known] : likelyRules(game);
  let best = attempt(likeliest ?? RULE_SETS.russian, game);
  const fallback = best.problem && second && attempt(second, game);
  if (fallback && !fallback.problem) best = fallback;
  if (best.problem && typeof declared !== 'object') {
    const larger = largerBoard(game);
    const kind = larger ?? (chosen ? undefined : lookalike(game));
    if (kind && (larger || best.unread >= LEAST_FOREIGN_PLIES)) return foreign('pdn-seems-other-kind', kind);
    if (kind) best.problem = { code: 'pdn-slip-or-other-kind', details: { ...best.problem.details, kind } };
  }

  const { rules, start, line, plies, final } = best;
  const problem = game.problem ?? best.problem;
  if (!start) return { tree: null, rules, plies, problem };
  const first = tagOf(game, 'FEN') === '' ? start.turn : rules.first;
  const tree: GameTree = {
    rules: rules.id,
    tags: game.tags.filter(([name, value]) => value !== '' && !DERIVED_TAGS.test(name)),
    result: parseResult(tagOf(game, 'Result'), first) ?? parseResult(game.terminator ?? '', first),
    root: buildTree(rules, start, game, line),
  };
  return { tree, rules, plies, final, problem };
}

/** The first game of a PDN text, or a bare FEN under `rules`. A game with a slip opens as far as it is legal. */
export function readTree(text: string, rules?: RuleSet): Result<{ tree: GameTree; problem?: Problem }> {
  if (/^\s*[WB?]\s*:/i.test(text)) {
    const position = parseFen(text);
    const likely = rules ?? (/[a-hасе][1-8]/.test(text) ? RULE_SETS.russian : RULE_SETS.english);
    return position.ok ? ok({ tree: newTree(likely.id, position.value) }) : position;
  }
  const [written] = parsePdn(text);
  if (!written) return refuse(text.trim() === '' ? 'pdn-empty' : 'pdn-no-game');
  const preferred = rules && declaredKind(written) === undefined ? readGame(written, rules) : undefined;
  const { tree, problem } = preferred && !preferred.problem ? preferred : readGame(written);
  return tree ? ok({ tree, problem }) : { ok: false, problem: problem ?? { code: 'pdn-no-game' } };
}

function attempt(rules: RuleSet, game: WrittenGame): Attempt {
  const { moves } = game;
  const written = moves.filter(({ setsUp }) => !setsUp).length;
  const fen = tagOf(game, 'FEN');
  // A save must come back exactly as it was played.
  const parse = tagOf(game, 'IgrotekaSetup') === '' ? parseFen : parseExactFen;
  const given = fen === '' ? ok(startPosition(rules.first)) : parse(fen);
  if (!given.ok) return { rules, line: [], plies: written, unread: written, problem: given.problem };

  let start = given.value;
  let line = playWritten(rules, start, moves);
  // A FEN may leave the turn open, and some sites let White open an English game.
  if (line.length === 0 && (fen === '' ? rules.numbered : leavesTurnOpen(fen))) {
    const turned = { ...start, turn: otherSide(start.turn) };
    line = playWritten(rules, turned, moves);
    if (line.length > 0) start = turned;
  }

  const final = line.at(-1)?.move.after ?? start;
  const used = tokensUsed(line);
  const played = line.filter(({ move }) => !isSetUp(move)).length;
  const unread = moves.slice(used).filter(({ setsUp }) => !setsUp).length;
  const result = { rules, start, line, final, plies: played + unread, unread };
  const next = moves[used];
  if (!next) return result;
  const position = next.setsUp ? parseFen(next.text) : undefined;
  if (position && !position.ok) return { ...result, unread: 0, problem: position.problem };
  const details = { number: moveNumber(rules, start, played), move: next.text };
  return { ...result, problem: { code: 'pdn-illegal-move', details } };
}
