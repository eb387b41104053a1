import { useEffect } from 'preact/hooks';
import { REACTIONS } from '#core/friends/messages.ts';
import { t } from '#i18n/text.ts';
import { Button } from '#widgets/controls.tsx';
import { Dialog } from '#widgets/layer.tsx';
import type { Session } from '../play/session.ts';
import { wordProblem } from '../problems.ts';
import { home } from '../routes.ts';
import type { FriendPlay } from './friend-play.ts';
import { Seeking } from './seeking.tsx';
import './friends.css';

const REACTION_KEYS = ['F1', 'F2', 'F3', 'F4'];

/** For menus, where a pad can reach them. */
export function Reactions({ friend }: { friend: FriendPlay }) {
  return (
    <div class="reactions">
      {REACTIONS.map((reaction) => (
        <Button key={reaction} kind="quiet" onClick={() => friend.react(reaction)}>
          {t(`reaction.${reaction}`)}
        </Button>
      ))}
    </div>
  );
}

/** For the bar of keys. */
export function ReactionKeys({ friend }: { friend: FriendPlay }) {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const reaction = event.altKey || event.ctrlKey ? undefined : REACTIONS[REACTION_KEYS.indexOf(event.code)];
      if (reaction) event.preventDefault();
      if (reaction && !event.repeat) friend.react(reaction);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [friend]);
  return (
    <>
      {REACTIONS.map((reaction, index) => (
        <button
          key={reaction}
          type="button"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => friend.react(reaction)}
        >
          <kbd>{REACTION_KEYS[index]}</kbd>
          {t(`reaction.${reaction}`)}
        </button>
      ))}
    </>
  );
}

/** Why play is held, while it is the friend who holds it. */
export function WaitingForFriend({ session, friend }: { session: Session; friend: FriendPlay }) {
  const { name } = friend;
  const paused = friend.presence.value === 'paused';
  const trouble = friend.trouble.value;
  const title = trouble?.final ? t('friend.stopped') : t(paused ? 'friend.paused' : 'friend.waiting', { name });
  const toMenu = () => session.match.pause();
  return (
    <Dialog title={title} onBack={toMenu} class="narrow friend-waiting">
      {!paused && !trouble?.final && <Seeking own={session.saver.run.player.name} other={name} />}
      {trouble && <p role="status">{wordProblem(trouble.problem)}</p>}
      {paused ? (
        <Reactions friend={friend} />
      ) : (
        !trouble?.final && <p class="dim">{t('friend.waiting-note', { name })}</p>
      )}
      <footer class="buttons">
        <Button kind="quiet" icon="home" onClick={home}>
          {t('exit-to-launcher')}
        </Button>
        <Button isDefault onClick={toMenu}>
          {t('action.menu')}
        </Button>
      </footer>
    </Dialog>
  );
}

/** On the result: whether the friend is there for another game. */
export function FriendStatus({ friend }: { friend: FriendPlay }) {
  const { name } = friend;
  if (friend.trouble.value || !friend.link.isOpen) return <small>{t('friend.gone', { name })}</small>;
  return (
    <>
      {friend.movedOn.value && <p class="good">{t('friend.moved-on', { name })}</p>}
      <Reactions friend={friend} />
    </>
  );
}
