import { useEffect, useState } from 'preact/hooks';
import { samePosition } from '#core/games/checkers/board.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import { makeFen } from '#core/games/checkers/fen.ts';
import type { Query } from '#core/library-api.ts';
import { type Explored, exploreOpenings } from './opening-tree.tsx';

export const PAGE_LENGTH = 50;

/** All that the player has set on the Library screen. */
export interface Search extends Pick<Query, 'collection' | 'result'> {
  words: string;
  explored: Explored;
  page: number;
}

/** At the usual start the tree narrows nothing, so that set positions and other rules' games are listed too. */
export function queryOf({ collection, words, result, explored }: Search): Query & Required<Pick<Query, 'position'>> {
  const position = positionAt(explored, explored.moves.length);
  const only = !samePosition(position, exploreOpenings(explored.rules).start);
  return {
    collection,
    words: words.slice(0, 1000),
    result,
    position: { rules: explored.rules, fen: makeFen(position), only },
  };
}

/** The answer for `inputs`. The one before stays until it comes, so that lists do not blink or lose the focus. */
export function useLatest<Value>(
  inputs: readonly unknown[],
  load: () => Promise<Value | undefined>,
): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let wanted = true;
    void load().then((answer) => wanted && setValue(answer));
    return () => {
      wanted = false;
    };
  }, inputs);
  return value;
}
