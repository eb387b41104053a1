import { useState } from 'preact/hooks';
import { type Code, makeCode, WAYS, type Way } from '#core/friends/code.ts';
import { modeOf } from '#core/run/game.ts';
import { newRecording } from '#core/run/recording.ts';
import { t } from '#i18n/text.ts';
import { loadGame } from '#runtime/load-game.ts';
import { Button, Choice, Stepper } from '#widgets/controls.tsx';
import { openDialog } from '#widgets/dialogs.tsx';
import { Dialog } from '#widgets/layer.tsx';
import type { RunRequest } from '../play/runs.ts';
import { type KnownFriend, knownFriends } from './known-friends.ts';
import { meet } from './lobby-dialog.tsx';

const randomBytes = (count: number) => crypto.getRandomValues(new Uint8Array(count));

export function WayChoice({ value, onChange }: { value: Way; onChange(way: Way): void }) {
  const options = WAYS.map((way) => ({ value: way, label: t(`friend.way.${way}`) }));
  return (
    <div class="column way-choice">
      <Choice label={t('friend.way')} value={value} options={options} onChange={onChange} />
      <small>{t(`friend.way.${value}.note`)}</small>
    </div>
  );
}

export async function invite(request: RunRequest, whom: Code | { way: Way; friend: KnownFriend }): Promise<void> {
  const { entry, mode, firstTo = 1 } = request;
  const { module } = await loadGame(entry);
  const own = module.prepareOptions?.(mode, request.options) ?? request.options;
  const options = modeOf(entry.game, mode).forTwoPeople?.(own, own);
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const known = 'friend' in whom;
  await meet(
    { way: whom.way, role: 'inviter', secret: known ? whom.friend.secret : whom.text },
    known ? whom.friend : { code: whom },
    {
      secret: known ? whom.friend.secret : randomBytes(32).toHex(),
      key: crypto.randomUUID(),
      firstTo,
      recording: newRecording(entry.game, mode, options, seed),
    },
  );
}

function InviteDialog({ request, close }: { request: RunRequest; close(): void }) {
  const [way, setWay] = useState<Way>('network');
  const [friendId, setFriendId] = useState('');
  const friends = knownFriends();
  const options = [
    { value: '', label: t('friend.new') },
    ...friends.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const send = () => {
    const friend = friends.find(({ id }) => id === friendId);
    close();
    void invite(request, friend ? { way, friend } : makeCode(way, randomBytes));
  };
  return (
    <Dialog title={t('friend.invite')} onBack={close} class="lobby">
      {friends.length > 0 && (
        <Stepper label={t('friend.whom')} value={friendId} options={options} onChange={setFriendId} />
      )}
      <WayChoice value={way} onChange={setWay} />
      <footer class="buttons">
        <Button kind="quiet" onClick={close}>
          {t('cancel')}
        </Button>
        <Button kind="primary" isDefault onClick={send}>
          {t(friendId ? 'friend.send' : 'friend.get-code')}
        </Button>
      </footer>
    </Dialog>
  );
}

export function showInvite(request: RunRequest): Promise<unknown> {
  return openDialog((close) => <InviteDialog request={request} close={close} />);
}
