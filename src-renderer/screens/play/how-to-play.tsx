import { t } from '#i18n/text.ts';
import { liveActions } from '#input/bindings.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { CloseFooter, openDialog } from '#widgets/dialogs.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { modeName, pictureOf } from '../entries.ts';
import { HintKeys, hintsOf } from './key-bar.tsx';
import './how-to-play.css';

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

function Keys({ entry, mode, options, withFriend }: Subject) {
  const actions = liveActions(entry, mode, options, withFriend);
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
        <Keys {...subject} />
      </section>
      <CloseFooter close={close} />
    </Dialog>
  ));
}
