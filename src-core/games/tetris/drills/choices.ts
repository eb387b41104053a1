import type { Sight } from '../bot/search.ts';

/** Where a line of play stands among the pieces in sight. */
export interface Hand {
  /** The index in `Sight.pieces` of the falling piece. */
  next: number;
  held: number | null;
}

export interface Choice extends Hand {
  kind: number;
  hold: boolean;
}

/** The pieces that can be played now, each with the hand that it leaves. After the last, the held one comes out. */
export function choicesOf({ pieces, canHold }: Sight, { next, held }: Hand): Choice[] {
  const falling = pieces[next];
  if (falling === undefined) return held === null ? [] : [{ kind: held, hold: false, next, held: null }];
  const choices: Choice[] = [{ kind: falling, hold: false, next: next + 1, held }];
  const other = held ?? pieces[next + 1];
  if ((canHold || next > 0) && other !== undefined && other !== falling) {
    choices.push({ kind: other, hold: true, next: next + (held === null ? 2 : 1), held: falling });
  }
  return choices;
}

export function piecesLeft({ pieces }: Sight, { next, held }: Hand): number {
  return pieces.length - next + (held === null ? 0 : 1);
}
