import { t } from '#i18n/text.ts';
import { SHORTCUTS } from '#input/game-input.ts';
import type { Command } from '#runtime/people.ts';
import { Button } from '#widgets/controls.tsx';
import { confirm } from '#widgets/dialogs.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { modeName } from '../entries.ts';
import { friendPlay } from '../friends/current-friend.ts';
import { Reactions } from '../friends/friend-overlays.tsx';
import { showAbout } from '../launcher/about.tsx';
import { back, home, playsFromTool } from '../routes.ts';
import { showSettings } from '../settings/settings-dialog.tsx';
import { tableOf } from './cast.ts';
import { carryOut } from './commands.ts';
import { showHowToPlay } from './how-to-play.tsx';
import type { RunRequest } from './runs.ts';
import type { Session } from './session.ts';

const COMMANDS: readonly Command[] = ['newGame', 'restart', 'save', 'load'];

async function endGame(session: Session): Promise<void> {
  const text = t(session.match.givingUpLoses(session.ownSeat) ? 'end-game.resign' : 'end-game.text');
  if (!(await confirm({ title: t('end-game'), text, yes: t('end-game') }))) return;
  const friend = friendPlay.peek();
  if (friend) friend.giveUp();
  else session.match.giveUp(session.ownSeat);
}

export function PauseMenu({ session, request, covered }: { session: Session; request: RunRequest; covered: boolean }) {
  const { entry, mode, options, withFriend } = session.view;
  const friend = friendPlay.value;
  const run = (command: Command) => void carryOut(command, session, request);
  const onKey = ({ code, repeat, ctrlKey, metaKey }: KeyboardEvent) => {
    if (/^(Arrow|Enter|Space|Escape|Tab)/.test(code) || repeat) return false;
    const id = session.view.actions.find((action) =>
      ctrlKey || metaKey ? action.id === SHORTCUTS[code] : action.keys.includes(code),
    )?.id;
    const command = COMMANDS.find((each) => each === id);
    const resumes = code === 'Pause' || id === 'pause' || id === 'menu';
    if (resumes) session.resume();
    else if (command) run(command);
    return resumes || command !== undefined;
  };
  return (
    <Dialog
      title={t('paused')}
      onBack={() => session.resume()}
      onKey={onKey}
      class={`pause-menu ${covered ? 'covered' : ''}`}
    >
      <p class="dim">
        {entry.t('name')} · {modeName(entry, mode, tableOf(session.view.recording).variant)}
      </p>
      <Button kind="primary" icon="play" isDefault onClick={() => session.resume()}>
        {t('continue')}
      </Button>
      <Button icon="again" disabled={withFriend} onClick={() => run('newGame')}>
        {t('action.newGame')}
      </Button>
      <Button icon="help" onClick={() => showHowToPlay({ entry, mode, options, withFriend })}>
        {t('how-to-play')}
      </Button>
      <Button icon="flag" onClick={() => endGame(session)}>
        {t('end-game')}
      </Button>
      <Button icon="home" onClick={home}>
        {t('exit-to-launcher')}
      </Button>
      {friend && <Reactions friend={friend} />}
      {playsFromTool.value && (
        <Button icon="left" onClick={back}>
          {entry.t('tool.return')}
        </Button>
      )}
      <div class="pause-more">
        {entry.game.saveFormat && !withFriend && !session.traits.without?.includes('save') && (
          <>
            <Button kind="quiet" icon="save" onClick={() => run('save')}>
              {t('action.save')}
            </Button>
            <Button kind="quiet" icon="folder" onClick={() => run('load')}>
              {t('action.load')}
            </Button>
          </>
        )}
        <Button kind="quiet" icon="sliders" onClick={() => showSettings(entry)}>
          {t('settings')}
        </Button>
        <Button kind="quiet" icon="info" onClick={showAbout}>
          {t('about')}
        </Button>
      </div>
    </Dialog>
  );
}
