import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import { entries } from '#games/registry.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Button, Tiles } from '#widgets/controls.tsx';
import { openDialog } from '#widgets/dialogs.tsx';
import { useLoaded } from '#widgets/hooks.ts';
import { Icon } from '#widgets/icon.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { pictureOf } from '../entries.ts';
import { ControlsPage } from './controls-page.tsx';
import { DataPage } from './data-page.tsx';
import { GamepadPage } from './gamepad-page.tsx';
import { General } from './general.tsx';
import './settings.css';

interface SettingsPage {
  value: string;
  label: string;
  mark: ComponentChildren;
  body: ComponentChildren;
}

function SettingsDialog({ entry, close }: { entry: GameEntry; close(): void }) {
  const [shown, setShown] = useState('general');
  const modules = useLoaded('modules', () => Promise.all(entries.map((each) => each.load())));
  const gamePages = entries.flatMap((each, index) => {
    const Panel = modules?.[index]?.SettingsPanel;
    return Panel
      ? [
          {
            value: each.game.id,
            label: each.t('name'),
            mark: <img src={pictureOf(each, 'card')} alt="" />,
            body: <Panel />,
          },
        ]
      : [];
  });
  const pages: SettingsPage[] = [
    { value: 'general', label: t('settings.general'), mark: <Icon name="sliders" />, body: <General /> },
    {
      value: 'controls',
      label: t('settings.controls'),
      mark: <Icon name="keyboard" />,
      body: <ControlsPage first={entry} />,
    },
    { value: 'gamepad', label: t('settings.gamepad'), mark: <Icon name="gamepad" />, body: <GamepadPage /> },
    { value: 'data', label: t('settings.data'), mark: <Icon name="folder" />, body: <DataPage /> },
    ...gamePages,
  ];
  return (
    <Dialog title={t('settings')} onBack={close} class="wide settings">
      <div class="settings-pages">
        <div class="column">
          <Tiles
            label={t('settings')}
            class="list grow scrolls"
            columns={1}
            autofocus
            value={shown}
            options={pages.map(({ value, label, mark }) => ({
              value,
              label,
              content: (
                <span class="row settings-tab">
                  {mark}
                  {label}
                </span>
              ),
            }))}
            onChange={setShown}
          />
          <Button kind="primary" onClick={close}>
            {t('close')}
          </Button>
        </div>
        <div key={shown} class={shown === 'controls' ? 'column' : 'column scrolls'}>
          {pages.find(({ value }) => value === shown)?.body}
        </div>
      </div>
    </Dialog>
  );
}

/** `entry` is the game whose keys come first. */
export function showSettings(entry = at(entries, 0)): void {
  void openDialog((close) => <SettingsDialog entry={entry} close={close} />);
}
