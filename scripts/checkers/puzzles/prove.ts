import { at } from '#core/at.ts';
import type { Position } from '#core/games/checkers/board.ts';
import { distinctMoves, legalMoves, type Move } from '#core/games/checkers/moves.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';
import type { Forcing } from './forcing.ts';

/** A man is 100. The solution must score this much, and every other move no more than that. */
export const WINNING = 125;
export const NOT_WINNING = 50;

/** The score of a position for its mover, searched to `depth`. */
export type Judge = (position: Position, depth: number) => number;

/** The one winning line, against the best defence, or undefined if the solver ever has no way to win or two. */
export function proveLine(rules: RuleSet, forcing: Forcing, judge: Judge, start: Position, depth: number) {
  const ranked = (moves: Move[], plies: number) =>
    moves.map((move) => ({ move, score: -judge(move.after, plies) })).sort((a, b) => b.score - a.score);
  const choices = (position: Position) => distinctMoves(legalMoves(rules, position));
  const isCapture = (move: Move | undefined) => move !== undefined && move.victims.length > 0;

  const line: Move[] = [];
  for (let position = start; ; ) {
    const moves = choices(position);
    if (!isCapture(moves[0]) && forcing.lead(position) > 0) {
      line.pop();
      return isCapture(line.at(-1)) ? line : undefined;
    }
    const [best, second] = ranked(moves, moves.length > 1 ? depth : 1);
    if (!best || (second && (best.score < WINNING || second.score > NOT_WINNING))) return undefined;
    line.push(best.move);
    const replies = choices(best.move.after);
    if (!isCapture(replies[0])) {
      const ahead = replies.length === 0 || forcing.lead(best.move.after) < 0;
      return ahead && isCapture(best.move) && -judge(best.move.after, depth) >= WINNING ? line : undefined;
    }
    const reply = replies.length > 1 ? at(ranked(replies, depth), 0).move : at(replies, 0);
    line.push(reply);
    position = reply.after;
  }
}
