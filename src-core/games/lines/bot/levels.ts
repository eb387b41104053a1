import { at } from '#core/at.ts';
import type { Rival } from '#core/run/awards.ts';
import { Random } from '#core/run/random.ts';
import { COLOURS, type Move } from '../field.ts';
import { chooseMove, type Sight } from './search.ts';

interface Level {
  rival: Exclude<Rival, 'robot'>;
  rating: number;
  /** How many colours it looks at in a move. It picks them by chance, and so overlooks lines as a person does. */
  colours: number;
  seesDiagonals: boolean;
  /** How many moves it looks into at each depth. */
  breadths: readonly number[];
}

export const LEVELS: readonly Level[] = [
  { rival: 'bunny', rating: 600, colours: 1, seesDiagonals: false, breadths: [1] },
  { rival: 'teddy', rating: 900, colours: 2, seesDiagonals: false, breadths: [1] },
  { rival: 'matryoshka', rating: 1200, colours: 3, seesDiagonals: true, breadths: [1] },
  { rival: 'cat', rating: 1500, colours: COLOURS, seesDiagonals: true, breadths: [1] },
  { rival: 'owl', rating: 1800, colours: COLOURS, seesDiagonals: true, breadths: [10, 3, 1] },
];

/** `level` counts from 1. Undefined only when no ball can move. */
export function moveAtLevel(field: Sight, level: number, seed: number): Move | undefined {
  const { colours, seesDiagonals, breadths } = at(LEVELS, level - 1);
  const sight = { ...field, rules: { ...field.rules, diagonals: seesDiagonals } };
  const noticed = new Random(seed).shuffle(Array.from({ length: COLOURS }, (_, index) => index + 1)).slice(0, colours);
  return chooseMove(sight, breadths, noticed) ?? chooseMove(sight, breadths);
}
