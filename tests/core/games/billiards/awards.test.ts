import { expect, test } from 'vitest';
import { billiards } from '#core/games/billiards/game.ts';
import { awardsOf } from '#core/run/awards.ts';
import { before, gameOf, STUN, shoot } from './positions.ts';

function awardsFor(mode, options, ball, stroke = {}) {
  const game = gameOf(mode, { 0: before(3, 0.4), [ball]: before(3, 0.1) }, options);
  shoot(game, ball, { ...STUN, ...stroke });
  const finish = { mode, options, state: game.state, status: game.status };
  return awardsOf(billiards).flatMap(({ id, earned }) => (earned(finish) ? [id] : []));
}

test.each([
  ['nine-ball', { opponent: 3 }, 9, {}, ['first-win', 'nine-ball', 'rival.bunny', 'rival.teddy', 'rival.matryoshka']],
  ['eight-ball', { opponent: 1 }, 8, { pocket: 3 }, ['first-win', 'break-and-run', 'rival.bunny']],
  ['eight-ball', { opponent: 6 }, 8, { pocket: 2 }, []],
  ['nine-ball', { opponent: 6, handicap: 1 }, 9, {}, []],
  ['nine-ball', {}, 9, {}, []],
  ['challenges', { challenge: 'stop' }, 2, {}, ['first-lesson']],
])('%s with %o, ended by the %i and %o, earns %o', (mode, options, ball, stroke, awards) => {
  expect(awardsFor(mode, options, ball, stroke)).toEqual(awards);
});
