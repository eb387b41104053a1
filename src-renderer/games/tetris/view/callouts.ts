import type { Clear } from '#core/games/tetris/scoring.ts';
import { t } from '../text.ts';
import { ACCENT, GOLD } from './palette.ts';
import type { Lettering } from './well-art.ts';

export const SPIN_COLOUR = '#d98bff';
const PLAIN_COLOUR = '#cfe0f2';
const COMBO_COLOUR = '#7be495';

/** The words beside the well for one clear, from the top. A lone single is not worth any. */
export function calloutsFor({ rows, spin, combo, chain }: Clear): Lettering[] {
  const lines: Lettering[] = [];
  if (spin !== 'none') lines.push({ text: t(`call.${spin}`), size: 0.8, colour: SPIN_COLOUR });
  if (rows > 1 || (rows === 1 && spin !== 'none')) {
    lines.push({
      text: t('call.rows', { rows }),
      size: rows === 4 ? 1.05 : 0.8,
      colour: rows === 4 ? ACCENT : PLAIN_COLOUR,
    });
  }
  if (chain > 0) lines.push({ text: t('call.chain', { count: chain }), size: 0.6, colour: GOLD });
  if (combo > 0) lines.push({ text: t('call.combo', { count: combo }), size: 0.7, colour: COMBO_COLOUR });
  return lines;
}
