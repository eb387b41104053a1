import { CLASSES } from '#core/games/race/cup/classes.ts';
import type { RaceOptions } from '#core/games/race/options.ts';
import type { Action, PadButton } from '#input/actions.ts';

export const DRIVING = ['left', 'right', 'gas', 'brake', 'boost'] as const;
export type Driving = (typeof DRIVING)[number];

const BUTTONS: Record<Driving, PadButton[]> = {
  left: ['Left', 'StickLeft'],
  right: ['Right', 'StickRight'],
  gas: ['RT', 'A'],
  brake: ['LT', 'B'],
  boost: ['X', 'RB'],
};
const ARROWS = { left: ['ArrowLeft'], right: ['ArrowRight'], gas: ['ArrowUp'], brake: ['ArrowDown'] };
const SOLO_KEYS = { ...ARROWS, boost: ['Space', 'Enter'] };
const PAIR_KEYS = [
  { left: ['KeyA'], right: ['KeyD'], gas: ['KeyW'], brake: ['KeyS'], boost: ['Space'] },
  { ...ARROWS, boost: ['Enter', 'ShiftRight'] },
] as const;

export function hasRivals(options: unknown): boolean {
  return (options as RaceOptions).class !== undefined;
}

/** Two people share this machine. */
export function isForTwo(options: unknown, withFriend = false): boolean {
  return (options as RaceOptions).secondCar !== undefined && !withFriend;
}

function isNeeded(id: Driving, options: unknown): boolean {
  const raceClass = (options as RaceOptions).class;
  if (id === 'boost') return raceClass !== undefined;
  return id !== 'gas' || raceClass === undefined || !CLASSES[raceClass].automatic;
}

function drivingAction(id: Driving) {
  return { id, buttons: BUTTONS[id], continuous: id === 'gas' || id === 'brake' };
}

function soloAction(id: Driving): Action {
  return {
    ...drivingAction(id),
    keys: SOLO_KEYS[id],
    group: 'solo',
    when: (_mode, options, withFriend) => !isForTwo(options, withFriend) && isNeeded(id, options),
    ...(id === 'left' || id === 'right' ? { hint: 'lane' } : id === 'boost' && { hint: 'button' }),
  };
}

/** Two people's keys are shown on their own halves of the screen, since they would not fit in the bar. */
function pairAction(id: Driving, set: 0 | 1): Action {
  return {
    ...drivingAction(id),
    id: pairActionId(id, set),
    keys: PAIR_KEYS[set][id],
    group: 'pair',
    pad: set,
    when: (_mode, options, withFriend) => isForTwo(options, withFriend) && isNeeded(id, options),
    hint: 'none',
  };
}

export function pairActionId(id: Driving, set: number): string {
  return `${id}-${set + 1}`;
}

/** What an action drives, and which set of keys it belongs to. */
export function drivingOf(action: string): { id: Driving; set: number } | undefined {
  const [name, number = '1'] = action.split('-');
  const id = DRIVING.find((each) => each === name);
  return id && { id, set: Number(number) - 1 };
}

export const actions: readonly Action[] = [
  ...DRIVING.map(soloAction),
  { id: 'view', keys: ['KeyC'], buttons: ['LB'], hint: 'button' },
  { id: 'pause', keys: ['KeyP'], buttons: ['Y'] },
  // One slip of a finger must not end a whole cup.
  { id: 'give-up', keys: ['KeyE'], buttons: ['RS'], when: (_mode, options) => !hasRivals(options) },
  ...DRIVING.map((id) => pairAction(id, 0)),
  ...DRIVING.map((id) => pairAction(id, 1)),
];
