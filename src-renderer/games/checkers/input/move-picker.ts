import { pieceAt, type Square } from '#core/games/checkers/board.ts';
import { chooseSquare } from '#core/games/checkers/move-entry.ts';
import { distinctMoves, type Move, startOf } from '#core/games/checkers/moves.ts';
import { type Board, nudge } from '../model/board.ts';
import type { Notice } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import type { Feedback, SquareTarget } from './board-input.ts';

const MOST_ARROWS = 6;

export interface MoveListener {
  moved(move: Move): void;
  /** Why a square was refused, or undefined once the player has gone on from that. */
  tell(notice: Notice | undefined): void;
}

/** Turns chosen squares into a move of the board's entry, and shows why a wrong one is refused. */
export function movePicker({ sound }: Feedback, board: Board, listener: MoveListener): SquareTarget {
  return {
    // The mover's pieces that cannot move answer too, so that a drag of one is told why it fails.
    grabs: (square) => !!board.entry && pieceAt(board.position, square)?.side === board.position.turn,

    choose(square: Square | undefined) {
      const step = board.entry && chooseSquare(board.entry, square);
      if (!step) return false;
      board.arrows = board.arrows.filter(({ tone }) => tone === 'good');
      if (step.kind === 'refused') {
        const shown = distinctMoves(step.moves).slice(0, MOST_ARROWS);
        if (shown.length > 0) board.arrows = shown.map(({ path }) => ({ path, tone: 'capture' }));
        nudge(board, shown.length > 0 || square === undefined ? shown.map(startOf) : [square]);
        sound.play(SOUNDS.refuse);
        listener.tell({ text: t(`refusal.${step.reason}`), tone: 'bad' });
        return false;
      }
      listener.tell(undefined);
      if (step.kind === 'moved') listener.moved(step.move);
      else sound.play(step.kind === 'lifted' ? SOUNDS.lift : SOUNDS.land);
      return true;
    },

    putBack() {
      if (!board.entry?.path.length) return;
      board.entry.path = [];
      board.carriedTo = undefined;
      sound.play(SOUNDS.land);
    },
  };
}
