import { at } from '#core/at.ts';
import { successRate } from '#core/games/tetris/drills/schedule.ts';
import { isBot, type State, type Well } from '#core/games/tetris/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { formatGap, formatNumber, formatTime } from '#i18n/format.ts';
import { drillRecords } from '../model/preferences.ts';
import { t } from '../text.ts';

const RATE_STEP_TICKS = TICKS_PER_SECOND / 4;

/** In play it moves in steps, so that rates can be read, and starts at one, so that they do not leap about. */
function secondsOf(state: State): number {
  const ticks = state.ending ? state.ticks : state.ticks - (state.ticks % RATE_STEP_TICKS);
  return Math.max(1, ticks / TICKS_PER_SECOND);
}

/** The bot and the mouse only tap, so finesse says nothing about them. */
function faultsText({ seat, tally }: Well, state: State): string {
  return isBot(state, seat) || (tally.mousePieces > 0 && tally.faults === 0) ? '—' : formatNumber(tally.faults);
}

function rowsLeft(well: Well, { rules }: State): string {
  return String(rules.goalRows - well.goalTicks.length);
}

const FIGURES = {
  score: (well) => formatNumber(well.score),
  level: (well) => String(well.level),
  rows: ({ tally }) => formatNumber(tally.rows),
  rowsLeft,
  garbageLeft: rowsLeft,
  time: (_well, { mode, ticks }) => formatTime(ticks, mode === 'sprint' || mode === 'dig' ? 2 : 0),
  timeLeft: (_well, { rules, ticks }) => formatTime(rules.limitTicks - ticks, 1),
  pieces: ({ tally }) => formatNumber(tally.pieces),
  piecesLeft: ({ queue, held }, { ending }) => String(queue.length + (held === null ? 0 : 1) + (ending ? 0 : 1)),
  pace: ({ tally }, state) => formatNumber(tally.pieces / secondsOf(state), 2),
  attackRate: ({ tally }, state) => formatNumber((60 * tally.attack) / secondsOf(state), 1),
  attack: ({ tally }) => formatNumber(tally.attack),
  faults: faultsText,
  keys: ({ tally }) => formatNumber(tally.keys / Math.max(1, tally.pieces), 2),
  fours: ({ tally }) => formatNumber(at(tally.clears, 3)),
  spins: ({ tally }) => t('figure.spins.count', { full: tally.spins, mini: tally.minis }),
  perfects: ({ tally }) => formatNumber(tally.perfects),
  bestCombo: ({ tally }) => formatNumber(tally.bestCombo),
  bestChain: ({ tally }) => formatNumber(tally.bestChain),
} satisfies Record<string, (well: Well, state: State) => string>;

export type FigureId = keyof typeof FIGURES;

export function figure(id: FigureId, state: State, well: Well): { label: string; value: string } {
  return { label: t(`figure.${id}`), value: FIGURES[id](well, state) };
}

/** What matters in play: `main` ends with what the mode is played for. */
export function liveFigures({ mode, rules }: State): { main: FigureId[]; minor: FigureId[] } {
  switch (mode) {
    case 'original':
    case 'marathon':
      return { main: ['level', 'rowsLeft', 'score'], minor: [] };
    case 'sprint':
      return { main: ['rowsLeft', 'time'], minor: ['pace', 'faults'] };
    case 'dig':
      return { main: ['garbageLeft', 'time'], minor: ['pieces'] };
    case 'ultra':
      return { main: ['timeLeft', 'score'], minor: ['pace'] };
    case 'survival':
      return { main: ['level', 'time'], minor: ['rows'] };
    case 'versus':
      return { main: [], minor: ['pace', 'attackRate'] };
    case 'drills':
      return { main: ['piecesLeft'], minor: [] };
    case 'practice':
      return { main: [], minor: ['rows', rules.finesseDrill ? 'faults' : 'attack'] };
    case 'custom':
      return {
        main: [rules.goalRows ? 'rowsLeft' : 'rows', rules.limitTicks ? 'timeLeft' : 'time', 'score'],
        minor: ['pace'],
      };
  }
}

export function gapText(ticks: number): string {
  return t('unit.seconds', { value: formatGap(ticks) });
}

export function drillName(id: string): string {
  return t.find(`variant.${id}`) ?? id;
}

/** The player's success rate in a drill. */
export function successText(id: string): string {
  const rate = successRate(drillRecords.value, id);
  if (rate === undefined) return t('drills.new');
  return t('drills.rate', { percent: Math.round(100 * rate), tries: drillRecords.value[id]?.tries ?? 0 });
}
