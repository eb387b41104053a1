import { BLACK, count, piecesOf, type Side, WHITE } from '#core/games/checkers/board.ts';
import type { State } from '#core/games/checkers/state.ts';
import type { View } from '#runtime/game-module.ts';
import { FigureTable } from '#widgets/figure-table.tsx';
import { t } from '../text.ts';

export function GameResult({ view: { state, status, names } }: { view: View<State> }) {
  const movesOf = (side: Side) => state.moves.filter(({ after }) => after.turn !== side);
  const line = (label: string, figure: (side: Side) => number) => ({ label, values: [figure(WHITE), figure(BLACK)] });
  const lines = [
    line(t('result.pieces'), (side) => count(piecesOf(state.position, side))),
    line(t('result.longest'), (side) => Math.max(0, ...movesOf(side).map(({ victims }) => victims.length))),
  ];
  return <FigureTable lines={lines} match={{ names, winner: status.winner }} />;
}
