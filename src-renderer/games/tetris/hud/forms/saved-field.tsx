import { useState } from 'preact/hooks';
import { splitCharacters } from '#core/player-name.ts';
import { t as tApp } from '#i18n/text.ts';
import { Button, Field, Spinner } from '#widgets/controls.tsx';
import { confirm, openDialog } from '#widgets/dialogs.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { TextField } from '#widgets/text-field.tsx';
import type { NamedList } from '../../model/preferences.ts';
import { t } from '../../text.ts';

const MAX_NAME_LENGTH = 30;
const MAX_SAVED = 100;

function NameDialog({ taken, close }: { taken: readonly string[]; close(name?: string): void }) {
  const [typed, setTyped] = useState('');
  const name = typed.toWellFormed().normalize('NFC').replace(/\s+/g, ' ').trim();
  const replaces = taken.includes(name);
  const isTooLong = name.length > 20 * MAX_NAME_LENGTH || splitCharacters(name).length > MAX_NAME_LENGTH;
  const isFull = !replaces && taken.length >= MAX_SAVED;
  return (
    <Dialog title={t('saved.save')} onBack={close} class="narrow">
      <TextField label={t('saved.name')} value={typed} onChange={setTyped} autofocus>
        <small class="bad" role="alert">
          {isTooLong
            ? t('saved.too-long', { limit: MAX_NAME_LENGTH })
            : isFull && t('saved.full', { limit: MAX_SAVED })}
        </small>
      </TextField>
      <footer class="buttons">
        <Button onClick={() => close()}>{tApp('cancel')}</Button>
        <Button kind="primary" isDefault disabled={name === '' || isTooLong || isFull} onClick={() => close(name)}>
          {tApp(replaces ? 'replace' : 'action.save')}
        </Button>
      </footer>
    </Dialog>
  );
}

interface SavedFieldProps<Value> {
  label: string;
  list: NamedList<Value>;
  /** Offered before the saved ones, and never deleted. */
  blank?: { name: string; value: Value };
  value: Value;
  isSame(a: Value, b: Value): boolean;
  onChange(value: Value): void;
}

/** Picks one of the player's named values, keeps the present one under a name, or deletes it. */
export function SavedField<Value>({ label, list, blank, value, isSame, onChange }: SavedFieldProps<Value>) {
  const [pickedName, setPickedName] = useState<string>();
  // Stepping through the saved ones must not lose what the player had made.
  const [draft, setDraft] = useState<{ name: string; value: Value }>();
  const known = [...(blank ? [blank] : []), ...list.value];
  const matches = known.filter((each) => isSame(each.value, value));
  const picked = matches.find(({ name }) => name === pickedName) ?? matches[0];
  const unsaved = picked ? draft : { name: t('saved.unsaved'), value };
  const without = (name: string) => list.value.filter((each) => each.name !== name);

  async function save(): Promise<void> {
    const taken = list.value.map(({ name }) => name);
    const name = await openDialog<string>((close) => <NameDialog taken={taken} close={close} />);
    if (name === undefined) return;
    list.set([...without(name), { name, value }].sort((a, b) => a.name.localeCompare(b.name)));
    setPickedName(name);
    setDraft(undefined);
  }

  async function remove(name: string): Promise<void> {
    const question = { title: tApp('delete'), text: t('saved.delete', { name }), yes: tApp('delete'), danger: true };
    if (await confirm(question)) list.set(without(name));
  }

  return (
    <Field label={label}>
      <div class="row tetris-saved">
        {picked && picked !== blank && (
          <Button kind="quiet" icon="bin" title={tApp('delete')} onClick={() => remove(picked.name)} />
        )}
        {!picked && <Button kind="quiet" icon="save" title={t('saved.save')} onClick={save} />}
        <Spinner
          label={label}
          value={picked ?? unsaved}
          options={[...(unsaved ? [unsaved] : []), ...known].map((each) => ({ value: each, label: each.name }))}
          onChange={(each) => {
            if (!each) return;
            setDraft(each === unsaved ? undefined : unsaved);
            setPickedName(each.name);
            onChange(each.value);
          }}
        />
      </div>
    </Field>
  );
}
