import { at } from '#core/at.ts';
import type { World } from '#core/run/game.ts';
import {
  type Ball,
  type Direction,
  EMPTY,
  emptyCells,
  type Field,
  findPath,
  LINE_LENGTH,
  linesThrough,
  type Move,
  STRAIGHT,
  WITH_DIAGONALS,
} from './field.ts';
import {
  type Ending,
  type FieldState,
  type LinesEvent,
  NEW_BALLS,
  NO_CELL,
  type Position,
  type Rules,
  SPARE_MOVES,
} from './state.ts';

const FIRST_BALLS = 5;

type Surroundings = Pick<World<LinesEvent>, 'random' | 'emit'>;

export function directionsOf(rules: Pick<Rules, 'diagonals'>): readonly Direction[] {
  return rules.diagonals ? WITH_DIAGONALS : STRAIGHT;
}

function pointsFor(rules: Pick<Rules, 'scoring'>, balls: number): number {
  return rules.scoring === 'each-ball' ? balls : 2 * balls * balls - 20 * balls + 60;
}

/** An empty `position` gets its first balls. */
export function startFrom(rules: Rules, position: Position, random: Surroundings['random']): FieldState {
  const state: FieldState = {
    rules,
    size: Math.sqrt(position.cells.length),
    cells: position.cells,
    seedlings: position.seedlings,
    score: position.score,
    moves: 0,
    earlierSeconds: position.seconds,
    ballsCleared: 0,
    bestClear: 0,
    ending: null,
  };
  if (rules.newBalls === 'never') return state;
  const unseen = { random, emit() {} };
  while (isBare(state)) {
    plant(state, FIRST_BALLS, unseen);
    sprout(state, NO_CELL, unseen);
  }
  plant(state, NEW_BALLS, unseen);
  return state;
}

/** Returns how many balls the move itself clears, or undefined if it cannot be made. */
export function moveBall(state: FieldState, [from, to]: Move, world: Surroundings): number | undefined {
  const colour = state.cells[from];
  const path = colour && state.cells[to] === EMPTY ? findPath(state, from, to) : undefined;
  if (!colour || !path) return undefined;
  state.cells[from] = EMPTY;
  state.cells[to] = colour;
  state.moves++;
  world.emit({ kind: 'moved', path, colour });
  return clearLines(state, [to], world);
}

export function makeMove(state: FieldState, move: Move, world: Surroundings): boolean {
  const cleared = moveBall(state, move, world);
  if (cleared === undefined) return false;
  const { newBalls } = state.rules;
  if (newBalls === 'never') {
    state.ending = puzzleEnding(state);
    return true;
  }
  // An empty field would leave no move, so it gets new balls under any rules.
  for (let due = newBalls === 'always' || !cleared; due || isBare(state); due = false) {
    sprout(state, due ? move[1] : NO_CELL, world);
    plant(state, NEW_BALLS, world);
  }
  if (!state.cells.includes(EMPTY)) state.ending = 'full';
  return true;
}

export function isBare({ cells }: Field): boolean {
  return cells.every((colour) => colour === EMPTY);
}

/** Some colour has too few balls left ever to make a line. */
function isStranded({ cells }: Field): boolean {
  const counts = new Map<number, number>();
  for (const colour of cells) if (colour !== EMPTY) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts.values()].some((count) => count < LINE_LENGTH);
}

export function movesLeft({ rules, moves }: Pick<FieldState, 'rules' | 'moves'>): number {
  return (rules.par ?? Number.POSITIVE_INFINITY) + SPARE_MOVES - moves;
}

function puzzleEnding(state: FieldState): Ending | null {
  if (isBare(state)) return 'solved';
  if (isStranded(state)) return 'stranded';
  return movesLeft(state) === 0 ? 'out-of-moves' : null;
}

/** All lines are found before any ball goes, so that lines which share a ball vanish together, as one total. */
function clearLines(state: FieldState, arrivals: number[], world: Surroundings): number {
  let groups: number[][] = [];
  for (const arrival of arrivals) {
    const found = linesThrough(state, arrival, directionsOf(state.rules));
    if (found.length === 0) continue;
    const crossed = groups.filter((group) => group.some((cell) => found.includes(cell)));
    groups = [...groups.filter((group) => !crossed.includes(group)), [...new Set(found.concat(...crossed))]];
  }
  for (const cells of groups) {
    const colour = at(state.cells, at(cells, 0));
    const points = pointsFor(state.rules, cells.length);
    for (const cell of cells) state.cells[cell] = EMPTY;
    state.score += points;
    state.ballsCleared += cells.length;
    state.bestClear = Math.max(state.bestClear, cells.length);
    world.emit({ kind: 'cleared', cells, colour, points });
  }
  return groups.flat().length;
}

/** Takes one of `cells` at random. */
function draw(cells: number[], world: Surroundings): number {
  return cells.length === 0 ? NO_CELL : at(cells.splice(world.random.below(cells.length), 1), 0);
}

function unclaimedCells(state: FieldState): number[] {
  return emptyCells(state).filter((cell) => !state.seedlings.some((seedling) => seedling.cell === cell));
}

export function plant(state: FieldState, count: number, world: Surroundings): void {
  const free = unclaimedCells(state);
  while (state.seedlings.length < count) {
    state.seedlings.push({ colour: 1 + world.random.below(state.rules.colours), cell: draw(free, world) });
  }
  world.emit({ kind: 'planted', seedlings: state.seedlings.map((seedling) => ({ ...seedling })) });
}

/** A seedling on `trodden`, where the moved ball stopped, comes up elsewhere, as does one that had found no room. */
export function sprout(state: FieldState, trodden: number, world: Surroundings): void {
  const free = unclaimedCells(state);
  const balls: Ball[] = state.seedlings
    .map(({ cell, colour }) => ({ colour, cell: cell === trodden || cell === NO_CELL ? draw(free, world) : cell }))
    .filter(({ cell }) => cell !== NO_CELL);
  state.seedlings = [];
  for (const { cell, colour } of balls) state.cells[cell] = colour;
  world.emit({ kind: 'sprouted', balls });
  clearLines(
    state,
    balls.map(({ cell }) => cell),
    world,
  );
}
