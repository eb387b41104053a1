import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { notesOfBar } from '#audio/score.ts';
import { games } from '#core/games/registry.ts';

test('a bar is divided among its words, and a dash holds a note', () => {
  const theme = { barMs: 2000, parts: [{ instrument: 'pad', gain: 1, pan: 0, bars: ['A4 - . C#5+Bb3'] }] };
  const notes = notesOfBar(theme, 5).map(({ atMs, voices }) => [
    atMs,
    voices.map(({ hz, ms }) => [Math.round(hz), ms]),
  ]);
  expect(notes).toEqual([
    [0, [[440, 3000]]],
    [
      1500,
      [
        [554, 1500],
        [233, 1500],
      ],
    ],
  ]);
});

test('a stage has its own pace, key and parts, and excitement adds more', () => {
  const part = (note, more) => ({ instrument: 'pad', gain: 1, pan: 0, bars: [`. ${note}`], ...more });
  const theme = {
    barMs: 2000,
    stages: [
      { barMs: 2000, semitones: 0 },
      { barMs: 1000, semitones: 12 },
    ],
    parts: [part('A2'), part('A3', { stages: [1] }), part('A4', { excited: true })],
  };
  const heard = (stage, excited) =>
    notesOfBar(theme, 0, { stage, excited }).map(({ atMs, voices }) => [atMs, voices[0].hz]);
  expect(heard(0, false)).toEqual([[1000, 110]]);
  expect(heard(1, true)).toEqual([
    [500, 220],
    [500, 440],
    [500, 880],
  ]);
});

test.each(['launcher', ...games.map(({ id }) => id)])(
  'the %s theme has notes in every bar, and its parts loop together',
  (name) => {
    const theme = JSON.parse(readFileSync(`assets/music/${name}.json`, 'utf8'));
    const length = Math.max(...theme.parts.map(({ bars }) => bars.length));
    for (const { bars } of theme.parts) expect(length % bars.length).toBe(0);
    for (let bar = 0; bar < length; bar++) expect(notesOfBar(theme, bar).length).toBeGreaterThan(0);
  },
);
