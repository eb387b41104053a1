import { expect, test } from 'vitest';
import { dailySeed } from '#core/daily.ts';
import { addDays, addMonths, dayOf, streakOf, weeksAround } from '#screens/daily/days.ts';

test('days follow the local calendar across months, years and leap days', () => {
  expect(dayOf(new Date(2026, 11, 31, 23, 59))).toBe('2026-12-31');
  expect([addDays('2026-12-31', 1), addDays('2028-03-01', -1), addMonths('2026-03-31', -1)]).toEqual([
    '2027-01-01',
    '2028-02-29',
    '2026-02-01',
  ]);
  expect([weeksAround('2026-11-15').at(0), weeksAround('2026-11-15').at(-1)]).toEqual(['2026-10-26', '2026-12-06']);
});

test('a streak survives until a whole day is missed', () => {
  const played = new Set(['2026-12-27', '2026-12-29', '2026-12-30', '2026-12-31']);
  expect(['2026-12-31', '2027-01-01', '2027-01-02'].map((today) => streakOf(played, today))).toEqual([3, 3, 0]);
});

test('a day’s seed is the FNV-1a hash of the game and the day, so that every release agrees on it', () => {
  const fnv = (text) =>
    [...Buffer.from(text)].reduce((hash, byte) => ((hash ^ BigInt(byte)) * 16777619n) % 2n ** 32n, 2166136261n);
  expect(dailySeed('lines', '2027-01-01')).toBe(Number(fnv('lines 2027-01-01')));
});
