import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import icon from '#assets/icon.svg?no-inline';
import { playCue } from '#audio/cues.ts';
import type { Player } from '#core/host-api.ts';
import type { Problem } from '#core/result.ts';
import { t } from '#i18n/text.ts';
import { Button } from '#widgets/controls.tsx';
import { openDialog } from '#widgets/dialogs.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { TextField } from '#widgets/text-field.tsx';
import { wordProblem } from '../problems.ts';
import { LanguageChoice } from '../settings/general.tsx';
import { exit } from '../window.ts';
import { addPlayer, player, selectPlayer } from './current.ts';
import './players.css';

interface NameFormProps {
  title: string;
  /** The player being renamed. */
  subject?: Player | undefined;
  onDone(named: Player): void;
  /** Absent for the first name, without which there is nobody to play. */
  onCancel?: () => void;
  children?: ComponentChildren;
}

function NameForm({ title, subject, onDone, onCancel, children }: NameFormProps) {
  const [name, setName] = useState(subject?.name ?? '');
  const [problem, setProblem] = useState<Problem>();
  const submit = async () => {
    const named = await addPlayer(name, subject?.id);
    if (named.ok) return onDone(named.value);
    playCue('refuse');
    setProblem(named.problem);
  };
  const type = (text: string) => {
    setName(text);
    setProblem(undefined);
  };
  return (
    <Dialog title={title} onBack={onCancel} class="name-dialog">
      {children}
      <TextField label={t('name.label')} value={name} onChange={type} autofocus>
        <small class={problem && 'bad'} role="alert">
          {problem ? wordProblem(problem) : t('name.note')}
        </small>
      </TextField>
      <footer class="buttons">
        {!onCancel && <LanguageChoice bare />}
        <Button kind="quiet" onClick={onCancel ?? exit}>
          {t(onCancel ? 'cancel' : 'exit')}
        </Button>
        <Button kind="primary" isDefault onClick={submit}>
          {t(onCancel ? 'ok' : 'name.go')}
        </Button>
      </footer>
    </Dialog>
  );
}

export function askName(subject?: Player): Promise<Player | undefined> {
  return openDialog<Player>((close) => (
    <NameForm title={t(subject ? 'players.rename' : 'players.add')} subject={subject} onDone={close} onCancel={close} />
  ));
}

/** Asks for the first player's name. It ends only once there is a player. */
export async function welcome(): Promise<void> {
  while (!player.peek()) {
    await openDialog((close) => (
      <NameForm title={t('name.welcome')} onDone={(named) => void selectPlayer(named).then(() => close())}>
        <img class="welcome-icon" src={icon} alt="" />
      </NameForm>
    ));
  }
}
