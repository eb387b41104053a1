import { expect, test } from 'vitest';
import { entries } from '#games/registry.ts';
import { actionsOf, leftUnbound, rebind, rivalsFor } from '#input/action-sets.ts';

function conflicts(entry, rebound) {
  const actions = actionsOf(entry, rebound);
  return actions.flatMap((action) =>
    ['keys', 'buttons'].flatMap((kind) =>
      action[kind].flatMap((value) =>
        rivalsFor(entry, actions, action, kind, value).map(({ id }) => `${value}: ${action.id}, ${id}`),
      ),
    ),
  );
}

test.each(entries)('no two actions of $game.id share a key or button by default', (entry) => {
  expect(conflicts(entry, {})).toEqual([]);
});

test.each(entries)('taking a key that is in use in $game.id is caught, and a swap leaves no conflict', (entry) => {
  const [first] = actionsOf(entry, {});
  expect(rivalsFor(entry, actionsOf(entry, {}), first, 'keys', 'Escape').map(({ id }) => id)).toEqual(['menu']);

  const swapped = rebind(entry, {}, first, { kind: 'keys', slot: 0, value: 'Escape' });
  expect(swapped[first.id].keys).toEqual(['Escape', ...first.keys.slice(1)]);
  expect(swapped.menu.keys).not.toContain('Escape');
  expect(conflicts(entry, swapped)).toEqual([]);
});

const tetris = entries.find(({ game }) => game.id === 'tetris');
const actionCalled = (id) => actionsOf(tetris, {}).find((action) => action.id === id);

test('keys of modes that never meet are no conflict', () => {
  const rivals = (id, key) =>
    rivalsFor(tetris, actionsOf(tetris, {}), actionCalled(id), 'keys', key).map((each) => each.id);
  expect([rivals('hold-1', 'KeyR'), rivals('hold', 'KeyR'), rivals('hold-1', 'Escape')]).toEqual([
    [],
    ['retry', 'restart'],
    ['menu'],
  ]);
});

test('a key that the player chose is not shared with an action that came in a later release', () => {
  const stored = { left: { keys: ['KeyA'], buttons: ['LT'] } };
  expect(conflicts(tetris, stored)).toEqual([]);
  const bound = (id) => actionsOf(tetris, stored).find((action) => action.id === id);
  expect([bound('left'), bound('flip'), bound('left-1')]).toMatchObject([
    stored.left,
    { keys: [], buttons: [] },
    { keys: ['KeyA'] },
  ]);
});

test('moving a key into an empty slot names whoever is left with none', () => {
  const bereft = (slot, value) => {
    const after = rebind(tetris, {}, actionCalled('drop'), { kind: 'keys', slot, value });
    return leftUnbound(tetris, {}, after, 'keys').map(({ id }) => id);
  };
  expect([bereft(1, 'KeyZ'), bereft(0, 'KeyZ'), bereft(1, 'KeyX')]).toEqual([['ccw'], [], []]);
});
