import type { Options } from '#core/games/tetris/options.ts';
import { HELD_KEYS, type Input, type SeatIndex } from '#core/games/tetris/state.ts';
import type { Action, PadButton } from '#input/actions.ts';

const MOVES = ['left', 'right', 'soft', 'drop', 'cw', 'ccw', 'hold', 'flip'] as const;
type MoveId = (typeof MOVES)[number];

const BUTTONS: Record<MoveId, PadButton[]> = {
  left: ['Left', 'StickLeft'],
  right: ['Right', 'StickRight'],
  soft: ['Down', 'StickDown'],
  drop: ['Up', 'Y'],
  cw: ['A'],
  ccw: ['B', 'X'],
  hold: ['LB', 'RB'],
  flip: ['LT'],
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
    flip: ['KeyA'],
  },
  first: {
    left: ['KeyA'],
    right: ['KeyD'],
    soft: ['KeyS'],
    drop: ['Space'],
    cw: ['KeyW'],
    ccw: ['KeyQ'],
    hold: ['KeyE'],
    flip: ['KeyF'],
  },
  second: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    soft: ['ArrowDown'],
    drop: ['Enter', 'Numpad0'],
    cw: ['ArrowUp'],
    ccw: ['Period', 'Numpad1'],
    hold: ['Slash', 'Numpad2'],
    flip: ['Comma', 'Numpad3'],
  },
};

/** How the bar of keys shows a move, if not under its own name. */
const HINTS: Partial<Record<MoveId, string>> = { left: 'move', right: 'move', cw: 'turn', ccw: 'turn', flip: 'none' };

/** Two people sit at this machine. */
function isDuel(mode: string, options: unknown, withFriend: boolean): boolean {
  return mode === 'versus' && (options as Options).bot === 0 && !withFriend;
}

function isHeld(move: MoveId): boolean {
  return HELD_KEYS.some((key) => key === move);
}

function hasMove(move: MoveId, mode: string, options: unknown): boolean {
  if (mode === 'original') return move !== 'hold' && move !== 'flip';
  return move !== 'hold' || (options as Options).hold !== false;
}

function soloAction(move: MoveId): Action {
  const hint = HINTS[move];
  return {
    id: move,
    keys: KEYS.solo[move],
    buttons: BUTTONS[move],
    group: 'solo',
    continuous: isHeld(move),
    when: (mode, options, withFriend) => !isDuel(mode, options, withFriend) && hasMove(move, mode, options),
    ...(hint && { hint }),
  };
}

/** These have buttons beside the well. */
function trainingAction(id: string, key: string, button: PadButton, ...modes: string[]): Action {
  return { id, keys: [key], buttons: [button], group: 'solo', hint: 'none', when: (mode) => modes.includes(mode) };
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
    continuous: isHeld(move),
    when: isDuel,
    hint: 'none',
  };
}

export const actions: readonly Action[] = [
  ...MOVES.map(soloAction),
  trainingAction('hint', 'KeyH', 'RT', 'practice', 'drills'),
  trainingAction('retry', 'KeyR', 'RS', 'practice'),
  trainingAction('edit', 'KeyE', 'RightStickUp', 'practice'),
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
