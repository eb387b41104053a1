import type { TargetedPointerEvent } from 'preact';
import { type Action, labelOf } from '#input/actions.ts';
import { actionLabel } from '#input/bindings.ts';
import type { GameInput } from '#input/game-input.ts';
import { lastDevice } from '#input/router.ts';
import { currentToast } from '#runtime/announcer.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Prompt } from '#widgets/key-cap.tsx';
import { friendPlay } from '../friends/current-friend.ts';
import { ReactionKeys } from '../friends/friend-overlays.tsx';
import { standingOf } from './series.ts';
import { SeriesScore } from './series-score.tsx';
import type { Session } from './session.ts';

export interface Hint {
  id: string;
  label: string;
  actions: Action[];
}

/** The actions that the device in hand can work, joined under their shared labels. */
export function hintsOf(entry: GameEntry, actions: readonly Action[]): Hint[] {
  const usable = actions.filter((action) => action[lastDevice.value === 'pad' ? 'buttons' : 'keys'].length > 0);
  const joined = Map.groupBy(usable, labelOf);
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

function BarItem({ hint, input }: { hint: Hint; input: GameInput }) {
  const [action] = hint.actions;
  const content = (
    <>
      <HintKeys hint={hint} />
      {hint.label}
    </>
  );
  if (action?.hint !== 'button' && action?.hint !== 'hold') return <span>{content}</span>;
  const presses =
    action.hint === 'button'
      ? { onClick: () => input.tap(action.id) }
      : {
          onPointerDown: ({ currentTarget, pointerId }: TargetedPointerEvent<HTMLElement>) => {
            currentTarget.setPointerCapture(pointerId);
            input.hold(action, true);
          },
          onLostPointerCapture: () => input.hold(action, false),
        };
  return (
    <button type="button" tabIndex={-1} onMouseDown={(event) => event.preventDefault()} {...presses}>
      {content}
    </button>
  );
}

export function KeyBar({ session }: { session: Session }) {
  const shown = session.view.actions.filter(({ hint }) => hint !== 'none');
  const standing = standingOf(session.saver);
  const friend = friendPlay.value;
  return (
    <footer class={currentToast.value ? 'key-bar covered' : 'key-bar'}>
      {standing && <SeriesScore standing={standing} names={session.view.names} />}
      {hintsOf(session.view.entry, shown).map((hint) => (
        <BarItem key={hint.id} hint={hint} input={session.people.input} />
      ))}
      {friend && lastDevice.value !== 'pad' && <ReactionKeys friend={friend} />}
    </footer>
  );
}
