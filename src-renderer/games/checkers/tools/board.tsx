import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Position } from '#core/games/checkers/board.ts';
import type { Move } from '#core/games/checkers/moves.ts';
import { type Engine, newEngine } from '../bot/engine-client.ts';
import type { ToolBoard } from '../hud/use-board.ts';
import { showMove, showPosition } from '../model/board.ts';

/** With `before`, the last move is played out from there. */
export function stage(
  board: ToolBoard,
  shown: { position: Position; last: Move | undefined },
  before?: Position,
): void {
  const { held } = board.model;
  showPosition(board.model, (shown.last && before) ?? shown.position, shown.last);
  if (shown.last && before) showMove(Object.assign(board.model, { held }), shown.last);
  board.redraw();
}

export function useEngine(): Engine {
  const engine = useMemo(newEngine, []);
  useLayoutEffect(() => () => engine.destroy(), [engine]);
  return engine;
}

export function Actions({ children }: { children: ComponentChildren }) {
  return <div class="checkers-actions">{children}</div>;
}
