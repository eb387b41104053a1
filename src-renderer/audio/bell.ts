import type { Voice } from './voice.ts';

/** By what factors an overtone differs from its tone. One that is no whole multiple sounds like glass or metal. */
interface Overtone {
  higher: number;
  shorter: number;
  softer: number;
  wave?: Voice['wave'];
}

/** Something struck: a pure tone, and an overtone that dies away sooner. */
export function bell(
  { hz, ms, gain, delayMs }: Required<Pick<Voice, 'hz' | 'ms' | 'gain' | 'delayMs'>>,
  { higher, shorter, softer, wave = 'sine' }: Overtone,
): Voice[] {
  return [
    { wave: 'sine', hz, ms, gain, delayMs },
    { wave, hz: hz * higher, ms: ms / shorter, gain: gain / softer, delayMs },
  ];
}
