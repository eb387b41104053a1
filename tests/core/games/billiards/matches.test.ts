import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { billiards } from '#core/games/billiards/game.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { pathOf } from '#core/games/billiards/shot.ts';
import { ballsOn } from '#core/games/billiards/state.ts';
import { modeOf } from '#core/run/game.ts';
import { Simulation } from '#core/run/simulation.ts';
import { before, FOLLOW, gameOf, noticesOf, STUN, setBalls, shoot, strokeAt } from './positions.ts';

const FOOT_SPOT = { x: TABLES.pool.halfLength / 2, y: 0 };
const CUE = before(3, 0.4);
const HANGING = before(3, 0.1);
const AWAY = { 2: [-0.8, 0.2], 10: [-0.8, -0.2], 8: [-0.6, 0] };
const TAP = { power: 0.05 };

describe('8-ball', () => {
  const withSolids = (balls) => {
    const game = gameOf('eight-ball', balls);
    game.state.match.solids = 0;
    return game;
  };

  test('the rack has the 8 in the middle and one of each group in the back corners', () => {
    const { state } = gameOf('eight-ball');
    expect(state.balls[8].y).toBeCloseTo(0, 3);
    expect(state.balls[8].x - FOOT_SPOT.x).toBeCloseTo(0.099, 2);
    const corners = ballsOn(state).filter((number) => Math.abs(state.balls[number].y) > 0.11);
    expect(corners.map((number) => number < 8)).toEqual([true, false]);
  });

  test('the break is from behind the head string, and on free cloth', () => {
    const game = gameOf('eight-ball');
    const place = (x, y, ball = 0) => game.act({ type: 'place', ball, x, y });
    expect([place(-0.4, 0), place(-0.7, 0.49), place(-0.7, 0, 1), place(-0.7, 0.2)]).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  test.each([true, false])('after a weak break the opponent chooses: play %s', (play) => {
    const game = gameOf('eight-ball');
    shoot(game, [1, 0], { power: 0.3 });
    expect([game.state.question, game.state.match.seat]).toEqual(['weak-break', 1]);
    expect(game.act(strokeAt(game, [1, 0]))).toBe(false);
    game.act({ type: 'answer', play });
    expect(game.state.match).toMatchObject({ seat: 1, breaking: !play });
  });

  test('each player has a tally of their own, and a miss ends a run', () => {
    const game = withSolids();
    for (const ball of [1, 3]) {
      setBalls(game, { ...AWAY, 0: CUE, [ball]: HANGING });
      shoot(game, ball, STUN);
    }
    shoot(game, [0, 0], TAP);
    expect(game.state.tallies).toMatchObject([{ shots: 3, good: 2, fouls: 1, run: 0, longestRun: 2 }, { shots: 0 }]);
  });

  test('the 8 on the break is spotted, and the table stays open', () => {
    const game = gameOf('eight-ball', { ...AWAY, 0: CUE, 8: HANGING });
    game.state.match.breaking = true;
    shoot(game, 8, STUN);
    expect(game.state.balls[8]).toMatchObject({ ...FOOT_SPOT, on: true });
    expect(game.state.match).toMatchObject({ seat: 0, solids: null });
  });

  test.each([
    [1, 0],
    [9, 1],
  ])('potting the %i on an open table gives the solids to seat %i and keeps the turn', (ball, solids) => {
    const game = gameOf('eight-ball', { ...AWAY, 0: CUE, [ball]: HANGING });
    shoot(game, ball, STUN);
    expect(game.state.match).toMatchObject({ seat: 0, solids });
  });

  test.each([
    ['foul.scratch', { 1: HANGING }, 1, FOLLOW],
    ['foul.no-hit', {}, [0, 0], TAP],
    ['foul.wrong-ball.group', { 9: HANGING }, 9, STUN],
    ['foul.no-rail', { 1: before(3, 0.32) }, 1, TAP],
  ])('%s gives ball in hand, and potted balls stay down', (notice, balls, target, stroke) => {
    const game = withSolids({ ...AWAY, 0: CUE, ...balls });
    shoot(game, target, stroke);
    expect(noticesOf(game)).toEqual([notice]);
    expect([game.state.match.seat, game.state.inHand, game.state.balls[0].on]).toEqual([1, 'anywhere', true]);
    expect(game.state.tray).toHaveLength(stroke === TAP ? 0 : 1);
  });

  test.each([
    [1, 'anywhere'],
    [2, 'house'],
  ])('by rules %i, a scratch on the break gives the ball in hand: %s', (rules, inHand) => {
    const game = gameOf('eight-ball', { ...AWAY, 0: CUE, 1: HANGING }, {}, rules);
    game.state.match.breaking = true;
    shoot(game, 1, FOLLOW);
    expect([game.state.inHand, game.state.match.seat]).toEqual([inHand, 1]);
  });

  test.each([
    ['directly', [-0.8, 0], ['foul.in-house']],
    ['off the foot rail', [1, 0], []],
  ])('from behind the head string, a ball inside it is hit %s', (_name, towards, notices) => {
    const game = gameOf('eight-ball', { 0: [-0.6, 0], 2: [-0.8, 0], 8: [0, 0.3] });
    game.state.inHand = 'house';
    shoot(game, towards, { power: 0.6 });
    expect(noticesOf(game)).toEqual(notices);
  });

  test('a handicap takes balls of its group off once the groups are known', () => {
    const game = gameOf('eight-ball', { ...AWAY, 0: CUE, 1: HANGING, 11: [0, 0], 12: [0, -0.2] }, { handicap: -2 });
    shoot(game, 1, STUN);
    expect(game.state.tray).toEqual([1, 10, 11]);
  });

  test('hitting the 8 first is a foul on an open table', () => {
    const game = gameOf('eight-ball', { ...AWAY, 0: [-0.3, 0] });
    shoot(game, 8);
    expect(noticesOf(game)).toEqual(['foul.wrong-ball.open']);
  });

  test('a legal hit on the 8 is no foul', () => {
    const game = withSolids({ 0: [0, 0], 8: [0.5, 0.02], 10: AWAY[10] });
    expect(game.act(strokeAt(game, [1, 0]))).toBe(false);
    shoot(game, [1, 0], { pocket: 3, power: 0.3 });
    expect([noticesOf(game), game.state.inHand, game.state.match.seat]).toEqual([[], null, 1]);
  });

  test.each([
    ['eight-potted', 0, {}, { ...STUN, pocket: 3 }],
    ['eight-elsewhere', 1, {}, { ...STUN, pocket: 2 }],
    ['eight-foul', 1, {}, { ...FOLLOW, pocket: 3 }],
    ['eight-early', 1, { 1: before(3, 0.2) }, STUN],
  ])('%s makes seat %i the winner', (ending, winner, balls, stroke) => {
    const game = withSolids({ 0: CUE, 8: HANGING, 10: AWAY[10], ...balls });
    shoot(game, 8, stroke);
    expect(game.status).toMatchObject({ phase: 'over', ending, winner });
  });

  test('a scratch that leaves the 8 up loses only the turn', () => {
    const game = withSolids({ 0: CUE, 8: AWAY[8], 10: AWAY[10] });
    shoot(game, HANGING, { pocket: 0 });
    expect([game.status.phase, game.state.inHand]).toEqual(['waiting', 'anywhere']);
  });
});

describe('9-ball', () => {
  test('the rack is a diamond with the 1 in front and the 9 in the middle', () => {
    const { state } = gameOf('nine-ball');
    expect(ballsOn(state)).toHaveLength(10);
    expect(state.balls[1].x).toBeCloseTo(FOOT_SPOT.x, 3);
    expect([state.balls[9].x - state.balls[1].x, state.balls[9].y]).toEqual([
      expect.closeTo(0.099, 2),
      expect.closeTo(0, 3),
    ]);
  });

  test('a weak break is a foul', () => {
    const game = gameOf('nine-ball');
    shoot(game, 1, { power: 0.25 });
    expect([noticesOf(game), game.state.inHand]).toEqual([['foul.weak-break'], 'anywhere']);
  });

  test('a combination on the 9 wins', () => {
    const game = gameOf('nine-ball', { 0: CUE, 1: before(3, 0.2), 9: HANGING });
    shoot(game, 1, STUN);
    expect(game.status).toMatchObject({ ending: 'nine-potted', winner: 0 });
  });

  test.each([
    ['foul.scratch', {}, FOLLOW],
    ['foul.wrong-ball.lowest', { 2: AWAY[2] }, STUN],
  ])('the 9 potted with %s is spotted, and play goes on', (notice, balls, stroke) => {
    const game = gameOf('nine-ball', { 0: CUE, 9: HANGING, ...balls });
    shoot(game, 9, stroke);
    expect(noticesOf(game)).toEqual([notice, 'spotted']);
    expect(game.state.balls[9]).toMatchObject({ ...FOOT_SPOT, on: true });
    expect(game.act(strokeAt(game, [1, 0]))).toBe(true);
  });

  test.each([
    [true, 1],
    [false, 0],
  ])('a push-out follows only the break; answering %s leaves seat %i to shoot', (play, seat) => {
    const game = gameOf('nine-ball', { 0: CUE, 1: HANGING, 9: AWAY[2] });
    const pushOut = { ...TAP, pushOut: true };
    expect(game.act(strokeAt(game, [0, 0], pushOut))).toBe(false);
    game.state.match.breaking = true;
    shoot(game, 1, STUN);
    shoot(game, [0, 0], pushOut);
    expect([game.state.tallies[0].fouls, game.state.question]).toEqual([0, 'push-out']);
    game.act({ type: 'answer', play });
    expect(game.state.match).toMatchObject({ seat, mayPushOut: false });
  });

  test.each([
    [1, 'handicap-potted'],
    [-1, undefined],
  ])('with a handicap of %i, the 8 potted by the first seat ends: %s', (handicap, ending) => {
    const game = gameOf('nine-ball', { 0: CUE, 8: HANGING, 9: AWAY[2] }, { handicap });
    shoot(game, 8, STUN);
    expect(game.status.ending).toBe(ending);
  });

  test('three fouls in a row lose, with a warning after the second', () => {
    const game = gameOf('nine-ball', { 0: [0, 0], 9: AWAY[2] });
    const warned = [0, 1, 2, 3, 4].map(() => {
      shoot(game, [1, 0], TAP);
      return noticesOf(game).includes('two-fouls');
    });
    expect(warned).toEqual([false, false, true, true, false]);
    expect(game.status).toMatchObject({ ending: 'three-fouls', winner: 1 });
  });
});

describe('pyramid', () => {
  const out = (metres) => before(3, metres, 'pyramid');

  test('only the coloured ball breaks, and a weak break is a foul', () => {
    const game = gameOf('pyramid');
    expect(game.act(strokeAt(game, [0, 0], { ball: 3 }))).toBe(false);
    shoot(game, [1, 0], { power: 0.34 });
    expect(noticesOf(game)).toEqual(['foul.weak-pyramid-break']);
  });

  test('a firm break is legal', () => {
    const game = gameOf('pyramid');
    shoot(game, [1, 0], { power: 0.9 });
    expect(game.state.tallies[0].fouls).toBe(0);
  });

  test('any ball may be struck, a ball going in off another scores too, and eight points win', () => {
    const game = gameOf('pyramid', { 5: out(0.4), 0: out(0.1), 1: [-1, 0] });
    game.state.match.points = [6, 7];
    shoot(game, 0, { ...FOLLOW, ball: 5 });
    expect(game.state.tray).toEqual([0, 5]);
    expect(game.status).toMatchObject({ ending: 'eight-points', winner: 0 });
  });

  test('a ball potted on a foul is spotted, and the opponent takes a ball for a point', () => {
    const game = gameOf('pyramid', { 5: out(0.4), 1: [0.89, 0], 2: [-1, 0] });
    shoot(game, out(0), { ball: 5 });
    expect(game.state.balls[5]).toMatchObject({ on: true, x: expect.closeTo(0.89 + 0.068, 2), y: 0 });
    expect(game.act({ type: 'take', ball: 7 })).toBe(false);
    expect(game.act({ type: 'take', ball: 2 })).toBe(true);
    expect(game.state.match).toMatchObject({ seat: 1, points: [0, 1] });
    expect([game.state.inHand, game.act({ type: 'take', ball: 1 })]).toEqual([null, false]);
  });

  test.each([
    ['one rail', [1.2, 0], [1.5, 0], 0.25, ['foul.idle-shot']],
    ['the centre line alone', [-0.4, 0], [-0.1, 0], 0.25, ['foul.idle-shot']],
    ['two rails', [1, 0], [1, 0.3], 0.5, []],
    ['the centre line and a rail', [-0.4, 0], [-0.1, 0], 0.42, []],
  ])('a ball that reaches %s', (_name, striker, object, power, notices) => {
    const game = gameOf('pyramid');
    setBalls(game, { 0: striker, 1: object });
    shoot(game, [object[0] + 0.004, object[1] + 0.004], { power, tip: { x: 0, y: -0.3 } });
    expect([noticesOf(game), game.state.match.seat]).toEqual([notices, 1]);
  });
});

describe('pyramid’s safety rule', () => {
  const judged = (balls, towards, stroke, rules) => {
    const game = gameOf('pyramid', balls, {}, rules);
    shoot(game, towards, stroke);
    const { hits } = pathOf(game.state.shot);
    const rails = hits.filter(({ kind }) => kind === 'cushion').map(({ ball, other }) => [ball, other]);
    return { rails, notices: noticesOf(game) };
  };

  test('two balls that each touch a rail of their own are not enough', () => {
    const { rails, notices } = judged({ 0: [1.2, 0.5], 1: [1.5, 0.7] }, [1.5, 0.74], { power: 0.29 });
    expect([rails.toSorted(), notices]).toEqual([
      [
        [0, 2],
        [1, 1],
      ],
      ['foul.idle-shot'],
    ]);
  });

  test.each([
    [1, ['foul.idle-shot']],
    [2, []],
  ])('by rules %i, a ball that crosses the centre and drives another to a rail', (rules, notices) => {
    const balls = { 0: [-0.4, 0], 1: [-0.2, 0], 2: [1.62, 0] };
    expect(judged(balls, 1, { power: 0.42, tip: { x: 0, y: -0.3 } }, rules)).toEqual({ rails: [[2, 1]], notices });
  });
});

describe.each([
  ['moscow', 'house'],
  ['neva', 'anywhere'],
])('%s', (mode, inHand) => {
  const out = (metres) => before(4, metres, 'pyramid');
  const BOTH_DROP = { 0: out(0.4), 1: out(0.1), 2: [1, 0], 3: [-1.2, 0] };

  test('only the coloured ball is struck; after an in-off a ball is taken for it, and it is in hand', () => {
    const game = gameOf(mode, BOTH_DROP);
    expect(game.act(strokeAt(game, [0, 0], { ball: 2 }))).toBe(false);
    shoot(game, 1, FOLLOW);
    expect(game.state).toMatchObject({ question: 'in-off', inHand, match: { seat: 0, points: [1, 0] } });
    expect([0, 3].map((ball) => game.act({ type: 'take', ball }))).toEqual([false, true]);
    expect(game.state).toMatchObject({ tray: [1, 3], inHand, match: { points: [2, 0] } });
  });

  test('the eighth point by an in-off wins at once', () => {
    const game = gameOf(mode, BOTH_DROP);
    game.state.match.points = [6, 0];
    shoot(game, 1, FOLLOW);
    expect([game.status.winner, game.state.match.points]).toEqual([0, [8, 0]]);
  });

  test('a cue ball that drops on a foul is in the opponent’s hand', () => {
    const game = gameOf(mode, { 0: out(0.4), 2: [1, 0] });
    shoot(game, out(0));
    expect(game.state).toMatchObject({ question: 'penalty', inHand, tray: [], match: { seat: 1 } });
  });

  test('from hand, an in-off is a foul only in the dynamic game', () => {
    const game = gameOf(mode, BOTH_DROP);
    game.state.inHand = inHand;
    shoot(game, 1, FOLLOW);
    expect(noticesOf(game)).toEqual([mode === 'neva' ? 'foul.in-off-from-hand' : 'in-off']);
  });
});

test('in Moscow pyramid, with every ball in the house, the cue ball is played from the other end', () => {
  const game = gameOf('moscow', {
    0: before(4, 0.4, 'pyramid'),
    1: before(4, 0.1, 'pyramid'),
    2: [1, 0],
    3: [-1.2, 0],
  });
  shoot(game, 1, FOLLOW);
  game.act({ type: 'take', ball: 2 });
  expect([-1, 1.2].map((x) => game.act({ type: 'place', ball: 0, x, y: 0.3 }))).toEqual([false, true]);
});

test('options seat the computer, alternate the break and give a start; those of 0.1.0 still seat two people', () => {
  const { seats, alternate, forTwoPeople, options, defaults } = modeOf(billiards, 'pyramid');
  const started = (chosen) => new Simulation(billiards, { mode: 'pyramid', options: chosen, seed: 1 }).state.match;
  expect([v.parse(options, {}), defaults, forTwoPeople(defaults, {})].map((each) => seats(each)[1].kind)).toEqual([
    'second',
    'computer',
    'second',
  ]);
  expect([defaults, alternate(defaults), alternate(alternate(defaults))].map((each) => started(each).seat)).toEqual([
    0, 1, 0,
  ]);
  expect(started({ handicap: -2 }).points).toEqual([0, 2]);
});

test('the player at the table concedes', () => {
  const game = gameOf('pyramid');
  game.act({ type: 'give-up' });
  expect(game.status).toMatchObject({ ending: 'conceded', winner: 1 });
});

test('a shot is the input of the seat at the table, and a seat concedes for itself even out of turn', () => {
  const game = gameOf('pyramid');
  const stroke = strokeAt(game, [1, 0]);
  expect(billiards.seatOf(game.state, stroke)).toBe(0);
  game.act(stroke);
  const conceding = billiards.giveUp(game.state, 1);
  expect([stroke, conceding].map((input) => billiards.seatOf(game.state, input))).toEqual([undefined, 1]);
  game.act(conceding);
  expect(game.status).toMatchObject({ ending: 'conceded', winner: 0 });
});
