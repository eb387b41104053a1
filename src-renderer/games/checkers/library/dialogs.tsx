import { useState } from 'preact/hooks';
import { t as common } from '#i18n/text.ts';
import { Button } from '#widgets/controls.tsx';
import { openDialog } from '#widgets/dialogs.tsx';
import type { IconName } from '#widgets/icon.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { TextField } from '#widgets/text-field.tsx';
import { t } from '../text.ts';

export function Answers({
  yes,
  disabled,
  close,
  confirm,
}: {
  yes: string;
  disabled?: boolean;
  close(): void;
  confirm(): void;
}) {
  return (
    <footer class="buttons">
      <Button kind="quiet" onClick={() => close()}>
        {common('cancel')}
      </Button>
      <Button kind="primary" isDefault disabled={disabled} onClick={confirm}>
        {yes}
      </Button>
    </footer>
  );
}

function NameForm({ title, first, close }: { title: string; first: string; close(name?: string): void }) {
  const [name, setName] = useState(first);
  return (
    <Dialog title={title} onBack={close} class="narrow">
      <TextField label={t('library.name')} value={name} onChange={setName} autofocus />
      <Answers yes={common('ok')} disabled={name.trim() === ''} close={close} confirm={() => close(name)} />
    </Dialog>
  );
}

export function askCollectionName(title: string, first = ''): Promise<string | undefined> {
  return openDialog<string>((close) => <NameForm title={title} first={first} close={close} />);
}

export interface MenuItem {
  label: string;
  icon: IconName;
  run(): unknown;
}

/** Resolves once what was chosen is done. */
export async function showMenu(title: string, items: readonly (MenuItem | false)[]): Promise<void> {
  const chosen = await openDialog<MenuItem>((close) => (
    <Dialog title={title} onBack={close} class="narrow library-menu">
      <div class="column scrolls">
        {items.map(
          (item, index) =>
            item && (
              <Button key={index} icon={item.icon} onClick={() => close(item)}>
                {item.label}
              </Button>
            ),
        )}
      </div>
      <Button kind="quiet" onClick={() => close()}>
        {common('cancel')}
      </Button>
    </Dialog>
  ));
  await chosen?.run();
}
