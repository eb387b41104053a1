import { writeTree } from '#core/games/checkers/pdn/export.ts';
import { readTree } from '#core/games/checkers/pdn/read.ts';
import type { GameTree } from '#core/games/checkers/tree/tree.ts';
import type { LibraryAccess } from '#core/library-api.ts';
import type { Problem } from '#core/result.ts';

/** Where a game is kept in the library. Plain data, so a screen can be brought back to it. */
export interface GamePlace {
  /** Its id, or a key of the window's choosing. */
  game: number | string;
  /** For a new game, if it should not go among the studies. */
  collection?: number;
}

export function newStudy(collection?: number): GamePlace {
  return { game: crypto.randomUUID(), collection };
}

/** Undefined if nothing is stored there yet. */
export async function readStored(
  library: LibraryAccess,
  { game }: GamePlace,
): Promise<{ tree: GameTree; problem?: Problem } | undefined> {
  const stored = await library('readGame', { game });
  const read = stored && readTree(stored.pdn);
  return read?.ok ? read.value : undefined;
}

export function storeTree(library: LibraryAccess, place: GamePlace, tree: GameTree): void {
  void library('storeGame', { ...place, pdn: writeTree(tree) });
}
