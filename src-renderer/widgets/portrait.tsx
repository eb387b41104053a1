import type { Rival } from '#core/run/awards.ts';
import './portrait.css';

const portraits = import.meta.glob<string>('../../assets/rivals/*.svg', {
  eager: true,
  import: 'default',
  query: '?url',
});

/** It is 2.4em wide, unless a style sets `--size`. A rival who has not been reached yet is `hidden` in shadow. */
export function Portrait({ rival, hidden }: { rival: Rival; hidden?: boolean }) {
  return (
    <img class={hidden ? 'portrait hidden' : 'portrait'} src={portraits[`../../assets/rivals/${rival}.svg`]} alt="" />
  );
}
