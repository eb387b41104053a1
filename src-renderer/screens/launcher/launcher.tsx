import { useEffect } from 'preact/hooks';
import icon from '#assets/icon.svg?no-inline';
import { entries } from '#games/registry.ts';
import { t } from '#i18n/text.ts';
import { Button } from '#widgets/controls.tsx';
import { dialogs } from '#widgets/dialogs.tsx';
import { Layer } from '#widgets/layer.tsx';
import { showJoin } from '../friends/join.tsx';
import { chooseFile } from '../opening.ts';
import { refreshProgress } from '../players/current.ts';
import { PlayerChip } from '../players/players-dialog.tsx';
import { showRecords } from '../records/records.tsx';
import { go } from '../routes.ts';
import { showSettings } from '../settings/settings-dialog.tsx';
import { showCabinet } from '../trophies/cabinet.tsx';
import { exit } from '../window.ts';
import { showAbout } from './about.tsx';
import { Card, focusedGame } from './card.tsx';
import { useIdleness } from './idleness.ts';
import './launcher.css';

export function Launcher() {
  useEffect(() => void refreshProgress(), []);
  const showsDemo = useIdleness(dialogs.value.length === 0, () => go({ name: 'attract' }));
  return (
    <Layer class="page launcher">
      <header class="page-head">
        <img src={icon} alt="" />
        <h1>
          {t('igroteka')}
          <small>{t('tagline')}</small>
        </h1>
        <PlayerChip />
      </header>
      <ul class="shelf">
        {entries.map((entry) => (
          <Card key={entry.game.id} entry={entry} showsDemo={showsDemo} />
        ))}
      </ul>
      <nav class="launcher-menu">
        <Button kind="quiet" icon="calendar" onClick={() => go({ name: 'daily' })}>
          {t('daily')}
        </Button>
        <Button kind="quiet" icon="podium" onClick={() => go({ name: 'family' })}>
          {t('family')}
        </Button>
        <Button kind="quiet" icon="people" onClick={showJoin}>
          {t('friend.join')}
        </Button>
        <Button kind="quiet" icon="trophy" onClick={() => showCabinet(focusedGame.value)}>
          {t('trophies')}
        </Button>
        <Button kind="quiet" icon="list" onClick={() => showRecords(focusedGame.value)}>
          {t('records')}
        </Button>
        <span class="grow" />
        <Button kind="quiet" icon="folder" title={t('open-file')} onClick={() => chooseFile()} />
        <Button kind="quiet" icon="sliders" title={t('settings')} onClick={() => showSettings(focusedGame.value)} />
        <Button kind="quiet" icon="info" title={t('about')} onClick={showAbout} />
        <Button kind="quiet" icon="power" title={t('exit')} onClick={exit} />
      </nav>
    </Layer>
  );
}
