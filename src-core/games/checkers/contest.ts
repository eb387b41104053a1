import { otherSide, type Position, piecesOf, type Side } from './board.ts';
import { countMove, type DrawCounters, type DrawEnding, findDraw, newDrawCounters } from './draws.ts';
import { legalMoves, type Move } from './moves.ts';
import { RULE_SETS, type RuleSetId } from './rule-sets.ts';

/** Of a lesson or a round of puzzles. */
type DrillEnding = 'finished' | 'stopped';

export interface Outcome {
  ending: 'no-pieces' | 'blocked' | 'resigned' | 'time' | 'agreed' | DrawEnding | DrillEnding;
  winner?: Side;
}

/** A game on the board, without players or clocks. */
export interface Contest {
  rules: RuleSetId;
  start: Position;
  position: Position;
  moves: Move[];
  draws: DrawCounters;
  outcome: Outcome | null;
}

export function newContest(rules: RuleSetId, start: Position): Contest {
  const contest: Contest = { rules, start, position: start, moves: [], draws: newDrawCounters(), outcome: null };
  contest.outcome = judge(contest);
  return contest;
}

/** `move` is one of the position's legal moves. */
export function playMove(contest: Contest, move: Move): void {
  countMove(RULE_SETS[contest.rules], contest.draws, contest.position, move);
  contest.moves.push(move);
  contest.position = move.after;
  contest.outcome = judge(contest);
}

export function positionAt(line: Pick<Contest, 'start' | 'moves'>, ply: number): Position {
  return line.moves[ply - 1]?.after ?? line.start;
}

/** A move that wins on the last ply allowed still wins. */
function judge({ rules, position, draws }: Contest): Outcome | null {
  if (legalMoves(RULE_SETS[rules], position).length === 0) {
    const ending = piecesOf(position, position.turn) === 0 ? 'no-pieces' : 'blocked';
    return { ending, winner: otherSide(position.turn) };
  }
  const ending = findDraw(RULE_SETS[rules], draws, position);
  return ending ? { ending } : null;
}
