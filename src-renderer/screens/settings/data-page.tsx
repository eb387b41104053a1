import { BACKUP_EXTENSION } from '#core/host-api.ts';
import { ask } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import { Button } from '#widgets/controls.tsx';
import { confirm } from '#widgets/dialogs.tsx';
import { Icon } from '#widgets/icon.tsx';
import { offerFile, pickFile } from '../files.ts';
import { orReport } from '../problems.ts';
import { home } from '../routes.ts';

async function backUp(): Promise<void> {
  const file = orReport(await ask('exportBackup', {}));
  if (file) await offerFile(file);
}

async function restore(): Promise<void> {
  const file = await pickFile([BACKUP_EXTENSION]);
  if (!file) return;
  const question = {
    title: t('settings.restore'),
    text: t('settings.restore.text', { name: file.name }),
    yes: t('settings.restore'),
  };
  if (!(await confirm({ ...question, danger: true }))) return;
  home();
  if (orReport(await ask('restoreBackup', { file })) === null) location.reload();
}

const WAYS = [
  { id: 'backup', icon: 'save', carryOut: backUp },
  { id: 'restore', icon: 'again', carryOut: restore },
] as const;

export function DataPage() {
  return (
    <>
      <div class="data-ways">
        {WAYS.map(({ id, icon, carryOut }) => (
          <section key={id}>
            <Icon name={icon} />
            <h3>{t(`settings.${id}.label`)}</h3>
            <small>{t(`settings.${id}.note`)}</small>
            <Button onClick={carryOut}>{t(`settings.${id}`)}</Button>
          </section>
        ))}
      </div>
      <small>{t('settings.data.note')}</small>
    </>
  );
}
