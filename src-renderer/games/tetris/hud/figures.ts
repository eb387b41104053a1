import { isBot, type State, type Well } from '#core/games/tetris/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { formatGap, formatNumber } from '#i18n/format.ts';
import { clickedWells } from '../input/mouse.ts';
import { t } from '../text.ts';

const RATE_STEP_TICKS = TICKS_PER_SECOND / 4;

/** In play it moves in steps, so that rates can be read, and starts at one, so that they do not leap about. */
function secondsOf(state: State): number {
  const ticks = state.ending ? state.ticks : state.ticks - (state.ticks % RATE_STEP_TICKS);
  return Math.max(1, ticks / TICKS_PER_SECOND);
}

const FIGURES = {
  score: (well) => formatNumber(well.score),
  level: (well) => String(well.level),
  rows: ({ tally }) => formatNumber(tally.rows),
  pieces: ({ tally }) => formatNumber(tally.pieces),
  pace: ({ tally }, state) => formatNumber(tally.pieces / secondsOf(state), 2),
  attackRate: ({ tally }, state) => formatNumber((60 * tally.attack) / secondsOf(state), 1),
  attack: ({ tally }) => formatNumber(tally.attack),
  // The bot and the mouse only tap, so finesse says nothing about them.
  faults: (well, state) => (isBot(state, well.seat) || clickedWells.has(well) ? '—' : formatNumber(well.tally.faults)),
  keys: ({ tally }) => formatNumber(tally.keys / Math.max(1, tally.pieces), 2),
  spins: ({ tally }) => t('figure.spins.count', { full: tally.spins, mini: tally.minis }),
  perfects: ({ tally }) => formatNumber(tally.perfects),
  bestCombo: ({ tally }) => formatNumber(tally.bestCombo),
  bestChain: ({ tally }) => formatNumber(tally.bestChain),
} satisfies Record<string, (well: Well, state: State) => string>;

export type FigureId = keyof typeof FIGURES;

export function figure(id: FigureId, state: State, well: Well): { label: string; value: string } {
  return { label: t(`figure.${id}`), value: FIGURES[id](well, state) };
}

export function gapText(ticks: number): string {
  return t('unit.seconds', { value: formatGap(ticks) });
}
