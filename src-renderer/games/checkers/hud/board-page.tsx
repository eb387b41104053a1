import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Binding } from '#input/actions.ts';
import { liveActions } from '#input/bindings.ts';
import { lastDevice } from '#input/router.ts';
import { HudButton } from '#widgets/hud.tsx';
import { ActionKey, ButtonCap, Prompt } from '#widgets/key-cap.tsx';
import { Page } from '#widgets/layer.tsx';
import { STEPS } from '../input/board-input.ts';
import { isViewCommand, VIEW_COMMANDS } from '../input/view-commands.ts';
import { swingBy } from '../model/orbit.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import type { ToolBoard } from './use-board.ts';
import './board-page.css';

const SWINGS: Record<string, number> = { turnLeft: Math.PI / 24, turnRight: -Math.PI / 24 };

export interface KeyHint {
  label: string;
  bindings: readonly Binding[];
}

/** The action that a key has in play. */
export function actionFor({ entry, mode, options }: ToolBoard, { code }: KeyboardEvent): string {
  return liveActions(entry, mode, options).find(({ keys }) => keys.includes(code))?.id ?? '';
}

/** Changes the view or puts a lifted piece back, as the action does in play. False for any other. */
export function workBoard(board: ToolBoard, action: string): boolean {
  const swing = SWINGS[action];
  if (swing) swingBy(board.model.orbit, swing);
  else if (action === 'cancel' && board.model.entry?.path.length) board.input.target?.putBack();
  else if (isViewCommand(action)) {
    VIEW_COMMANDS[action](board.model);
    board.sound.play(SOUNDS.turn);
  } else return false;
  board.redraw();
  return true;
}

/** For the key that chooses a square while `BoardKeys` has the focus. */
export function choosingHint(label: 'action.select' | 'editor.place'): KeyHint {
  return { label: t(label), bindings: [{ keys: ['Enter'], buttons: ['A'] }] };
}

/** Lies over the playfield, and gives the board the keyboard's focus. The cursor keys leave it again at its edges. */
export function BoardKeys({ board }: { board: ToolBoard }) {
  const { model, input } = board;
  const show = (visible: boolean) => {
    model.cursor = visible ? (model.cursor ?? { file: 3, rank: 3 }) : undefined;
    board.redraw();
  };
  const keys = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The button that led to this position may still be there, and would take the first press that is meant for a piece.
    keys.current?.focus();
    return () => show(false);
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    // A pad arrives as these keys, whatever the bindings.
    const arrow = /^Arrow(.+)/.exec(event.code)?.[1]?.toLowerCase();
    const action = event.code === 'Enter' ? 'select' : (arrow ?? actionFor(board, event));
    const step = STEPS[action];
    if (action === 'select' && !event.repeat) input.chooseAtCursor();
    if (action === 'select' || (step && input.moveCursor(...step))) event.preventDefault();
  };
  return (
    <button
      ref={keys}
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

export function Hints({ hints }: { hints: readonly KeyHint[] }) {
  return (
    <>
      {hints.map(({ label, bindings }) => (
        <span key={label}>
          {bindings.map((binding, index) => (
            <Prompt key={index} binding={binding} />
          ))}
          {label}
        </span>
      ))}
    </>
  );
}

interface BoardPageProps {
  title: string;
  board: ToolBoard;
  /** The tool's own keys, which are shown before those of the view. */
  hints: readonly KeyHint[];
  onKey?: ((event: KeyboardEvent) => boolean) | undefined;
  onBack(): void;
  children: ComponentChildren;
}

/** A tool's screen. Every device changes the view of its board, as in play. */
export function BoardPage({ title, board, hints, onKey, onBack, children }: BoardPageProps) {
  const byPad = lastDevice.value === 'pad';
  const boardKey = (event: KeyboardEvent) => {
    // A pad's X arrives as Backspace, and its B as Escape, which puts a lifted piece back before it leaves the screen.
    if (event.code === 'Backspace' && !event.isTrusted) return workBoard(board, 'flip');
    return workBoard(board, event.code === 'Escape' ? 'cancel' : actionFor(board, event));
  };
  const keys = (
    <div class="checkers-keys">
      <Hints hints={hints} />
      {(byPad ? (['flip'] as const) : (['flip', 'resetView'] as const)).map((action) => (
        <HudButton key={action} onClick={() => workBoard(board, action)}>
          {byPad ? <ButtonCap button="X" /> : <ActionKey view={board} action={action} />}
          {t(`action.${action}`)}
        </HudButton>
      ))}
    </div>
  );
  return (
    <Page
      title={title}
      class="checkers-tool"
      actions={keys}
      onBack={onBack}
      onKey={(event) => onKey?.(event) || boardKey(event)}
    >
      {children}
    </Page>
  );
}
