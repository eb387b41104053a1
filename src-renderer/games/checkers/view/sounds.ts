import { bell } from '#audio/bell.ts';
import type { Voice } from '#audio/voice.ts';

function chime(hz: number, delayMs: number, ms = 600, gain = 0.14): Voice[] {
  return bell({ hz, ms, gain, delayMs }, { higher: 2.76, shorter: 3, softer: 5 });
}

export const SOUNDS = {
  cursor: [{ wave: 'noise', hz: 2100, q: 6, ms: 22, gain: 0.12 }],
  lift: [
    { wave: 'noise', hz: 1500, q: 3, ms: 35, gain: 0.16 },
    { wave: 'sine', hz: 420, toHz: 560, ms: 70, gain: 0.08 },
  ],
  land: [
    { wave: 'noise', hz: 1900, q: 2, ms: 28, gain: 0.4 },
    { wave: 'triangle', hz: 620, toHz: 470, ms: 50, gain: 0.22 },
    { wave: 'sine', hz: 190, toHz: 140, ms: 120, gain: 0.34 },
  ],
  clear: [
    { wave: 'noise', hz: 900, toHz: 3200, q: 1.5, ms: 240, gain: 0.13, attackMs: 50 },
    { wave: 'triangle', hz: 880, toHz: 760, ms: 45, gain: 0.12, delayMs: 150 },
    { wave: 'triangle', hz: 1040, toHz: 900, ms: 40, gain: 0.08, delayMs: 215 },
  ],
  crown: [...chime(784, 0), ...chime(1175, 70), ...chime(1568, 140, 800)],
  refuse: [
    { wave: 'triangle', hz: 170, toHz: 140, ms: 90, gain: 0.26 },
    { wave: 'triangle', hz: 140, toHz: 110, ms: 140, gain: 0.26, delayMs: 100 },
  ],
  turn: [{ wave: 'noise', hz: 320, toHz: 620, q: 1, ms: 380, gain: 0.12, attackMs: 120 }],
  hint: [...chime(988, 0, 300, 0.1), ...chime(1319, 80, 420, 0.1)],
  win: [392, 494, 587, 784].flatMap((hz, index) => chime(hz, index * 120, 900)),
  loss: [392, 349, 311, 262].flatMap((hz, index) => chime(hz, index * 170, 800)),
  draw: [...chime(440, 0, 700), ...chime(440, 220, 900)],
} satisfies Record<string, Voice[]>;
