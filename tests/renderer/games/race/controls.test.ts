import { expect, test } from 'vitest';
import { RaceControls } from '#games/race/input/controls.ts';
import { onTrack, road } from '#tests/core/games/race/road.ts';

const [LEFT, RIGHT] = [1, 2];

/** The controls on a real run, with a frame on every tick. The pointer's place is given in lanes. */
function cockpit(things = []) {
  const { run, state } = road(things);
  const inputs: [tick: number, input: string][] = [];
  const act = (input) => run.act(input) && inputs.push([run.tick, input]) > 0;
  const model = { viewpoint: 'above', panes: [{ above: { width: 4, scale: 0.1 } }], resolution: 1, offersMouse: false };
  const play = Object.assign(Object.create(run), { act, localSeats: [0], pause() {} });
  const controls = new RaceControls(play, model as never, () => {});
  let rails = 0;
  run.onEvent = (event) => {
    if (event.type === 'rail') rails++;
    controls.onEvent(event);
  };
  const point = (x: number, buttons = 0, kind = 'move') => controls.onPointer({ kind, x, buttons } as never);
  const wait = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) {
      run.advanceTo(run.tick + 1);
      controls.update();
    }
  };
  return { controls, model, state, inputs, point, wait, rails: () => rails };
}

test('a mouse does nothing until it is clicked, and offers itself only to a player who has used no key', () => {
  const { controls, model, inputs, point, wait } = cockpit();
  controls.onAction('pause', true);
  point(0);
  wait(60);
  expect([inputs, model.offersMouse]).toEqual([[], true]);
  controls.onAction('gas', true);
  point(4);
  wait(60);
  expect([inputs, model.offersMouse]).toEqual([[[60, 'gas']], false]);
});

test('the car follows the pointer a lane at a time, ten times a second at most, and never into the rail', () => {
  const { state, inputs, point, wait, rails } = cockpit();
  point(-9, LEFT);
  wait(100);
  point(9, LEFT);
  wait(200);
  expect(inputs.join(' ')).toBe('0,gas 0,left 12,left 100,right 112,right 124,right 136,right');
  expect([state.x, rails()]).toEqual([4, 0]);
});

test('a pointer that trembles on a dividing line changes no lane', () => {
  const { state, point, wait } = cockpit();
  point(2, LEFT);
  for (const across of [2.45, 2.55, 1.45]) {
    point(across);
    wait(30);
    expect(state.lane).toBe(2);
  }
});

test('the later of two buttons wins, and a key that is held goes on when they are up', () => {
  const { controls, state, point } = cockpit();
  const pedalWith = (buttons: number, kind?: string) => {
    point(2, buttons, kind);
    return state.pedal;
  };
  const pedals = [LEFT, LEFT | RIGHT, LEFT | RIGHT, LEFT, 0, RIGHT, LEFT | RIGHT].map((buttons) => pedalWith(buttons));
  expect(pedals).toEqual(['gas', 'brake', 'brake', 'gas', 'coast', 'brake', 'gas']);
  expect(pedalWith(0, 'leave')).toBe('coast');
  controls.onAction('gas', true);
  expect([pedalWith(RIGHT), pedalWith(0)]).toEqual(['brake', 'gas']);
});

test('a key takes control back until the next click, and so does a pause', () => {
  const { controls, state, point, wait } = cockpit();
  point(2, LEFT);
  controls.onAction('left', true);
  point(4, LEFT);
  point(4);
  wait(60);
  expect([state.lane, state.pedal]).toEqual([1, 'coast']);
  point(3, LEFT);
  wait(60);
  expect(state.lane).toBe(3);
  controls.suspend();
  point(0);
  wait(60);
  expect(state.lane).toBe(3);
});

test('a narrowing throws a pointed car back once, as it does any car, and the lane is taken again after it', () => {
  const { state, point, wait, rails } = cockpit([{ kind: 'narrowing', at: 20, length: 100, x: 0 }]);
  point(0, LEFT);
  wait(300);
  expect([rails(), state.lane]).toEqual([1, 1]);
  wait(300);
  expect([rails(), state.lane]).toEqual([1, 0]);
});

test.each([
  [[0, 1], 'gas-1 gas-2 brake-2', ['gas', 'brake']],
  [[1], 'gas', ['coast', 'gas']],
])('with local seats %j, each set of keys drives its own car', (localSeats, keys, pedals) => {
  const { run, cup } = onTrack({ class: 'medium', secondCar: 'bison' });
  const play = { state: cup, localSeats, act: (input) => run.act(input) };
  const controls = new RaceControls(play as never, {} as never, () => {});
  for (const key of keys.split(' ')) controls.onAction(key, true);
  expect(cup.racers.slice(0, 2).map(({ pedal }) => pedal)).toEqual(pedals);
});
