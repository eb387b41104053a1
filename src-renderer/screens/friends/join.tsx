import { useState } from 'preact/hooks';
import { playCue } from '#audio/cues.ts';
import { CODE_LETTERS, type Code, parseCode, type Way } from '#core/friends/code.ts';
import type { Problem } from '#core/result.ts';
import { t } from '#i18n/text.ts';
import { Button, Stepper } from '#widgets/controls.tsx';
import { confirm, openDialog } from '#widgets/dialogs.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { TextField } from '#widgets/text-field.tsx';
import { desktop } from '../files.ts';
import { wordProblem } from '../problems.ts';
import { WayChoice } from './invite.tsx';
import { forgetFriend, type KnownFriend, knownFriends } from './known-friends.ts';
import { meet } from './lobby-dialog.tsx';

export function joinByCode(code: Code): Promise<void> {
  return meet({ way: code.way, role: 'guest', secret: code.text }, { code });
}

async function forget(friend: KnownFriend): Promise<void> {
  const question = { title: t('friend.forget'), text: t('friend.forget-note', { name: friend.name }) };
  if (await confirm({ ...question, yes: t('friend.forget'), danger: true })) forgetFriend(friend);
}

function JoinDialog({ close }: { close(): void }) {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Problem>();
  const [way, setWay] = useState<Way>('network');
  const [friendId, setFriendId] = useState('');
  const friends = knownFriends();
  const friend = friends.find(({ id }) => id === friendId);
  const options = [
    { value: '', label: t('friend.new') },
    ...friends.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const type = (text: string) => {
    setTyped(text);
    setProblem(undefined);
  };
  const join = () => {
    const code = parseCode(typed);
    if (!friend && !code.ok) {
      playCue('refuse');
      return setProblem(code.problem);
    }
    close();
    if (friend) void meet({ way, role: 'guest', secret: friend.secret }, friend);
    else if (code.ok) void joinByCode(code.value);
  };
  return (
    <Dialog title={t('friend.join')} onBack={close} class="lobby">
      {friends.length > 0 && (
        <Stepper label={t('friend.whom')} value={friend?.id ?? ''} options={options} onChange={setFriendId} />
      )}
      {friend ? (
        <WayChoice value={way} onChange={setWay} />
      ) : (
        <TextField label={t('friend.code')} value={typed} onChange={type} letters={CODE_LETTERS} autofocus>
          <small class={problem && 'bad'} role="alert">
            {problem ? wordProblem(problem) : t('friend.join-note')}
          </small>
        </TextField>
      )}
      <footer class="buttons">
        {friend ? (
          <Button kind="quiet" icon="bin" onClick={() => forget(friend)}>
            {t('friend.forget')}
          </Button>
        ) : (
          <Button
            kind="quiet"
            icon="copy"
            onClick={async () => type((await desktop.pasteText())?.slice(0, 100) ?? typed)}
          >
            {t('friend.paste')}
          </Button>
        )}
        <span class="grow" />
        <Button kind="quiet" onClick={close}>
          {t('cancel')}
        </Button>
        <Button kind="primary" isDefault onClick={join}>
          {t('friend.go')}
        </Button>
      </footer>
    </Dialog>
  );
}

export function showJoin(): Promise<unknown> {
  return openDialog((close) => <JoinDialog close={close} />);
}
