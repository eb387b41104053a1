import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { GameModule } from '#runtime/game-module.ts';
import { setting } from '#runtime/settings.ts';
import { Icon } from '#widgets/icon.tsx';
import { Prompt } from '#widgets/key-cap.tsx';
import type { Session } from './session.ts';

const GOAL_MS = 5000;
/** A tip that is not followed gives the bar of keys back, and returns in the next game. */
const TIP_MS = 15_000;

/** The modes whose goal has been shown, as `game:mode`, and the tips that have been learnt, as `game.tip`. */
const known = setting('introduced', v.array(v.string()), []);

function learn(name: string): void {
  if (!known.value.includes(name)) known.set([...known.value, name]);
}

type Tip = NonNullable<GameModule['tips']>[number];

function Line({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <p class="tip" role="status">
      <Icon name="bulb" />
      <span>{text}</span>
      {children}
    </p>
  );
}

function useTimeout(ms: number, call: () => void): void {
  useEffect(() => {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  }, []);
}

function Goal({ session: { view }, name }: { session: Session; name: string }) {
  useTimeout(GOAL_MS, () => learn(name));
  return <Line text={view.entry.t(`mode.${view.mode}.goal`)} />;
}

function ShownTip({ session, tip, name, skip }: { session: Session; tip: Tip; name: string; skip(): void }) {
  const { view, people } = session;
  useTimeout(TIP_MS, skip);
  useEffect(() => {
    const stopListening = people.listen((action) => tip.actions?.includes(action) && learn(name));
    return () => {
      stopListening();
      if (!view.closed && !view.paused && !tip.when(view, view.model)) learn(name);
    };
  }, []);
  const actions = view.actions.filter(({ id }) => tip.actions?.includes(id));
  return (
    <Line text={view.entry.t(`tip.${tip.id}`)}>
      <span class="keys">
        {actions.map((action) => (
          <Prompt key={action.id} binding={action} />
        ))}
      </span>
    </Line>
  );
}

/** Teaches in play, one line at a time, over the bar of keys: a mode's goal, and the game's own tips as they apply. */
export function Tips({ session }: { session: Session }) {
  const { view } = session;
  const { id: game } = view.entry.game;
  const [skipped, setSkipped] = useState<string[]>([]);
  const goal = `${game}:${view.mode}`;
  if (!known.value.includes(goal)) return <Goal session={session} name={goal} />;
  const nameOf = ({ id }: Tip) => `${game}.${id}`;
  const left = view.loaded.module.tips?.filter((tip) => ![...known.value, ...skipped].includes(nameOf(tip))) ?? [];
  // Once every tip is learnt, no frame renders this again.
  if (left.length > 0) view.follow();
  const tip = left.find((each) => each.when(view, view.model));
  if (!tip) return null;
  const name = nameOf(tip);
  return <ShownTip key={name} session={session} tip={tip} name={name} skip={() => setSkipped([...skipped, name])} />;
}
