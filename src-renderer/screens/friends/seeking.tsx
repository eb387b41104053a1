import { initialOf } from '#core/player-name.ts';
import { Name } from '#widgets/hud.tsx';

function Person({ name }: { name: string | undefined }) {
  return (
    <span class={name === undefined ? 'person unknown' : 'person'}>
      <b aria-hidden="true">{name === undefined ? '?' : initialOf(name)}</b>
      <Name>{name}</Name>
    </span>
  );
}

/** Two people and the line between them, which is dotted until they have `met`. */
export function Seeking({ own, other, met }: { own: string; other?: string | undefined; met?: boolean }) {
  return (
    <div class={met ? 'seeking met' : 'seeking'}>
      <Person name={own} />
      <i />
      <Person name={other} />
    </div>
  );
}
