import type { Random } from '#core/run/random.ts';
import type { Sight } from '../bot/search.ts';
import { cellsOf, KINDS, type Piece, shapeOf } from '../pieces.ts';
import { EMPTY_CELL, kindsOf, letterAt, lettersOf, type Position, stackOfField } from '../position.ts';
import { drillOf } from './catalogue.ts';
import type { Goal, Target } from './goals.ts';
import { solve } from './solver.ts';

export function sightOfPosition({ field, queue, hold }: Position): Sight {
  const [held = null] = kindsOf(hold);
  const { rows } = stackOfField(field);
  return { rows, pieces: kindsOf(queue), held, canHold: true, combo: -1, chain: -1, pending: 0 };
}

/** Where a picture shows the piece of this kind, if it does. */
function pieceIn(field: readonly string[], kind: number): Piece | undefined {
  const letter = lettersOf([kind]);
  const lefts = field.map((row) => row.indexOf(letter)).reverse();
  const x = Math.min(...lefts.filter((left) => left >= 0));
  const y = lefts.findIndex((left) => left >= 0);
  if (y < 0) return undefined;
  return [0, 1, 2, 3]
    .map((facing) => ({ kind, facing, x: x - shapeOf(kind, facing).left, y: y - shapeOf(kind, facing).bottom }))
    .find((piece) => cellsOf(piece).every(([column, row]) => letterAt(field, column, row) === letter));
}

/** The full rows of a bag's picture are the T's to clear. */
function targetsIn(field: readonly string[]): Target[] {
  const full = field.filter((row) => !row.includes(EMPTY_CELL)).length;
  return KINDS.flatMap((kind) => {
    const piece = pieceIn(field, kind);
    return piece ? { piece, rows: lettersOf([kind]) === 'T' ? full : 0 } : [];
  });
}

/** An opener's bags are shuffled until they come in an order in which it can be built. */
export function dealDrill(id: string, random: Random): { position: Position; goal: Goal } {
  const drill = drillOf(id);
  if (!('bags' in drill)) return structuredClone({ position: drill.position, goal: drill.goal });
  const bags = drill.bags.map(targetsIn);
  const goal: Goal = { kind: 'opener', bags };
  for (;;) {
    const queue = lettersOf(bags.flatMap((bag) => random.shuffle(bag.map(({ piece }) => piece.kind))));
    const position = { field: [], queue, hold: '' };
    if (solve(sightOfPosition(position), goal)) return { position, goal };
  }
}
