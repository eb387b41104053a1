import * as v from 'valibot';
import { expect, test } from 'vitest';
import { gesture } from '#games/billiards/model/gesture.ts';
import { FIRST_DRAFT } from '#games/billiards/model/stroke.ts';
import { gameOf } from '#tests/core/games/billiards/positions.ts';

const view = gameOf('nine-ball');
const fresh = () => ({ draft: FIRST_DRAFT, mode: { kind: 'aiming' } });
const carried = { ball: 0, at: { x: -0.7, y: 0.1 }, lands: true };
const theirs = { draft: { ...FIRST_DRAFT, aim: { x: 0, y: 1 }, raise: 0.5 }, mode: { kind: 'dragging', carried } };
const sent = JSON.parse(JSON.stringify(gesture.read(theirs, view)));

test('a friend’s cue and ball in hand arrive as they left', () => {
  const model = fresh();
  gesture.show(model, v.parse(gesture.schema, sent), view);
  expect(model).toEqual({ draft: theirs.draft, mode: { kind: 'arranging', carried } });
});

test('one from an earlier turn, for a ball that is not there, or with no direction changes nothing', () => {
  const model = fresh();
  gesture.show(model, { ...sent, moves: -1 }, view);
  gesture.show(model, { ...sent, draft: { ...sent.draft, ball: 15 } }, view);
  expect(model).toEqual(fresh());
  expect(v.is(gesture.schema, { ...sent, draft: { ...sent.draft, aim: { x: 0, y: 0 } } })).toBe(false);
});
