import { bell } from '#audio/bell.ts';
import type { Voice } from '#audio/voice.ts';

/** Glass on stone: a short ring with an overtone that is not in tune with it. */
function clink(hz: number, gain: number, ms: number, delayMs = 0): Voice[] {
  return [
    ...bell({ hz, ms, gain, delayMs }, { higher: 2.76, shorter: 2, softer: 3 }),
    { wave: 'noise', hz: 4200, ms: 14, gain: gain / 2, q: 1.5, delayMs },
  ];
}

export const SOUNDS = {
  select: clink(1180, 0.2, 110),
  deselect: clink(820, 0.14, 80),
  cursor: [{ wave: 'triangle', hz: 620, ms: 28, gain: 0.07 }],
  move: [...clink(900, 0.13, 55), { wave: 'triangle', hz: 240, toHz: 170, ms: 45, gain: 0.14 }],
  vanish: clink(784, 0.17, 420),
  appear: [0, 1, 2].map(
    (ball): Voice => ({
      wave: 'sine',
      hz: 300 + ball * 70,
      toHz: 640 + ball * 130,
      ms: 90,
      gain: 0.16,
      delayMs: ball * 45,
    }),
  ),
  cannotMove: [0, 1].map(
    (knock): Voice => ({
      wave: 'square',
      hz: 150 - knock * 28,
      ms: 120,
      gain: 0.16,
      lowpassHz: 650,
      delayMs: knock * 110,
    }),
  ),
  send: [
    { wave: 'noise', hz: 500, toHz: 1800, ms: 260, gain: 0.16, q: 3, attackMs: 60 },
    ...clink(330, 0.16, 160, 380),
  ],
  hint: [...clink(1319, 0.13, 260), ...clink(1760, 0.13, 380, 90)],
  second: [{ wave: 'square', hz: 1050, ms: 45, gain: 0.1, lowpassHz: 2400 }],
  crowned: [523, 659, 784, 1047].flatMap((hz, note) => clink(hz, 0.18, 600, 400 + note * 110)),
} satisfies Record<string, readonly Voice[]>;

const PENTATONIC = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

/** Each ball of a line rings a step higher than the last, for two octaves. */
export function pitchOfBall(index: number): number {
  const step = Math.min(index, 2 * PENTATONIC.length);
  return (PENTATONIC[step % PENTATONIC.length] ?? 1) * 2 ** Math.floor(step / PENTATONIC.length);
}
