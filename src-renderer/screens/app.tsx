import { useEffect, useLayoutEffect } from 'preact/hooks';
import icon from '#assets/icon.svg?no-inline';
import { playTheme } from '#audio/music.ts';
import type { Phase } from '#core/match/seats.ts';
import type { Problem } from '#core/result.ts';
import { savingStopped } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import { lastDevice } from '#input/router.ts';
import { announcements, currentToast } from '#runtime/announcer.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Button } from '#widgets/controls.tsx';
import { Dialogs } from '#widgets/dialogs.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { Daily } from './daily/daily.tsx';
import { accented } from './entries.ts';
import { FamilyPage } from './family/family-page.tsx';
import { desktop } from './files.ts';
import { Attract } from './launcher/attract.tsx';
import { seatedSecond } from './launcher/choices.ts';
import { GameMenu } from './launcher/game-menu.tsx';
import { asleep } from './launcher/idleness.ts';
import { Launcher } from './launcher/launcher.tsx';
import { library } from './library-access.ts';
import { chooseFile } from './opening.ts';
import { PlayScreen } from './play/play-screen.tsx';
import { playFrom } from './play/runs.ts';
import { wordProblem } from './problems.ts';
import { Records } from './records/records.tsx';
import { ReplayScreen } from './replay/replay-screen.tsx';
import { back, type Route, route } from './routes.ts';
import { Cabinet } from './trophies/cabinet.tsx';
import '#widgets/styles/notices.css';

const PLAY_SCREENS: Record<Phase, string> = {
  ready: 'paused',
  waiting: 'paused',
  paused: 'paused',
  countdown: 'countdown',
  playing: 'playing',
  rewinding: 'playing',
  ending: 'playing',
  result: 'result',
};

function gameOf(to: Route): GameEntry | undefined {
  if (to.name === 'game') return to.entry;
  if (to.name === 'play') return to.session.view.entry;
  return 'loaded' in to ? to.loaded.entry : undefined;
}

function Screen({ to }: { to: typeof route.value }) {
  switch (to.name) {
    case 'launcher':
      return <Launcher />;
    case 'attract':
      return <Attract />;
    case 'daily':
      return <Daily />;
    case 'records':
      return <Records />;
    case 'trophies':
      return <Cabinet />;
    case 'family':
      return <FamilyPage />;
    case 'game':
      return <GameMenu entry={to.entry} />;
    case 'play':
      return <PlayScreen session={to.session} request={to.request} />;
    case 'replay':
      return <ReplayScreen loaded={to.loaded} watched={to.watched} />;
    case 'tool':
      return (
        <to.tool.Screen
          loaded={to.loaded}
          desktop={desktop}
          library={library}
          setup={to.setup}
          run={to.run}
          document={to.document}
          memory={to.memory}
          back={back}
          playFrom={(recording) => {
            const { mode, options } = recording;
            const second = to.second ?? to.setup?.second ?? null;
            void playFrom(recording, seatedSecond({ entry: to.loaded.entry, mode, options, second }));
          }}
          openFile={() => void chooseFile(to.loaded.entry)}
        />
      );
  }
}

function Notices() {
  const toast = currentToast.value;
  return (
    <div class="notices">
      <div role="alert">
        {savingStopped.value && (
          <p class="notice warning">
            <Icon name="warning" />
            {wordProblem({ code: savingStopped.value })}
          </p>
        )}
      </div>
      <div role="status">
        {toast && (
          <p key={toast.id} class="notice">
            {toast.text}
          </p>
        )}
      </div>
      <div class="unseen" role="log" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </div>
  );
}

export function App() {
  const to = route.value;
  const entry = gameOf(to);
  const screen = to.name === 'play' ? PLAY_SCREENS[to.session.phase.value] : to.name;
  useLayoutEffect(() => {
    document.body.dataset.screen = screen;
  });
  // Drawing the window's icon would hold back the first frame by a tenth.
  useEffect(() => document.querySelector('link[rel="icon"]')?.setAttribute('href', icon), []);
  const theme = entry?.game.id ?? 'launcher';
  useEffect(() => (asleep.value ? undefined : playTheme(theme)), [theme, asleep.value]);
  return (
    <main style={entry && accented(entry)} data-device={lastDevice.value}>
      <Screen key={to.key} to={to} />
      <Dialogs />
      <Notices />
    </main>
  );
}

export function CannotStart({ problem }: { problem: Problem }) {
  return (
    <Dialog title={t('problem.title')} class="narrow">
      <p role="alert">{wordProblem(problem)}</p>
      <footer class="buttons">
        <Button kind="primary" isDefault onClick={() => location.reload()}>
          {t('retry')}
        </Button>
      </footer>
    </Dialog>
  );
}
