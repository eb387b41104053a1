import type { ComponentChildren } from 'preact';
import { HudButton } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import type { TableControls } from '../input/controls.ts';
import type { Model, TableView } from '../model/model.ts';

export interface HudProps {
  view: TableView;
  model: Readonly<Model>;
  controls: TableControls | undefined;
}

export type PlayProps = HudProps & { controls: TableControls };

interface ActionButtonProps {
  view: TableView;
  controls: TableControls;
  action: string;
  disabled?: boolean;
  pressed?: boolean;
  children: ComponentChildren;
}

export function ActionButton({ view, controls, action, disabled, pressed, children }: ActionButtonProps) {
  return (
    <HudButton disabled={disabled} pressed={pressed} onClick={() => controls.tap(action)}>
      <span>{children}</span>
      <ActionKey view={view} action={action} />
    </HudButton>
  );
}
