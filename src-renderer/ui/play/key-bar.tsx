import type { GameEntry } from '../../engine/game-module.ts';
import type { Action } from '../../engine/input/actions.ts';
import { actionLabel, liveActions } from '../../engine/input/bindings.ts';
import { lastDevice } from '../../engine/input/router.ts';
import type { Session } from '../../engine/session.ts';
import { Prompt } from '../kit/key-cap.tsx';

export interface Hint {
  id: string;
  label: string;
  actions: Action[];
}

/** The actions that the device in hand can work, joined under their shared labels. */
export function hintsOf(entry: GameEntry, actions: readonly Action[]): Hint[] {
  const usable = actions.filter((action) => action[lastDevice.value === 'pad' ? 'buttons' : 'keys'].length > 0);
  const joined = Map.groupBy(usable, ({ id, hint }) => (hint && hint !== 'button' && hint !== 'none' ? hint : id));
  return [...joined].map(([id, group]) => ({ id, label: actionLabel(entry, id), actions: group }));
}

export function HintKeys({ hint }: { hint: Hint }) {
  return (
    <span class="keys">
      {hint.actions.map((action) => (
        <Prompt key={action.id} binding={action} />
      ))}
    </span>
  );
}

export function KeyBar({ session }: { session: Session }) {
  const shown = liveActions(session.entry, session.mode, session.options).filter(({ hint }) => hint !== 'none');
  return (
    <footer class="key-bar">
      {hintsOf(session.entry, shown).map((hint) =>
        hint.actions[0]?.hint === 'button' ? (
          <button
            key={hint.id}
            type="button"
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => session.input.tap(hint.id)}
          >
            <HintKeys hint={hint} />
            {hint.label}
          </button>
        ) : (
          <span key={hint.id}>
            <HintKeys hint={hint} />
            {hint.label}
          </span>
        ),
      )}
    </footer>
  );
}
