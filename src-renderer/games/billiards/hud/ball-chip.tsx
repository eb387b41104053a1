import type { TableId } from '#core/games/billiards/physics/table.ts';
import { liveryOf } from '../view/art/ball-colours.ts';

interface BallChipProps {
  number: number;
  table?: TableId;
  /** Shown as an empty place. */
  gone?: boolean;
  /** With no number on it, as a counter. */
  plain?: boolean;
}

/** A small picture of a ball. Its group gives the label. */
export function BallChip({ number, table = 'pool', gone, plain }: BallChipProps) {
  const { colour, striped } = liveryOf(number, table);
  return (
    <span
      class={`ball-chip ${striped ? 'striped' : ''} ${gone ? 'gone' : ''}`}
      style={{ '--ball': `rgb(${colour.join(' ')})` }}
    >
      {!plain && !gone && <b>{number}</b>}
    </span>
  );
}
