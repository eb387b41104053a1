import { pathText } from '#core/games/checkers/input.ts';
import { lastFork } from '#core/games/checkers/tree/edits.ts';
import {
  branchesAlong,
  continuation,
  type GameTree,
  nodeAt,
  type Path,
  pathOf,
} from '#core/games/checkers/tree/tree.ts';
import type { GamePlace } from '../library/stored-game.ts';

/** Trees share all but their changed nodes, so a step of history is small. */
const MOST_UNDOS = 500;

/** A tree, where it is stored, and the move of it that is on the board. */
export interface Step {
  readonly place: GamePlace;
  readonly tree: GameTree;
  readonly path: Path;
}

/** A game under study, with what undo and redo return to. Never changed once made. */
export interface Study extends Step {
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** Edits in a row that have the same name, such as the letters of a comment, are undone together. */
  readonly lastEdit?: string | undefined;
}

export function startStudy(place: GamePlace, tree: GameTree, path: Path = []): Study {
  return { place, tree, path, past: [], future: [] };
}

/** The path is cut to what is left of it. */
export function edited(
  study: Study,
  { tree, path = study.path, place = study.place }: Partial<Step> & { tree: GameTree },
  name?: string,
): Study {
  const kept = pathOf(branchesAlong(tree, path));
  if (tree === study.tree) return { ...study, path: kept };
  const goesOn = name !== undefined && name === study.lastEdit;
  const past = goesOn ? study.past : [...study.past.slice(1 - MOST_UNDOS), stepOf(study)];
  return { place, tree, path: kept, past, future: [], lastEdit: name };
}

export function undone(study: Study): Study {
  const step = study.past.at(-1);
  return step ? { ...step, past: study.past.slice(0, -1), future: [...study.future, stepOf(study)] } : study;
}

export function redone(study: Study): Study {
  const step = study.future.at(-1);
  return step ? { ...step, past: [...study.past, stepOf(study)], future: study.future.slice(0, -1) } : study;
}

/** `plies` on or back along the present line, as far as it goes. */
export function stepped({ tree, path }: Step, plies: number): Path {
  if (plies < 0) return path.slice(0, Math.max(0, path.length + plies));
  return [...path, ...pathOf(continuation(nodeAt(tree, path)).slice(0, plies))];
}

/**
 * The next or the previous of the moves that were tried in place of this one, round and round. If there are none, it
 * turns at the start of the variation that holds the move, or else among the replies to it.
 */
export function turned({ tree, path }: Step, direction: 1 | -1): Path {
  const choicesAt = (ply: number) => nodeAt(tree, path.slice(0, ply)).children.map(({ move }) => pathText(move));
  const fork = [path.length - 1, lastFork(tree, path), path.length].find(
    (ply) => ply >= 0 && choicesAt(ply).length > 1,
  );
  if (fork === undefined) return path;
  const choices = choicesAt(fork);
  const index = (Math.max(0, choices.indexOf(path[fork] ?? '')) + direction + choices.length) % choices.length;
  return [...path.slice(0, fork), ...choices.slice(index, index + 1)];
}

function stepOf({ place, tree, path }: Step): Step {
  return { place, tree, path };
}
