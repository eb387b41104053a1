import { at } from '#core/at.ts';
import type { Voice } from './voice.ts';

/** Voices for a note of this pitch and length. An envelope is inaudible for its last half, so lengths are generous. */
const INSTRUMENTS = {
  keys: (hz, ms) => [
    { wave: 'sine', hz, ms: 900 + ms * 2, gain: 0.2, attackMs: 6 },
    { wave: 'sine', hz: hz * 2, ms: 500 + ms, gain: 0.05, attackMs: 4 },
  ],
  bell: (hz, ms) => [
    { wave: 'sine', hz, ms: 1400 + ms * 2, gain: 0.22 },
    { wave: 'sine', hz: hz * 4, ms: 350, gain: 0.035 },
  ],
  wood: (hz) => [
    { wave: 'sine', hz, ms: 800, gain: 0.28 },
    { wave: 'sine', hz: hz * 3.9, ms: 110, gain: 0.06 },
  ],
  pluck: (hz, ms) => [{ wave: 'triangle', hz, ms: 600 + ms * 1.5, gain: 0.24, lowpassHz: 2200 }],
  reed: (hz, ms) => [{ wave: 'square', hz, ms: 250 + ms * 2.6, gain: 0.09, attackMs: 14, lowpassHz: 1900 }],
  pad: (hz, ms) => [{ wave: 'sawtooth', hz, ms: ms * 3, gain: 0.04, attackMs: ms / 3, lowpassHz: 850 }],
  bass: (hz, ms) => [{ wave: 'triangle', hz, ms: 400 + ms * 2, gain: 0.42, attackMs: 8, lowpassHz: 600 }],
  drive: (hz, ms) => [{ wave: 'sawtooth', hz, ms: 120 + ms * 1.8, gain: 0.24, attackMs: 4, lowpassHz: 520 }],
  kick: (hz) => [{ wave: 'sine', hz: hz * 2, toHz: hz / 2, ms: 260, gain: 0.55 }],
  snare: (hz) => [{ wave: 'noise', hz, ms: 260, gain: 0.22, q: 0.7 }],
  brush: (hz) => [{ wave: 'noise', hz, ms: 110, gain: 0.1, attackMs: 6 }],
} satisfies Record<string, (hz: number, ms: number) => Voice[]>;

/**
 * A bar is divided evenly among its words: a note such as `F#4`, a chord such as `C4+E4`, `-` to hold the last and
 * `.` to rest. A part shorter than the theme repeats.
 */
export interface Theme {
  barMs: number;
  /** For music that moves on with the game: each stage's own pace, and how far its key is from the written one. */
  stages?: { barMs: number; semitones: number }[];
  /** A part plays in the `stages` that it names, or else in all; an `excited` one only while the game is. */
  parts: { instrument: string; gain: number; pan: number; bars: string[]; stages?: number[]; excited?: boolean }[];
}

/** What a game tells its music. */
export interface Mood {
  stage: number;
  excited: boolean;
}

export const CALM: Mood = { stage: 0, excited: false };

export function stageOfTheme({ barMs, stages }: Pick<Theme, 'barMs' | 'stages'>, stage: number) {
  return stages?.[stage] ?? { barMs, semitones: 0 };
}

export interface Note {
  /** From the start of its bar. */
  atMs: number;
  voices: Voice[];
  gain: number;
  pan: number;
}

function pitchOf(name: string): number {
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (octave === undefined) throw new Error(`${name} is not a note`);
  const semitone = 'C D EF G A B'.indexOf(letter) + ({ '#': 1, b: -1 }[accidental] ?? 0) + 12 * Number(octave);
  return 440 * 2 ** ((semitone - 57) / 12);
}

export function notesOfBar(theme: Theme, bar: number, mood = CALM): Note[] {
  const { barMs, semitones } = stageOfTheme(theme, mood.stage);
  const parts = theme.parts.filter(
    ({ stages, excited }) => (stages?.includes(mood.stage) ?? true) && (mood.excited || !excited),
  );
  return parts.flatMap(({ instrument, gain, pan, bars }) => {
    const words = at(bars, bar % bars.length).split(' ');
    const stepMs = barMs / words.length;
    const sound = INSTRUMENTS[instrument as keyof typeof INSTRUMENTS];
    return words.flatMap((word, step) => {
      if (word === '-' || word === '.') return [];
      const held = [...words.slice(step + 1), '.'].findIndex((next) => next !== '-');
      const voices = word
        .split('+')
        .flatMap((name): Voice[] => sound(pitchOf(name) * 2 ** (semitones / 12), (1 + held) * stepMs));
      return { atMs: step * stepMs, voices, gain, pan };
    });
  });
}
