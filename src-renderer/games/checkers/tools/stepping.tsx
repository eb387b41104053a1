import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Line } from '#core/games/checkers/bot/review.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import { clamp } from '#graphics/easing.ts';
import { HudButton } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import type { KeyHint } from '../hud/board-page.tsx';
import type { ToolBoard } from '../hud/use-board.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import { stage } from './board.tsx';

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Comma: -1,
  Period: 1,
  PageUp: -1,
  PageDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

export interface Stepping {
  /** How many moves are on the board. */
  ply: number;
  plies: number;
  goTo(ply: number): void;
  onKey(event: KeyboardEvent): boolean;
}

export function steppingHint(): KeyHint {
  const bindings = [
    { keys: ['ArrowLeft'], buttons: ['LB'] },
    { keys: ['ArrowRight'], buttons: ['RB'] },
  ] as const;
  return { label: t('step.keys'), bindings };
}

/** Keeps the board at a move of `line`, at first `opensAt`. A single step forwards is played out. */
export function useStepping(board: ToolBoard, line: Line, opensAt = 0): Stepping {
  const [ply, setPly] = useState(0);
  const latest = useRef(ply);
  const show = (wanted: number, animated: boolean) => {
    const shown = { position: positionAt(line, wanted), last: line.moves[wanted - 1] };
    stage(board, shown, animated ? positionAt(line, wanted - 1) : undefined);
  };
  const goTo = (wanted: number) => {
    const next = clamp(wanted, 0, line.moves.length);
    show(next, next === latest.current + 1);
    if (next !== latest.current + 1 && next !== latest.current) board.sound.play(SOUNDS.lift);
    latest.current = next;
    setPly(next);
  };
  useLayoutEffect(() => goTo(opensAt), [line]);
  const onKey = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.code];
    if (step !== undefined) goTo(latest.current + step);
    return step !== undefined;
  };
  return { ply, plies: line.moves.length, goTo, onKey };
}

export function StepButtons({ stepping: { ply, plies, goTo } }: { stepping: Stepping }) {
  const targets = { first: 0, previous: ply - 1, next: ply + 1, last: plies };
  return (
    <div class="checkers-steps">
      {(['first', 'previous', 'next', 'last'] as const).map((name) => (
        <HudButton key={name} disabled={clamp(targets[name], 0, plies) === ply} onClick={() => goTo(targets[name])}>
          <Icon name={name} />
          <span class="unseen">{t(`step.${name}`)}</span>
        </HudButton>
      ))}
    </div>
  );
}
