// Generates the Lines puzzles: node scripts/lines-puzzles.ts. Other puzzles make a new version of the mode's rules.
import { writeFileSync } from 'node:fs';
import { at } from '#core/at.ts';
import { Solver, shapesOf } from '#core/games/lines/bot/solver.ts';
import {
  ballsOn,
  COLOURS,
  EMPTY,
  type Field,
  linesThrough,
  reachableFrom,
  WITH_DIAGONALS,
} from '#core/games/lines/field.ts';
import { Random } from '#core/run/random.ts';

/** `balls` has a digit for each colour. A `detour` puzzle needs a move that only makes way for another. */
type Recipe = [par: number, size: number, balls: string, detour?: 'detour'];

const RECIPES: Recipe[] = [
  [1, 6, '5'],
  [2, 6, '55'],
  [2, 6, '6'],
  [3, 6, '555'],
  [3, 6, '95'],
  [3, 6, '55', 'detour'],
  [4, 6, '556'],
  [4, 6, '5555'],
  [4, 7, '975'],
  [4, 6, '555', 'detour'],
  [5, 6, '5556'],
  [5, 7, '55567'],
  [5, 7, '9955'],
  [5, 6, '556', 'detour'],
  [5, 6, '5555', 'detour'],
  [6, 6, '55555'],
  [6, 7, '55669'],
  [6, 7, '555556'],
  [6, 6, '5566', 'detour'],
  [6, 7, '55567', 'detour'],
  [7, 7, '55677'],
  [7, 7, '555569'],
  [7, 8, '556689'],
  [7, 6, '5556', 'detour'],
  [7, 7, '55669', 'detour'],
  [8, 7, '555667'],
  [8, 8, '5566778'],
  [8, 6, '55555', 'detour'],
  [8, 7, '555566', 'detour'],
  [9, 7, '5555556'],
  [9, 8, '5567789'],
  [9, 7, '555667', 'detour'],
  [10, 8, '5666779'],
  [10, 7, '555569', 'detour'],
  [11, 7, '5555566', 'detour'],
  [12, 8, '5566779', 'detour'],
];

/** The solver's budget for a puzzle. It keeps hints and the proofs in the tests quick. */
const MAX_EFFORT = 6000;
const CANDIDATES = 6;

function hasLine(field: Field): boolean {
  return ballsOn(field).some(({ cell }) => linesThrough(field, cell, WITH_DIAGONALS).length > 0);
}

/** Takes a move back: one of `cells` returns to somewhere that it could have come from. */
function unmove(field: Field, cells: number[], random: Random): boolean {
  for (const from of random.shuffle([...cells])) {
    const reachable = [...reachableFrom(field, from)];
    if (reachable.length === 0) continue;
    const before = {
      ...field,
      cells: field.cells.with(random.pick(reachable), at(field.cells, from)).with(from, EMPTY),
    };
    if (hasLine(before)) continue;
    field.cells = before.cells;
    return true;
  }
  return false;
}

/** Plays backwards from an empty field, so that a solution exists. */
function scramble([par, size, balls, detour]: Recipe, random: Random): Field | undefined {
  const field = { size, cells: new Array<number>(size * size).fill(EMPTY) };
  const colours = random.shuffle(Array.from({ length: COLOURS }, (_, index) => index + 1));
  const [first, ...counts] = random.shuffle([...balls].map(Number));
  const plainMoves = new Array<undefined>(par - balls.length + (detour ? random.below(2) : 0)).fill(undefined);
  for (const count of [first, ...random.shuffle([...counts, ...plainMoves])]) {
    let movable = ballsOn(field).map(({ cell }) => cell);
    if (count !== undefined) {
      const free = shapesOf(size, count).filter((shape) => shape.every((cell) => field.cells[cell] === EMPTY));
      if (free.length === 0) return undefined;
      movable = random.pick(free);
      const colour = at(colours.splice(0, 1), 0);
      for (const cell of movable) field.cells[cell] = colour;
    }
    if (!unmove(field, movable, random)) return undefined;
  }
  return field;
}

/** Of several positions that fit the recipe, the one with the most dead ends. */
function generate(recipe: Recipe, random: Random): Field {
  const [par, , , detour] = recipe;
  const found: { field: Field; effort: number }[] = [];
  while (found.length < (detour ? CANDIDATES : 20 * CANDIDATES)) {
    const field = scramble(recipe, random);
    if (!field) continue;
    const solver = new Solver(field, MAX_EFFORT);
    if (solver.bound !== (detour ? par - 1 : par)) continue;
    if (solver.solve(par)?.length === par) found.push({ field, effort: solver.effort });
  }
  return at(
    found.sort((a, b) => b.effort - a.effort),
    0,
  ).field;
}

function fieldText({ size, cells }: Field): string {
  return cells.map((colour, cell) => `${cell > 0 && cell % size === 0 ? ' ' : ''}${colour || '.'}`).join('');
}

const puzzles = RECIPES.map((recipe, index) => {
  const field = fieldText(generate(recipe, new Random(index)));
  console.log(index + 1, field);
  return `  { "par": ${recipe[0]}, "field": "${field}" }`;
});
writeFileSync(new URL('../src-core/games/lines/puzzles.json', import.meta.url), `[\n${puzzles.join(',\n')}\n]\n`);
