import type { TrackId, Tuning } from '../stages.ts';

export const CUPS = {
  acorn: ['open-road', 'lamp-light', 'salt-flats', 'first-snow'],
  comet: ['rush-hour', 'night-shift', 'dune-sea', 'black-ice'],
  crown: ['bottleneck', 'last-tram', 'red-canyon', 'high-pass'],
} as const satisfies Record<string, readonly TrackId[]>;
export type CupId = keyof typeof CUPS;
export const CUP_IDS = Object.keys(CUPS) as CupId[];

export const CLASS_IDS = ['easy', 'medium', 'hard'] as const;
export type ClassId = (typeof CLASS_IDS)[number];

export interface RaceClass {
  tuning: Tuning;
  /** A person's car speeds up by itself, cannot be braked to a halt, and is waited for however late it is. */
  automatic: boolean;
  /** The share of the player's top speed that a rival drives at. */
  effort: number;
  /** What a rival takes off that share when it is far ahead of every person. */
  mercy: number;
  /** How often a rival stops watching the road, and for how long. */
  lapsesPerMinute: number;
  lapseTicks: number;
  /** How readily a rival blocks and boosts, from 0 to 1. */
  aggression: number;
}

export type Classes = Record<ClassId, RaceClass>;

/** Version 1 of the rules. */
export const CLASSES: Classes = {
  easy: {
    tuning: { pace: 0.78, extraSlackSeconds: 0.4, pieceShare: 0.5, thirst: 0, fragility: 0 },
    automatic: true,
    effort: 0.9,
    mercy: 0.05,
    lapsesPerMinute: 4,
    lapseTicks: 260,
    aggression: 0.1,
  },
  medium: {
    tuning: { pace: 0.9, extraSlackSeconds: 0.22, pieceShare: 0.55, thirst: 0.5, fragility: 0.45 },
    automatic: false,
    effort: 0.93,
    mercy: 0.04,
    lapsesPerMinute: 3,
    lapseTicks: 210,
    aggression: 0.5,
  },
  hard: {
    tuning: { pace: 1, extraSlackSeconds: 0.08, pieceShare: 0.7, thirst: 0.6, fragility: 0.8 },
    automatic: false,
    effort: 0.955,
    mercy: 0,
    lapsesPerMinute: 2,
    lapseTicks: 180,
    aggression: 1,
  },
};
