import * as v from 'valibot';
import { t } from '#i18n/text.ts';
import { liveActions } from '#input/bindings.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { setting } from '#runtime/settings.ts';
import { Button } from '#widgets/controls.tsx';
import { CloseFooter, openDialog } from '#widgets/dialogs.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { modeName, pictureOf } from '../entries.ts';
import { HintKeys, hintsOf } from './key-bar.tsx';
import './how-to-play.css';

const introduced = setting('introduced', v.array(v.string()), []);

interface Subject {
  entry: GameEntry;
  mode: string;
  options: unknown;
  withFriend?: boolean;
}

function title({ entry, mode }: Subject): string {
  return `${entry.t('name')} · ${modeName(entry, mode)}`;
}

function Goal({ entry, mode }: Subject) {
  return (
    <figure class="goal">
      <img src={pictureOf(entry, mode)} alt="" />
      <figcaption>{entry.t(`mode.${mode}.goal`)}</figcaption>
    </figure>
  );
}

function Keys({ entry, mode, options, withFriend, all }: Subject & { all?: boolean }) {
  const actions = liveActions(entry, mode, options, withFriend).filter(({ hint }) => all || hint !== 'none');
  return (
    <dl class="key-list">
      {hintsOf(entry, actions).map((hint) => (
        <div key={hint.id}>
          <dt>{hint.label}</dt>
          <dd>
            <HintKeys hint={hint} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Mouse({ entry }: Subject) {
  const text = entry.t.find('mouse');
  return text ? (
    <p class="by-mouse">
      <Icon name="mouse" />
      {text}
    </p>
  ) : null;
}

export function showHowToPlay(subject: Subject): void {
  void openDialog((close) => (
    <Dialog title={title(subject)} onBack={close} class="wide">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
      <section class="how-to-play scrolls" tabIndex={0} aria-label={t('how-to-play')} data-autofocus>
        <div class="column">
          <Goal {...subject} />
          <ul class="rules">
            {subject.entry
              .t(`mode.${subject.mode}.rules`)
              .split('\n')
              .map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
          </ul>
          <Mouse {...subject} />
        </div>
        <Keys {...subject} all />
      </section>
      <CloseFooter close={close} />
    </Dialog>
  ));
}

/** Shows a mode's goal and keys before the player's first game of it. Both Enter and Esc go on to the game. */
export async function introduce(entry: GameEntry, mode: string, options: unknown): Promise<boolean> {
  const name = `${entry.game.id}:${mode}`;
  if (introduced.value.includes(name)) return true;
  const subject = { entry, mode, options };
  const read = await openDialog<true>((close) => (
    <Dialog title={title(subject)} onBack={() => close(true)} class="introduction">
      <div class="how-to-play scrolls">
        <div class="column">
          <Goal {...subject} />
          <Mouse {...subject} />
        </div>
        <Keys {...subject} />
      </div>
      <footer class="buttons">
        <Button kind="quiet" icon="help" onClick={() => showHowToPlay(subject)}>
          {t('all-rules')}
        </Button>
        <Button kind="primary" icon="play" isDefault onClick={() => close(true)}>
          {t('play')}
        </Button>
      </footer>
    </Dialog>
  ));
  if (read) introduced.set([...introduced.value, name]);
  return read === true;
}
