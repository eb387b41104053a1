import { at } from '#core/at.ts';
import type { Mode, Status, World } from '#core/run/game.ts';
import type { Random } from '#core/run/random.ts';
import { newContest } from './contest.ts';
import { findMove, type Input } from './input.ts';
import { TWO_PEOPLE } from './options.ts';
import { isSolved, startExercise, tryMove } from './puzzles/exercise.ts';
import { RULE_SETS } from './rule-sets.ts';
import type { Attempt, Drill, Event, State } from './state.ts';
import type { GameTree } from './tree/tree.ts';
import { endGame, startGame } from './two-sides.ts';

/** A mode in which one person solves set positions, one after another. */
export interface DrillMode<Options> extends Mode<Options> {
  /** At least one. Recordings replay against them, so other tasks for the same options are a new version. */
  tasks(options: Options, random: Random): GameTree[];
}

/** The first hint for a move shows the piece, and the second the move. */
export const MOST_HINTS = 2;
const POINTS = { clean: 100, helped: 50 };

export function startDrill(tasks: GameTree[]): State {
  const first = at(tasks, 0);
  const drill: Drill = { tasks, exercise: startExercise(first), hintsShown: 0, attempts: [newAttempt()] };
  return { ...startGame(RULE_SETS[first.rules], TWO_PEOPLE), ...boardOf(first), drill };
}

export function actInDrill(state: State, drill: Drill, input: Input, world: World<Event>): boolean {
  const attempt = currentAttempt(drill);
  if (input.kind === 'resign') endGame(state, { ending: 'stopped' }, world);
  else if (input.kind === 'move' && !attempt.solved) return answer(state, drill, input.path, world);
  else if (input.kind === 'next' && attempt.solved) goOn(state, drill, world);
  else if (input.kind === 'hint' && !attempt.solved && drill.hintsShown < MOST_HINTS) {
    drill.hintsShown++;
    attempt.hints++;
    world.emit({ kind: 'hinted' });
  } else return false;
  return true;
}

export function statusOfDrill({ outcome }: State, { attempts }: Drill): Status {
  const solved = attempts.filter((attempt) => attempt.solved);
  const clean = solved.filter(isClean).length;
  const score = clean * POINTS.clean + (solved.length - clean) * POINTS.helped;
  if (!outcome) return { phase: 'waiting', score };
  if (outcome.ending === 'stopped') return { phase: 'over', score, ...outcome };
  return { phase: 'over', score, ...outcome, grade: clean === solved.length ? 3 : 2 * clean >= solved.length ? 2 : 1 };
}

export function currentAttempt({ attempts }: Drill): Attempt {
  return at(attempts, attempts.length - 1);
}

export function isClean({ misses, hints }: Attempt): boolean {
  return misses === 0 && hints === 0;
}

function newAttempt(): Attempt {
  return { misses: 0, hints: 0, solved: false };
}

/** A task ends where its tree does, whatever the rules of a game would say of the position. */
function boardOf({ rules, root }: GameTree) {
  return { ...newContest(rules, root.position), outcome: null };
}

function answer(state: State, drill: Drill, path: string, world: World<Event>): boolean {
  const move = findMove(RULE_SETS[state.rules], state.position, path);
  if (!move) return false;
  const attempt = currentAttempt(drill);
  const verdict = tryMove(drill.exercise, move);
  state.peoplesMoves++;
  if (!verdict.right) {
    attempt.misses++;
    world.emit({ kind: 'missed', before: state.position, move, known: verdict.known });
    return true;
  }
  drill.hintsShown = 0;
  // The tree may hold another route to the same position.
  for (const played of [move, ...verdict.played.slice(1).map((reply) => reply.move)]) {
    world.emit({ kind: 'moved', before: state.position, move: played });
    state.moves.push(played);
    state.position = played.after;
  }
  attempt.solved = isSolved(drill.exercise);
  if (attempt.solved) world.emit({ kind: 'solved' });
  return true;
}

function goOn(state: State, drill: Drill, world: World<Event>): void {
  const task = drill.tasks[drill.attempts.length];
  if (!task) {
    endGame(state, { ending: 'finished' }, world);
    return;
  }
  drill.exercise = startExercise(task);
  drill.attempts.push(newAttempt());
  Object.assign(state, boardOf(task));
  world.emit({ kind: 'task' });
}
