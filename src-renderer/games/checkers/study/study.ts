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

/** Trees share all but their changed nodes, so a step of history is small. */
const MOST_UNDOS = 500;

/** A tree, and the move of it that is on the board. */
export interface Place {
  readonly tree: GameTree;
  readonly path: Path;
}

/** A game under study, with what undo and redo return to. Never changed once made. */
export interface Study extends Place {
  readonly past: readonly Place[];
  readonly future: readonly Place[];
  /** Edits in a row that have the same name, such as the letters of a comment, are undone together. */
  readonly lastEdit?: string | undefined;
}

export function newStudy(tree: GameTree, path: Path = []): Study {
  return { tree, path, past: [], future: [] };
}

/** The path is cut to what is left of it. */
export function edited(
  study: Study,
  { tree, path = study.path }: { tree: GameTree; path?: Path },
  name?: string,
): Study {
  const kept = pathOf(branchesAlong(tree, path));
  if (tree === study.tree) return { ...study, path: kept };
  const goesOn = name !== undefined && name === study.lastEdit;
  const past = goesOn ? study.past : [...study.past.slice(1 - MOST_UNDOS), placeOf(study)];
  return { tree, path: kept, past, future: [], lastEdit: name };
}

export function undone(study: Study): Study {
  const place = study.past.at(-1);
  return place ? { ...place, past: study.past.slice(0, -1), future: [...study.future, placeOf(study)] } : study;
}

export function redone(study: Study): Study {
  const place = study.future.at(-1);
  return place ? { ...place, past: [...study.past, placeOf(study)], future: study.future.slice(0, -1) } : study;
}

/** `plies` on or back along the present line, as far as it goes. */
export function stepped({ tree, path }: Place, plies: number): Path {
  if (plies < 0) return path.slice(0, Math.max(0, path.length + plies));
  return [...path, ...pathOf(continuation(nodeAt(tree, path)).slice(0, plies))];
}

/**
 * The next or the previous of the moves that were tried in place of this one, round and round. If there are none, it
 * turns at the start of the variation that holds the move, or else among the replies to it.
 */
export function turned({ tree, path }: Place, direction: 1 | -1): Path {
  const choicesAt = (ply: number) => nodeAt(tree, path.slice(0, ply)).children.map(({ move }) => pathText(move));
  const fork = [path.length - 1, lastFork(tree, path), path.length].find(
    (ply) => ply >= 0 && choicesAt(ply).length > 1,
  );
  if (fork === undefined) return path;
  const choices = choicesAt(fork);
  const index = (Math.max(0, choices.indexOf(path[fork] ?? '')) + direction + choices.length) % choices.length;
  return [...path.slice(0, fork), ...choices.slice(index, index + 1)];
}

function placeOf({ tree, path }: Place): Place {
  return { tree, path };
}
