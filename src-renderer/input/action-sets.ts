import * as v from 'valibot';
import { type Mode, modeOf } from '#core/run/game.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import type { Action, Binding } from './actions.ts';

export type Rebound = Readonly<Record<string, Binding>>;

/** The runtime's own actions, each live in the modes that it serves. */
function commonActions(entry: GameEntry): Action[] {
  const { game, traits } = entry;
  const saves = () => game.saveFormat !== undefined;
  const solo = (mode: string, options: unknown) => {
    const seats = modeOf(game, mode).seats?.(options) ?? [];
    return !seats.some(({ kind }) => kind === 'second') && (traits(mode, options).realTime || game.turn !== undefined);
  };
  const has = (test: (of: ReturnType<typeof traits>) => boolean | undefined) => (mode: string, options: unknown) =>
    test(traits(mode, options)) === true;
  const undoes = (mode: string, options: unknown, withFriend = false) => {
    const { undo, realTime } = traits(mode, options);
    // A friend can be asked in any game of turns.
    return withFriend ? !realTime : undo === true;
  };
  const restarts = has(({ quickRestart }) => quickRestart);
  const backIsTaken = game.modes.some(({ id, defaults }) => undoes(id, defaults) && restarts(id, defaults));
  const spare = entry.actions.some(({ buttons }) => buttons.includes('RS')) ? [] : (['RS'] as const);
  return [
    { id: 'undo', keys: ['KeyU'], buttons: ['Back'], hint: 'button', repeats: true, when: undoes },
    {
      id: 'redo',
      keys: ['KeyY'],
      buttons: spare,
      hint: 'button',
      repeats: true,
      when: has(({ undo, realTime }) => undo && !realTime),
    },
    { id: 'rewind', keys: ['Backspace'], buttons: ['LS'], hint: 'hold', when: solo },
    { id: 'restart', keys: ['KeyR'], buttons: backIsTaken ? [] : ['Back'], hint: 'button', when: restarts },
    {
      id: 'newGame',
      keys: ['KeyN'],
      buttons: [],
      hint: 'button',
      when: has(({ realTime, quickRestart }) => !realTime && !quickRestart),
    },
    { id: 'save', keys: ['KeyL'], buttons: [], hint: 'button', when: saves },
    { id: 'load', keys: ['KeyO'], buttons: [], hint: 'button', when: saves },
    { id: 'menu', keys: ['Escape'], buttons: ['Start'], hint: 'button' },
  ];
}

/** Help, and whatever would change a game behind a friend's back. */
const NOT_WITH_FRIEND = ['hint', 'coach', 'redo', 'rewind', 'restart', 'newGame', 'save', 'load'];

export function isLive(action: Action, mode: string, options: unknown, withFriend = false): boolean {
  if (withFriend && NOT_WITH_FRIEND.includes(action.id)) return false;
  return action.when?.(mode, options, withFriend) ?? true;
}

/** A mode as it comes, for two people, and with each number that may be 0 set so, as for no bot or no limit. */
function sampleOptions({ defaults, options, forTwoPeople }: Mode<unknown>): unknown[] {
  const zeroed = Object.keys(defaults as object).map((key) => ({ ...(defaults as object), [key]: 0 }));
  return [defaults, forTwoPeople?.(defaults, defaults) ?? defaults, ...zeroed.filter((each) => v.is(options, each))];
}

/** Whether these actions are all live in some one run. */
function liveTogether({ game }: GameEntry, ...actions: Action[]): boolean {
  return game.modes.some((mode) =>
    sampleOptions(mode).some((options) => actions.every((action) => isLive(action, mode.id, options))),
  );
}

/**
 * Every action of a game, its own first, with the player's bindings in place of the defaults. An action may be newer
 * than those bindings, so a default gives way where the player has put that key to another use.
 */
export function actionsOf(entry: GameEntry, rebound: Rebound): Action[] {
  const isEverLive = (action: Action) => entry.game.modes.some(({ id, defaults }) => isLive(action, id, defaults));
  const common = commonActions(entry).filter((action) => action.id === 'rewind' || isEverLive(action));
  const actions = [...entry.actions, ...common].map((action) => ({ ...action, ...rebound[action.id] }));
  const chosen = actions.filter(({ id }) => rebound[id]);
  return actions.map((action) => {
    if (chosen.includes(action)) return action;
    const isFree = (kind: keyof Binding) => (value: string) =>
      rivalsFor(entry, chosen, action, kind, value).length === 0;
    return { ...action, keys: action.keys.filter(isFree('keys')), buttons: action.buttons.filter(isFree('buttons')) };
  });
}

/** The actions that would answer to the same key or button as `action`, in some run. */
export function rivalsFor(
  entry: GameEntry,
  actions: readonly Action[],
  action: Action,
  kind: keyof Binding,
  value: string,
): Action[] {
  return actions.filter((other) => {
    if (other.id === action.id || !other[kind].some((bound) => bound === value)) return false;
    if (other.group && action.group && other.group !== action.group) return false;
    if (kind === 'buttons' && other.pad !== undefined && action.pad !== undefined && other.pad !== action.pad) {
      return false;
    }
    // An action that only other options bring to life might meet any other.
    return liveTogether(entry, action, other) || !liveTogether(entry, action) || !liveTogether(entry, other);
  });
}

/** Puts `value` in one slot of an action, or empties it. Whoever had that key takes the slot's old one, if it is free for them. */
export function rebind(
  entry: GameEntry,
  before: Rebound,
  action: Action,
  { kind, slot, value }: { kind: keyof Binding; slot: number; value: string | null },
): Rebound {
  const after = { ...before };
  const bind = ({ id, keys, buttons }: Action, values: (string | null | undefined)[]) => {
    after[id] = { keys, buttons, [kind]: [...new Set(values.filter(Boolean))] };
  };
  const rivals = value === null ? [] : rivalsFor(entry, actionsOf(entry, before), action, kind, value);
  const old = action[kind][slot];
  bind(action, Object.assign([...action[kind]], { [slot]: value }));
  for (const rival of rivals) {
    const free = old !== undefined && rivalsFor(entry, actionsOf(entry, after), rival, kind, old).length === 0;
    bind(
      rival,
      rival[kind].map((each) => (each === value ? (free ? old : null) : each)),
    );
  }
  return after;
}

/** The actions that a change of bindings would leave without any key, or any button. */
export function leftUnbound(entry: GameEntry, before: Rebound, after: Rebound, kind: keyof Binding): Action[] {
  const hadOne = actionsOf(entry, before).filter((action) => action[kind].length > 0);
  return actionsOf(entry, after).filter(
    (action) => action[kind].length === 0 && hadOne.some(({ id }) => id === action.id),
  );
}
