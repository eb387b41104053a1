import { expect, test } from 'vitest';
import { PAD_BUTTONS } from '#input/actions.ts';
import { DoubledPads } from '#input/doubled-pads.ts';
import { familyOf } from '#input/labels.ts';
import { guessedLayout, readThrough } from '#input/pad-layout.ts';
import { PressWatcher } from '#input/pad-learning.ts';

const HAT_REST = 9 / 7;
const REST = [0, 0, -1, 0, 0, -1, HAT_REST];
const raw = (axes = {}, button = -1) => ({
  axes: Object.assign([...REST], axes),
  buttons: Array.from({ length: 12 }, (_, index) => ({ pressed: index === button, value: Number(index === button) })),
});
const pressedOn = (layout, pad) => PAD_BUTTONS.filter((_, index) => readThrough(layout, pad).buttons[index].pressed);

function learn(...moves) {
  const watcher = new PressWatcher(raw());
  for (const pad of moves) expect(watcher.see(pad)).toBeUndefined();
  return watcher.see(raw());
}

test.each([raw(), raw({ 0: -1, 1: 1 })])('a pad of unknown layout does nothing at rest', (pad) => {
  const layout = guessedLayout(pad);
  expect(readThrough(layout, pad).axes).toEqual([0, 0, 0, 0]);
  expect(pressedOn(layout, pad)).toEqual([]);
});

test('a trigger that rests at -1 is learnt, and read from 0 to 1', () => {
  const layout = { RT: learn(raw({ 5: -0.8 }), raw({ 5: 0 }), raw({ 5: 1 })) };
  const pull = (value) => readThrough(layout, raw({ 5: value })).buttons[PAD_BUTTONS.indexOf('RT')].value;
  expect([-1, 0, 1].map(pull)).toEqual([0, 0.5, 1]);
});

test('a hat is learnt, and its diagonals press two ways', () => {
  const ways = { Up: -1, Right: -3 / 7, Down: 1 / 7, Left: 5 / 7 };
  const layout = Object.fromEntries(Object.entries(ways).map(([way, value]) => [way, learn(raw({ 6: value }))]));
  const at = (value) => pressedOn(layout, raw({ 6: value }));
  for (const [way, value] of Object.entries(ways)) expect(at(value)).toEqual([way]);
  expect([at(1), at(-1 / 7), at(HAT_REST), at(23 / 7)]).toEqual([['Up', 'Left'], ['Down', 'Right'], [], []]);
});

test('a D-pad on two axes, an upside-down stick, and a stick that tilts as it is pressed in', () => {
  const layout = {
    Left: learn(raw({ 3: -1 })),
    Right: learn(raw({ 3: 1 })),
    StickDown: learn(raw({ 1: -0.7 })),
    LS: learn(raw({ 0: 0.6 }), raw({ 0: 0.6 }, 9)),
  };
  expect([pressedOn(layout, raw({ 3: -1 })), pressedOn(layout, raw({}, 9))]).toEqual([['Left'], ['LS']]);
  expect(readThrough(layout, raw({ 1: 0.5 })).axes[1]).toBe(-0.5);
});

test('a pad seen twice acts once for each press, whichever of the two is first, until one of them acts alone', () => {
  const pads = new DoubledPads();
  const acts = (pad, timeMs) => !pads.isEcho({ pad, button: 'A', timeMs }) && !pads.isDouble(pad);
  for (let press = 0; press < 12; press++) {
    const [first, second] = press % 3 === 0 ? [1, 0] : [0, 1];
    expect([acts(first, press * 100), acts(second, press * 100 + 8)].filter(Boolean), `press ${press}`).toHaveLength(1);
  }
  expect([pads.isDouble(0), pads.isDouble(1)]).toEqual([false, true]);
  acts(1, 5000);
  expect(acts(1, 6000)).toBe(true);
});

test('two people who press the same buttons at nearly the same time stay two', () => {
  const pads = new DoubledPads();
  for (let press = 0; press < 20; press++) {
    pads.isEcho({ pad: 0, button: 'Up', timeMs: press * 400 });
    pads.isEcho({ pad: 1, button: 'Up', timeMs: press * 400 + (press % 3 === 0 ? 60 : 10) });
    expect(pads.isDouble(1)).toBe(false);
  }
});

test.each([
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'playstation'],
  ['054c-0ce6-Wireless Controller', 'playstation'],
  ['Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', 'nintendo'],
  ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', 'xbox'],
  ['USB Gamepad (Vendor: 0079 Product: 054c)', 'xbox'],
])('%s is of the %s family', (id, family) => {
  expect(familyOf(id)).toBe(family);
});
