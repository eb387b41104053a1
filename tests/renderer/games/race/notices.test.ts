import { expect, test } from 'vitest';
import { noticeFor } from '#games/race/model/notices.ts';
import { mapOf } from '#games/race/model/road-map.ts';
import { language } from '#i18n/language.ts';
import { road } from '#tests/core/games/race/road.ts';

language.value = 'en';

test.each([
  [
    'a repair is announced from its start until the car has pulled away',
    [{ at: 5 }],
    'Repairing…',
    'Repaired. Drive on!',
  ],
  ['a car that was never damaged is told of no repair', [], undefined, undefined],
])('%s', (_, obstacles, during, after) => {
  const { run, state, wait } = road([...obstacles, { kind: 'bay', at: 10, length: 44 }]);
  const notice = () => noticeFor(state, state, mapOf(state.course))?.text;
  wait(2);
  run.act('brake');
  wait(0.5);
  expect([state.ground, notice()]).toEqual(['bay', during]);
  wait(2);
  expect(notice()).toBe(after);
  run.act('gas');
  wait(1);
  expect(notice()).toBeUndefined();
});
