import type { Options } from '#core/games/tetris/options.ts';
import type { Input, SeatIndex } from '#core/games/tetris/state.ts';
import type { Action, PadButton } from '#input/actions.ts';

const MOVES = ['left', 'right', 'soft', 'drop', 'cw', 'ccw', 'hold'] as const;
type MoveId = (typeof MOVES)[number];

const BUTTONS: Record<MoveId, PadButton[]> = {
  left: ['Left', 'StickLeft'],
  right: ['Right', 'StickRight'],
  soft: ['Down', 'StickDown'],
  drop: ['Up', 'Y'],
  cw: ['A'],
  ccw: ['B', 'X'],
  hold: ['LB', 'RB'],
};

const KEYS: Record<'solo' | 'first' | 'second', Record<MoveId, string[]>> = {
  solo: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    soft: ['ArrowDown'],
    drop: ['Space'],
    cw: ['ArrowUp', 'KeyX'],
    ccw: ['KeyZ'],
    hold: ['KeyC', 'ShiftLeft'],
  },
  first: {
    left: ['KeyA'],
    right: ['KeyD'],
    soft: ['KeyS'],
    drop: ['Space'],
    cw: ['KeyW'],
    ccw: ['KeyQ'],
    hold: ['KeyE'],
  },
  second: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    soft: ['ArrowDown'],
    drop: ['Enter', 'Numpad0'],
    cw: ['ArrowUp'],
    ccw: ['Period', 'Numpad1'],
    hold: ['Slash', 'Numpad2'],
  },
};

export function isDuel(mode: string, options: unknown): boolean {
  return mode === 'versus' && (options as Options).bot === 0;
}

function soloAction(move: MoveId): Action {
  return {
    id: move,
    keys: KEYS.solo[move],
    buttons: BUTTONS[move],
    group: 'solo',
    when: (mode, options) => !isDuel(mode, options) && (move !== 'hold' || mode !== 'original'),
    ...(move === 'left' || move === 'right' ? { hint: 'move' } : {}),
  };
}

/** Two people's keys are shown beside their wells, since they would not fit in the bar. */
function duelAction(move: MoveId, seat: SeatIndex): Action {
  const keys = KEYS[seat === 0 ? 'first' : 'second'][move];
  return {
    id: `${move}-${seat + 1}`,
    keys,
    buttons: BUTTONS[move],
    group: 'duel',
    pad: seat,
    when: isDuel,
    hint: 'none',
  };
}

export const actions: readonly Action[] = [
  ...MOVES.map(soloAction),
  { id: 'hint', keys: ['KeyH'], buttons: ['RT'], group: 'solo', hint: 'button', when: (mode) => mode === 'practice' },
  ...MOVES.map((move) => duelAction(move, 0)),
  ...MOVES.map((move) => duelAction(move, 1)),
];

/** The second set of keys is the second person's, if two sit at this machine. */
export function seatOf(action: string, localSeats: readonly number[]): SeatIndex {
  return localSeats.at(action.endsWith('-2') ? -1 : 0) === 1 ? 1 : 0;
}

/** Only the keys that can be held have a release that the rules hear of. */
export function inputFor(action: string, down: boolean, localSeats: readonly number[]): Input | undefined {
  const [name] = action.split('-');
  const move = MOVES.find((known) => known === name);
  const seat = seatOf(action, localSeats);
  if (move && down) return [seat, move];
  return move === 'left' || move === 'right' || move === 'soft' ? [seat, `${move}-up`] : undefined;
}
