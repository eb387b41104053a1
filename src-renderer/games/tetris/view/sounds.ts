import theme from '#assets/music/tetris.json' with { type: 'json' };
import { bell } from '#audio/bell.ts';
import { stageOfTheme } from '#audio/score.ts';
import type { Voice } from '#audio/voice.ts';
import type { Clear } from '#core/games/tetris/scoring.ts';
import type { Ending, Event } from '#core/games/tetris/state.ts';

const ROOT_HZ = 440;
/** A minor pentatonic scale in semitones, so that clears in any order agree with each other. */
const SCALE = [0, 3, 5, 7, 10];

/** The theme is written in F sharp minor. */
const THEME_SEMITONES = -3;

/** The theme's first stage is for the menus and the Original. */
export function musicStageOf(scene: number | undefined): number {
  return scene === undefined ? 0 : scene + 1;
}

/** Brings the effects into the key of a scene's music, so that clears play along with it. */
export function pitchInScene(scene: number | undefined): number {
  if (scene === undefined) return 1;
  return 2 ** ((THEME_SEMITONES + stageOfTheme(theme, musicStageOf(scene)).semitones) / 12);
}

function note(degree: number): number {
  const octave = Math.floor(degree / SCALE.length);
  return ROOT_HZ * 2 ** (octave + (SCALE[degree - octave * SCALE.length] ?? 0) / 12);
}

/** Struck glass: a tone and an overtone that is no multiple of it. */
function glass(degree: number, delayMs = 0, ms = 420, gain = 0.15): Voice[] {
  return bell({ hz: note(degree), ms, gain, delayMs }, { higher: 2.76, shorter: 3, softer: 4 });
}

/** Only its last note has the overtone: every voice costs audio nodes, in the busiest frame of all. */
function run(degrees: readonly number[], stepMs: number, ms?: number): Voice[] {
  return degrees.flatMap((degree, index) =>
    glass(degree, index * stepMs, ms).slice(0, index === degrees.length - 1 ? 2 : 1),
  );
}

function thud(hz: number, ms: number, gain: number): Voice {
  return { wave: 'sine', hz, toHz: hz / 2.5, ms, gain };
}

export const HEARTBEAT: Voice[] = [thud(90, 150, 0.3), { ...thud(80, 180, 0.22), delayMs: 190 }];
export const REFUSAL: Voice[] = [{ wave: 'triangle', hz: 150, toHz: 120, ms: 60, gain: 0.1 }];
export const HINT: Voice[] = run([7, 10], 70, 260);

/** More rows make a longer run of notes, and each step of a combo starts it higher. */
function clearing({ rows, spin, combo, chain, perfect }: Clear): Voice[] {
  const start = Math.min(combo, 9);
  const voices = run(
    [0, 2, 3, 5, 7].slice(0, rows + 1).map((degree) => start + degree),
    42,
  );
  voices.push({ wave: 'noise', hz: 5200, toHz: 2400, q: 1.5, ms: 160 + rows * 60, gain: 0.07 + rows * 0.02 });
  if (rows === 4 || spin !== 'none') voices.push(thud(130, 420, 0.4), ...glass(start + 10, 220, 800, 0.1));
  if (chain > 0) voices.push(...glass(start + 12, 300, 700, 0.08));
  if (perfect) voices.push(...run([5, 7, 8, 10, 12, 13, 15], 75, 900));
  return voices;
}

function ending(kind: Ending, won: boolean): Voice[] {
  if (won && !['topped-out', 'given-up', 'missed'].includes(kind)) return run([1, 3, 4, 6, 8, 11], 110, 900);
  return [...run([5, 3, 2, 0, -2, -5], 130, 600), { wave: 'noise', hz: 400, toHz: 90, ms: 900, gain: 0.2 }];
}

/** `ours` is false for a rival's side, whose win is nothing to cheer. */
export function soundOf(event: Event, ours: boolean): Voice[] {
  switch (event.type) {
    case 'shift':
      return [{ wave: 'triangle', hz: 880, toHz: 760, ms: 28, gain: 0.06 }];
    case 'step':
      return [{ wave: 'triangle', hz: 330, ms: 20, gain: 0.04 }];
    case 'turn':
      return event.spin === 'none'
        ? [
            { wave: 'triangle', hz: 520, toHz: 780, ms: 50, gain: 0.09 },
            { wave: 'noise', hz: 3400, ms: 18, gain: 0.04 },
          ]
        : [{ wave: 'triangle', hz: 500, toHz: 1500, ms: 110, gain: 0.12 }, ...glass(10, 50, 240, 0.1)];
    case 'hold':
      return [
        { wave: 'noise', hz: 900, toHz: 3200, q: 3, ms: 130, gain: 0.14, attackMs: 30 },
        ...glass(3, 30, 150, 0.07),
      ];
    case 'drop':
      return [thud(170, 130, 0.2 + event.rows * 0.01), { wave: 'noise', hz: 1800, toHz: 500, ms: 70, gain: 0.12 }];
    case 'lock':
      return event.clear.rows > 0 ? clearing(event.clear) : [thud(260, 60, 0.14), ...glass(8, 0, 70, 0.04)];
    case 'rise':
      return [thud(110, 200 + event.rows * 30, 0.4), { wave: 'noise', hz: 200, toHz: 600, ms: 220, gain: 0.22 }];
    case 'level':
      return run([3, 5, 6, 8], 90).map((voice) => ({ ...voice, delayMs: (voice.delayMs ?? 0) + 260 }));
    case 'fault':
      return [{ wave: 'square', hz: 196, toHz: 165, ms: 170, gain: 0.08, lowpassHz: 900 }];
    case 'set-up':
    case 'wipe':
      return [{ wave: 'noise', hz: 4000, toHz: 300, ms: 520, gain: 0.2, attackMs: 60 }];
    case 'over':
      return ending(event.ending, ours);
  }
}
