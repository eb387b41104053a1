import { expect, test } from 'vitest';
import { placesFor, pointsFor, turnAt } from '#core/match/family-cup.ts';

test('everyone plays once in a round, and each round is opened by the next person', () => {
  const turns = Array.from({ length: 9 }, (_, turn) => turnAt(turn, 3));
  expect(turns.map(({ round }) => round)).toEqual([0, 0, 0, 1, 1, 1, 2, 2, 2]);
  expect(turns.map(({ person }) => person)).toEqual([0, 1, 2, 1, 2, 0, 2, 0, 1]);
});

test('a round gives a point for playing and one for each person beaten, and equals share a place', () => {
  expect(pointsFor([500, Number.NEGATIVE_INFINITY, 500, -20])).toEqual([3, 1, 3, 2]);
  expect(placesFor([12, 7, 12, 9])).toEqual([1, 4, 1, 3]);
});
