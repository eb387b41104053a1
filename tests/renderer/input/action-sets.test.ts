import { expect, test } from 'vitest';
import { entries } from '#games/registry.ts';
import { actionsOf, rebind, rivalsFor } from '#input/action-sets.ts';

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
  const taken = { [first.id]: { keys: ['Escape'], buttons: [] } };
  expect(conflicts(entry, taken)).toContain(`Escape: ${first.id}, menu`);

  const swapped = rebind(entry, {}, first, { kind: 'keys', slot: 0, value: 'Escape' });
  expect(swapped[first.id].keys).toEqual(['Escape', ...first.keys.slice(1)]);
  expect(swapped.menu.keys).not.toContain('Escape');
  expect(conflicts(entry, swapped)).toEqual([]);
});
