import { bell } from '#audio/bell.ts';
import type { Shading, Voice } from '#audio/voice.ts';
import type { Hit } from '#core/games/billiards/physics/simulate.ts';

function chime(hz: number, delayMs: number, ms = 420): Voice[] {
  return bell({ hz, ms, gain: 0.13, delayMs }, { wave: 'triangle', higher: 2, shorter: 3, softer: 13 / 3 });
}

function knock(hz: number, delayMs: number, gain: number): Voice[] {
  return [
    { wave: 'sine', hz, toHz: hz * 0.6, ms: 90, gain, delayMs },
    { wave: 'noise', hz: hz * 5, ms: 35, gain: gain / 2, delayMs },
  ];
}

export const SOUNDS = {
  ball: [
    { wave: 'noise', hz: 3400, q: 2, ms: 22, gain: 0.6 },
    { wave: 'sine', hz: 2750, toHz: 2500, ms: 30, gain: 0.3 },
    { wave: 'sine', hz: 1320, ms: 24, gain: 0.2 },
  ],
  cushion: [
    { wave: 'sine', hz: 135, toHz: 70, ms: 130, gain: 0.5 },
    { wave: 'noise', hz: 420, ms: 55, gain: 0.28 },
  ],
  pocket: [
    ...knock(190, 0, 0.45),
    ...knock(120, 150, 0.4),
    ...knock(150, 270, 0.16),
    { wave: 'noise', hz: 240, q: 3, ms: 900, gain: 0.14, delayMs: 350, attackMs: 200 },
  ],
  strike: [
    { wave: 'triangle', hz: 520, toHz: 240, ms: 55, gain: 0.45 },
    { wave: 'noise', hz: 1500, ms: 26, gain: 0.4 },
  ],
  rolling: [{ wave: 'noise', hz: 190, q: 0.8, ms: 0, gain: 0.1 }],
  place: knock(260, 0, 0.2),
  select: [{ wave: 'sine', hz: 1500, ms: 30, gain: 0.08 }],
  rack: [0, 45, 80, 140, 175, 250].map((delayMs, index) => ({
    wave: 'noise',
    hz: 2600 + 170 * index,
    q: 4,
    ms: 24,
    gain: 0.3,
    delayMs: 750 + delayMs,
  })),
  score: chime(784, 120),
  good: [523, 659, 784, 1047].flatMap((hz, index) => chime(hz, index * 90)),
  bad: [...chime(311, 0, 260), ...chime(233, 170, 520)],
} satisfies Record<string, Voice[]>;

/** Louder and a little brighter with speed, in m/s. */
export function byImpact(speed: number): Shading {
  const force = Math.min(1, speed / 5);
  return { gain: force ** 0.6, pitch: 0.88 + 0.24 * force };
}

export function hitShading({ kind, speed }: Hit): Shading {
  return byImpact(kind === 'pocket' ? 1.5 + speed : speed);
}
