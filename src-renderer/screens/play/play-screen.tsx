import { t } from '#i18n/text.ts';
import { Button } from '#widgets/controls.tsx';
import { dialogs } from '#widgets/dialogs.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Prompt } from '#widgets/key-cap.tsx';
import { Layer } from '#widgets/layer.tsx';
import { friendPlay } from '../friends/current-friend.ts';
import { WaitingForFriend } from '../friends/friend-overlays.tsx';
import { ResultDialog } from '../result/result-dialog.tsx';
import { carryOut } from './commands.ts';
import { GameHud } from './game-hud.tsx';
import { KeyBar } from './key-bar.tsx';
import { PauseMenu } from './pause-menu.tsx';
import type { RunRequest } from './runs.ts';
import type { Session } from './session.ts';
import { Tips } from './tips.tsx';
import './play.css';

const CONFIRM = { keys: ['Enter'], buttons: ['A'] } as const;

function Ready({ session }: { session: Session }) {
  const toMenu = () => session.people.input.tap('menu');
  const onKey = ({ code }: KeyboardEvent) => {
    if (code === 'Pause') toMenu();
    return code === 'Pause';
  };
  return (
    <Layer class="stage-message" onBack={toMenu} onKey={onKey}>
      <div class="panel ready">
        <h2>{t('play.ready')}</h2>
        <Button kind="primary" isDefault onClick={() => session.resume()}>
          <Prompt binding={CONFIRM} /> {t('start')}
        </Button>
      </div>
    </Layer>
  );
}

function Countdown({ session }: { session: Session }) {
  const count = session.count.value;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: Enter and Space skip it too
    <div class="stage-message" onClick={() => session.resume(false)}>
      <strong key={count} class="count" role="timer">
        {count}
      </strong>
      {!session.view.withFriend && (
        <span class="notice">
          <Prompt binding={CONFIRM} /> {t('play.skip')}
        </span>
      )}
    </div>
  );
}

export function PlayScreen({ session, request }: { session: Session; request: RunRequest }) {
  session.onCommand = (command) => void carryOut(command, session, request);
  const phase = session.phase.value;
  const friend = friendPlay.value;
  const held = phase === 'paused' || phase === 'waiting';
  // The result has a picture of its own, and there is only one canvas.
  if (phase === 'result') return <ResultDialog session={session} request={request} />;
  const hidden = held && session.traits.hiddenWhenPaused;
  return (
    <>
      <div class={`screen stage ${hidden ? 'concealed' : ''}`} inert={held}>
        <h1 class="unseen">{session.view.entry.t('name')}</h1>
        <GameHud view={session.view} controls={session.people.controls} />
        <KeyBar session={session} />
        {phase === 'playing' && <Tips session={session} />}
      </div>
      {phase === 'ready' && <Ready session={session} />}
      {phase === 'waiting' && friend && <WaitingForFriend session={session} friend={friend} />}
      {phase === 'countdown' && <Countdown session={session} />}
      {phase === 'rewinding' && (
        <div class="stage-message rewinding">
          <Icon name="rewind" filled />
        </div>
      )}
      {phase === 'paused' && <PauseMenu session={session} request={request} covered={dialogs.value.length > 0} />}
    </>
  );
}
