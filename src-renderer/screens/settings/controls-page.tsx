import { useLayoutEffect, useState } from 'preact/hooks';
import { entries } from '#games/registry.ts';
import { t } from '#i18n/text.ts';
import { actionsOf, leftUnbound, rebind, rivalsFor } from '#input/action-sets.ts';
import type { Action, Binding, PadButton } from '#input/actions.ts';
import { actionLabel, boundActions, rebound } from '#input/bindings.ts';
import { receiveInput } from '#input/router.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Button, Spinner } from '#widgets/controls.tsx';
import { confirm, openDialog } from '#widgets/dialogs.tsx';
import { ButtonCap, buttonName, KeyCap, keyName, Prompt } from '#widgets/key-cap.tsx';
import { Dialog } from '#widgets/layer.tsx';

type Kind = keyof Binding;

const SLOTS = [0, 1];
/** They belong to the system, or to the window. */
const RESERVED_KEYS = /^(Alt|Meta|F11$|CapsLock$|$)/;

/** Closes with a key or button, or with null to leave the slot empty. */
function Capture({ kind, label, close }: { kind: Kind; label: string; close(value?: string | null): void }) {
  useLayoutEffect(
    () =>
      receiveInput({
        key(event, down) {
          if (!down || event.repeat || event.altKey || RESERVED_KEYS.test(event.code)) return;
          event.preventDefault();
          if (event.code === 'Escape') close();
          else if (event.code === 'Delete') close(null);
          else if (kind === 'keys') close(event.code);
        },
        button: ({ button, down }) => down && close(kind === 'buttons' && button !== 'Start' ? button : undefined),
      }),
    [],
  );
  return (
    <Dialog title={label} class="narrow">
      <p>{t(`controls.press.${kind}`)}</p>
      <footer class="buttons">
        <Button kind="quiet" onClick={() => close(null)}>
          <KeyCap code="Delete" /> {t('controls.clear')}
        </Button>
        <Button kind="quiet" onClick={() => close()}>
          <Prompt binding={{ keys: ['Escape'], buttons: ['Start'] }} /> {t('cancel')}
        </Button>
      </footer>
    </Dialog>
  );
}

async function change(entry: GameEntry, action: Action, kind: Kind, slot: number): Promise<void> {
  const value = await openDialog<string | null>((close) => (
    <Capture kind={kind} label={actionLabel(entry, action.id)} close={close} />
  ));
  if (value === undefined) return;
  const before = rebound(entry).value;
  const after = rebind(entry, before, action, { kind, slot, value });
  const rivals = value === null ? [] : rivalsFor(entry, boundActions(entry), action, kind, value);
  const unbound = value === null ? [] : leftUnbound(entry, before, after, kind);
  if (value !== null && rivals.length > 0) {
    const key = kind === 'keys' ? keyName(value) : buttonName(value as PadButton);
    const names = rivals.map(({ id }) => actionLabel(entry, id)).join(', ');
    const swaps = unbound.length === 0 && action[kind][slot] !== undefined;
    const text = t(
      unbound.length > 0 ? 'controls.conflict.last' : swaps ? 'controls.conflict' : 'controls.conflict.move',
      { key, action: names },
    );
    if (
      !(await confirm({ title: t('controls.conflict.title'), text, yes: t(swaps ? 'controls.swap' : 'controls.move') }))
    )
      return;
  }
  rebound(entry).set(after);
  for (const { id } of unbound) {
    const current = boundActions(entry).find((each) => each.id === id);
    if (current) await change(entry, current, kind, 0);
  }
}

function Row({ entry, action }: { entry: GameEntry; action: Action }) {
  const label = actionLabel(entry, action.id);
  const usual = actionsOf(entry, {}).find(({ id }) => id === action.id);
  const slot = (kind: Kind, index: number) => {
    const isMissing = index === 0 && action[kind].length === 0 && usual?.[kind].length !== 0;
    const [key, button] = [action.keys[index], action.buttons[index]];
    return (
      <button
        key={kind + index}
        type="button"
        class="binding"
        title={`${label}: ${t(`controls.${kind}`)} ${index + 1}`}
        onClick={() => change(entry, action, kind, index)}
      >
        {kind === 'keys' ? key && <KeyCap code={key} /> : button && <ButtonCap button={button} />}
        {isMissing && <span class="bad">{t('controls.none')}</span>}
      </button>
    );
  };
  return (
    <li class="binding-row" data-action={action.id}>
      <span>
        {label}
        {action.group && <small> · {entry.t.find(`group.${action.group}`)}</small>}
      </span>
      {SLOTS.map((index) => slot('keys', index))}
      {SLOTS.map((index) => slot('buttons', index))}
    </li>
  );
}

export function ControlsPage({ first }: { first: GameEntry }) {
  const [entry, setEntry] = useState(first);
  return (
    <>
      <div class="row controls-head">
        <Spinner
          label={t('game')}
          value={entry}
          options={entries.map((each) => ({ value: each, label: each.t('name') }))}
          onChange={setEntry}
        />
        <Button kind="quiet" icon="again" onClick={() => rebound(entry).set({})}>
          {t('controls.reset')}
        </Button>
      </div>
      <div class="binding-row caption">
        <span />
        <span>{t('controls.keys')}</span>
        <span>{t('controls.buttons')}</span>
      </div>
      <ul class="scrolls bindings">
        {boundActions(entry).map((action) => (
          <Row key={action.id} entry={entry} action={action} />
        ))}
      </ul>
    </>
  );
}
