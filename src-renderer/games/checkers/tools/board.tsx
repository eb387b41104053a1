import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { checkers } from '#core/games/checkers/game.ts';
import { TWO_PEOPLE } from '#core/games/checkers/options.ts';
import type { RuleSetId } from '#core/games/checkers/rule-sets.ts';
import { newRecording } from '#core/run/recording.ts';
import { liveActions } from '#input/bindings.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import type { Replay } from '#runtime/replay.ts';
import { useReplay } from '#widgets/hooks.ts';
import { Hand, STEPS } from '../hand.ts';
import { type Engine, newEngine } from '../jobs.ts';
import type { BoardScene } from '../scene/scene.ts';
import { t } from '../text.ts';
import type { KeyHint } from './tool-page.tsx';

export interface Board {
  view: Replay;
  scene: BoardScene;
  hand: Hand;
}

/** A board for a tool to stage positions on. It can be turned and zoomed as in play. */
export function useBoard(loaded: ToolProps['loaded'], rules: RuleSetId): Board {
  const recording = useMemo(() => newRecording(checkers, rules, TWO_PEOPLE, 0), [rules]);
  const view = useReplay(loaded, recording, []);
  const board = useMemo(() => {
    const scene = view.scene as BoardScene;
    const hand = new Hand(view, scene);
    view.onPointer = (pointer) => hand.onPointer(pointer);
    return { view, scene, hand };
  }, [view]);
  useLayoutEffect(() => view.load(recording), [recording]);
  return board;
}

export function useEngine(): Engine {
  const engine = useMemo(newEngine, []);
  useLayoutEffect(() => () => engine.destroy(), [engine]);
  return engine;
}

export function actionFor({ entry, mode, options }: Replay, event: KeyboardEvent): string {
  return liveActions(entry, mode, options).find(({ keys }) => keys.includes(event.code))?.id ?? '';
}

/** For the key that chooses a square while `BoardKeys` has the focus. */
export function choosingHint(label: 'action.select' | 'editor.place'): KeyHint {
  return { label: t(label), bindings: [{ keys: ['Enter'], buttons: ['A'] }] };
}

/** Gives the board the keyboard's focus. The cursor keys leave it again at its edges. */
export function BoardKeys({ board: { view, scene, hand } }: { board: Board }) {
  const show = (visible: boolean) => {
    scene.cursor = visible ? (scene.cursor ?? { file: 3, rank: 3 }) : undefined;
    view.redraw();
  };
  useLayoutEffect(() => () => show(false), []);
  const onKeyDown = (event: KeyboardEvent) => {
    // A pad arrives as these keys, whatever the bindings.
    const action =
      event.code === 'Enter' ? 'select' : (/^Arrow(.+)/.exec(event.code)?.[1]?.toLowerCase() ?? actionFor(view, event));
    const step = STEPS[action];
    if (action === 'select' && !event.repeat) hand.chooseAtCursor();
    if (action === 'select' || (step && hand.moveCursor(...step))) event.preventDefault();
  };
  return (
    <button
      type="button"
      class="checkers-board-keys"
      aria-label={t('board')}
      data-autofocus
      onFocus={() => show(true)}
      onBlur={() => show(false)}
      onKeyDown={onKeyDown}
    />
  );
}

export function Actions({ children }: { children: ComponentChildren }) {
  return <div class="checkers-actions">{children}</div>;
}
