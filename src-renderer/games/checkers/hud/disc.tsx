import type { Side } from '#core/games/checkers/board.ts';
import { currentLook } from '../view/current-look.ts';

/** A small flat piece, for panels. */
export function Disc({ side, king }: { side: Side; king?: boolean }) {
  const { pieces, crown } = currentLook();
  const { face, edge, ring } = pieces[side].disc;
  const style = { '--face': face, '--edge': edge, '--ring-shade': ring, '--crown': crown.join() };
  return <i class={`checkers-disc ${king ? 'king' : ''}`} style={style} />;
}
