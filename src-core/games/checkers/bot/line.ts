import { otherSide, type Position, samePosition } from '../board.ts';
import { NODE } from '../move-generator.ts';
import { legalMoves, type Move } from '../moves.ts';
import type { Search } from './search.ts';
import { NO_ENTRY } from './transpositions.ts';

/** Reads the expected play out of a search's table, following forced moves too. The nodes from `free` are its own. */
export function readLine(search: Search, start: Position, second: Position, plies: number, free: number): Move[] {
  const { generator, table, rules } = search;
  const line: Move[] = [];
  let position = start;
  let next: Position | undefined = second;
  while (next && line.length < plies) {
    const target = next;
    const move = legalMoves(rules, position).find(({ after }) => samePosition(after, target));
    if (!move) break;
    line.push(move);
    position = target;
    generator.load(free, position);
    const moves = (generator.generate(free, position.turn, free + NODE) - free) / NODE - 1;
    const entry = table.find(generator.nodes, free, position.turn);
    const index = moves === 1 ? 0 : entry === NO_ENTRY ? moves : table.move(entry);
    next = index < moves ? generator.positionAt(free + (index + 1) * NODE, otherSide(position.turn)) : undefined;
  }
  return line;
}
