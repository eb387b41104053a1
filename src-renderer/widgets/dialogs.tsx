import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '#i18n/text.ts';
import { Button } from './controls.tsx';
import { Dialog, LayerDepth } from './layer.tsx';

interface OpenDialog {
  id: number;
  render(): ComponentChildren;
  cancel(): void;
}

export const dialogs = signal<OpenDialog[]>([]);
let lastId = 0;

/** Slow work may hold the page up, so its dialog is given time to appear. */
const DIALOG_RISE_MS = 200;

/** `render` returns a `Dialog`. Resolves to what it closes with, or to undefined when it is dismissed. */
export function openDialog<Answer = never>(
  render: (close: (answer?: Answer) => void) => ComponentChildren,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const id = ++lastId;
    const close = (answer?: Answer) => {
      dialogs.value = dialogs.peek().filter((dialog) => dialog.id !== id);
      resolve(answer);
    };
    dialogs.value = [...dialogs.peek(), { id, render: () => render(close), cancel: close }];
  });
}

export function closeDialogs(): void {
  for (const dialog of dialogs.peek()) dialog.cancel();
}

export function Dialogs() {
  return (
    <>
      {dialogs.value.map(({ id, render: Content }) => (
        <LayerDepth.Provider key={id} value={id + 1}>
          <Content />
        </LayerDepth.Provider>
      ))}
    </>
  );
}

/** With `danger`, Enter cancels: what cannot be undone takes a deliberate move. */
export async function confirm(question: {
  title: string;
  text: string;
  yes: string;
  no?: string;
  danger?: boolean;
}): Promise<boolean> {
  const answer = await openDialog<boolean>((close) => (
    <Dialog title={question.title} onBack={close} class="narrow">
      <p>{question.text}</p>
      <footer class="buttons">
        <Button isDefault={question.danger} onClick={() => close(false)}>
          {question.no ?? t('cancel')}
        </Button>
        <Button kind={question.danger ? 'danger' : 'primary'} isDefault={!question.danger} onClick={() => close(true)}>
          {question.yes}
        </Button>
      </footer>
    </Dialog>
  ));
  return answer === true;
}

/** The foot of a dialog that asks nothing. */
export function CloseFooter({ close, label = t('close') }: { close(): void; label?: string }) {
  return (
    <footer class="buttons">
      <Button kind="primary" isDefault onClick={close}>
        {label}
      </Button>
    </footer>
  );
}

export async function tell(title: string, text: string): Promise<void> {
  await openDialog((close) => (
    <Dialog title={title} onBack={close} class="narrow">
      <p role="alert">{text}</p>
      <CloseFooter close={close} label={t('ok')} />
    </Dialog>
  ));
}

function Waiting<T>({ title, work, close }: { title: string; work(): Promise<T>; close(answer?: T): void }) {
  useEffect(() => {
    const timer = setTimeout(() => work().then(close), DIALOG_RISE_MS);
    return () => clearTimeout(timer);
  }, []);
  const giveUp = () => close();
  return (
    <Dialog title={title} onBack={giveUp} class="narrow">
      <progress aria-label={title} />
      <CloseFooter close={giveUp} label={t('cancel')} />
    </Dialog>
  );
}

/** Resolves to what `work` gives, or to undefined if the player gives up first. */
export function waitFor<T>(title: string, work: () => Promise<T>): Promise<T | undefined> {
  return openDialog<T>((close) => <Waiting title={title} work={work} close={close} />);
}
