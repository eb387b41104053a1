import { BACKUP_EXTENSION, type CallArgs, type ListedBackup } from '#core/host-api.ts';
import { ask, bridge } from '#host/host.ts';
import { formatMoment } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import { Button } from '#widgets/controls.tsx';
import { confirm, openDialog } from '#widgets/dialogs.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { offerFile, pickFile } from '../files.ts';
import { orReport } from '../problems.ts';
import { home } from '../routes.ts';
import { useAnswer } from '../use-answer.ts';
import './data-page.css';

/** The window reloads after a restore. This keeps the name of the backup that undoes it until then. */
const UNDO_KEY = 'undo-restore';

async function restore(backup: CallArgs<'restoreBackup'>, isUndo = false): Promise<void> {
  home();
  const restored = orReport(await ask('restoreBackup', backup));
  if (!restored) return;
  if (!isUndo) sessionStorage.setItem(UNDO_KEY, restored.undo);
  location.reload();
}

async function restoreIfConfirmed(backup: CallArgs<'restoreBackup'>, text: string): Promise<void> {
  const title = t('settings.restore');
  if (await confirm({ title, text, yes: title, danger: true })) await restore(backup);
}

/** Says so if the window has just been reloaded by a restore, and offers to undo it. */
export async function showRestored(): Promise<void> {
  const name = sessionStorage.getItem(UNDO_KEY);
  if (name === null) return;
  sessionStorage.removeItem(UNDO_KEY);
  const undoes = await openDialog<boolean>((close) => (
    <Dialog title={t('settings.restored')} onBack={close} class="narrow">
      <p>{t('settings.restored.text')}</p>
      <footer class="buttons">
        <Button icon="rewind" onClick={() => close(true)}>
          {t('settings.restored.undo')}
        </Button>
        <Button kind="primary" isDefault onClick={() => close(false)}>
          {t('ok')}
        </Button>
      </footer>
    </Dialog>
  ));
  if (undoes) await restore({ name }, true);
}

const WAYS = [
  {
    id: 'backup',
    icon: 'save',
    async carryOut() {
      const file = orReport(await ask('exportBackup', {}));
      if (file) await offerFile(file);
    },
  },
  {
    id: 'restore-file',
    icon: 'again',
    async carryOut() {
      const file = await pickFile([BACKUP_EXTENSION]);
      if (file) await restoreIfConfirmed({ file }, t('settings.restore.text', { name: file.name }));
    },
  },
  { id: 'folder', icon: 'folder', carryOut: () => bridge.call('openDataFolder', {}).then(orReport) },
] as const;

function BackupRow({ name, kind, date, results }: ListedBackup) {
  const moment = formatMoment(date);
  return (
    <li>
      <span>
        {moment}
        {kind === 'before-restore' && <span class="tag">{t('settings.backups.before-restore')}</span>}
      </span>
      <small>
        {results === null ? t('settings.backups.damaged') : t('settings.backups.results', { count: results })}
      </small>
      <Button
        kind="quiet"
        icon="again"
        disabled={results === null}
        onClick={() => restoreIfConfirmed({ name }, t('settings.restore.text.dated', { date: moment }))}
      >
        {t('settings.restore')}
      </Button>
    </li>
  );
}

export function DataPage() {
  const backups = useAnswer('backups', {}) ?? [];
  return (
    <>
      <div class="data-ways">
        {WAYS.map(({ id, icon, carryOut }) => (
          <section key={id}>
            <Icon name={icon} />
            <small>{t(`settings.${id}.note`)}</small>
            <Button onClick={carryOut}>{t(`settings.${id}`)}</Button>
          </section>
        ))}
      </div>
      <div>
        <h3>{t('settings.backups')}</h3>
        <small>{t('settings.data.note')}</small>
      </div>
      {backups.length > 0 && (
        <ul class="backups">
          {backups.map((backup) => (
            <BackupRow key={backup.name} {...backup} />
          ))}
        </ul>
      )}
    </>
  );
}
