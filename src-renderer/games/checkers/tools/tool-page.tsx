import type { ComponentChildren } from 'preact';
import type { Binding } from '#input/actions.ts';
import { lastDevice } from '#input/router.ts';
import { HudButton } from '#widgets/hud.tsx';
import { ActionKey, ButtonCap, Prompt } from '#widgets/key-cap.tsx';
import { Page } from '#widgets/layer.tsx';
import { isViewCommand, VIEW_COMMANDS } from '../commands.ts';
import { useSteering } from '../steering.ts';
import { t } from '../text.ts';
import { actionFor, type Board } from './board.tsx';

const SWINGS: Record<string, number> = { turnLeft: Math.PI / 24, turnRight: -Math.PI / 24 };

export interface KeyHint {
  label: string;
  bindings: readonly Binding[];
}

interface ToolPageProps {
  title: string;
  board: Board;
  /** The tool's own keys, which are shown before those of the view. */
  hints: readonly KeyHint[];
  onKey?: ((event: KeyboardEvent) => boolean) | undefined;
  onBack(): void;
  children: ComponentChildren;
}

/** A tool's screen. Every device changes the view of its board, and the heading says how. */
export function ToolPage({ title, board: { view, scene, hand }, hints, onKey, onBack, children }: ToolPageProps) {
  useSteering(view, scene);
  const byPad = lastDevice.value === 'pad';
  const carryOut = (action: string) => {
    const swing = SWINGS[action];
    if (swing) scene.camera.swingBy(swing);
    else if (action === 'cancel' && scene.entry?.path.length) hand.target?.putBack();
    else if (isViewCommand(action)) {
      VIEW_COMMANDS[action](scene);
      scene.sound('turn');
    } else return false;
    view.redraw();
    return true;
  };
  const boardKey = (event: KeyboardEvent) => {
    // A pad's X arrives as Backspace, and its B as Escape, which puts a lifted piece back before it leaves the screen.
    if (event.code === 'Backspace' && !event.isTrusted) return carryOut('flip');
    return carryOut(event.code === 'Escape' ? 'cancel' : actionFor(view, event));
  };
  const keys = (
    <div class="checkers-keys">
      {hints.map(({ label, bindings }) => (
        <span key={label}>
          {bindings.map((binding, index) => (
            <Prompt key={index} binding={binding} />
          ))}
          {label}
        </span>
      ))}
      <span>
        <ActionKey view={view} action="turnLeft" />
        <ActionKey view={view} action="turnRight" />
        {t('action.turn')}
      </span>
      {(byPad ? (['flip'] as const) : (['flip', 'resetView'] as const)).map((action) => (
        <HudButton key={action} onClick={() => carryOut(action)}>
          {byPad ? <ButtonCap button="X" /> : <ActionKey view={view} action={action} />}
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
