import { expect, test } from 'vitest';
import { followedAdvice } from '#games/billiards/model/model.ts';
import { draftOf } from '#games/billiards/model/stroke.ts';

const advice = { stroke: { ball: 0, aim: { x: 1, y: 0 }, power: 0.4, tip: { x: 0, y: 0.2 } } };

test.each([
  [{}, advice],
  [{ power: 0.1 }, advice],
  [{ aim: { x: 0, y: 1 } }, null],
  [{ tip: { x: 0.3, y: 0.2 } }, null],
  [{ raise: 0.5 }, null],
])('the coach’s promise is shown only for the stroke that it was made for: %j', (change, shown) => {
  expect(followedAdvice({ advice, draft: { ...draftOf(advice.stroke), ...change } })).toBe(shown);
});
