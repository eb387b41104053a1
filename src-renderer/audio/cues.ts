import { bell } from './bell.ts';
import { playNow } from './sound-channel.ts';
import type { Voice } from './voice.ts';

function chime(hz: number, delayMs = 0, ms = 260, gain = 0.16): Voice[] {
  return bell({ hz, ms, gain, delayMs }, { higher: 3, shorter: 3, softer: 6 });
}

const CUES = {
  move: [
    { wave: 'triangle', hz: 620, toHz: 540, ms: 55, gain: 0.1 },
    { wave: 'noise', hz: 2600, ms: 16, gain: 0.06 },
  ],
  confirm: [...chime(587, 0, 140), ...chime(880, 55, 240)],
  back: [...chime(587, 0, 120, 0.12), ...chime(440, 50, 200, 0.12)],
  refuse: [{ wave: 'triangle', hz: 180, toHz: 130, ms: 180, gain: 0.25 }],
  count: chime(523, 0, 240, 0.25),
  go: chime(1047, 0, 480, 0.25),
  undo: [{ wave: 'triangle', hz: 700, toHz: 330, ms: 130, gain: 0.14, attackMs: 30 }],
  redo: [{ wave: 'triangle', hz: 330, toHz: 700, ms: 130, gain: 0.14, attackMs: 30 }],
  saved: [...chime(784), ...chime(1175, 80, 380)],
  record: [523, 659, 784, 1047, 1319].flatMap((hz, index) => chime(hz, index * 90, 700)),
} satisfies Record<string, Voice[]>;

/** The sounds of menus and of the engine's own actions. */
export function playCue(cue: keyof typeof CUES): void {
  playNow(CUES[cue]);
}
