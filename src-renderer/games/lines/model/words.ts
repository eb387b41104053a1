import { at } from '#core/at.ts';
import { type Ball, EMPTY } from '#core/games/lines/field.ts';
import { type FieldState, type LinesEvent, NO_CELL } from '#core/games/lines/state.ts';
import { t } from '../text.ts';
import { cellName } from './layout.ts';
import { glassOf } from './palette.ts';

export function ballName(colour: number): string {
  return t(`ball.${glassOf(colour).name}`);
}

function describeBalls(size: number, balls: readonly Ball[]): string {
  return balls
    .map(({ cell, colour }) => (cell === NO_CELL ? ballName(colour) : `${ballName(colour)} ${cellName(size, cell)}`))
    .join(', ');
}

export function describeCell({ size, cells, seedlings }: FieldState, cell: number): string {
  const seedling = seedlings.find((each) => each.cell === cell);
  const colour = seedling?.colour ?? at(cells, cell);
  const name = cellName(size, cell);
  if (colour === EMPTY) return t('say.empty', { cell: name });
  return t(seedling ? 'say.seedling' : 'say.ball', { cell: name, ball: ballName(colour) });
}

export function describeEvent({ size, score, rules }: FieldState, event: LinesEvent): string {
  switch (event.kind) {
    case 'moved': {
      const [from, to] = [at(event.path, 0), at(event.path, event.path.length - 1)];
      return t('say.moved', { ball: ballName(event.colour), from: cellName(size, from), to: cellName(size, to) });
    }
    case 'cleared': {
      const cleared = t('say.cleared', { count: event.cells.length });
      return rules.par === undefined ? `${cleared} ${t('say.score', { score })}` : cleared;
    }
    case 'sprouted':
      return t('say.sprouted', { balls: describeBalls(size, event.balls) });
    case 'sent':
      return t('say.sent', { count: event.count });
    case 'planted':
      return t('say.planted', { balls: describeBalls(size, event.seedlings) });
  }
}
