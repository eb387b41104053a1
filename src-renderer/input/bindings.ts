import * as v from 'valibot';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { type Setting, setting } from '#runtime/settings.ts';
import { actionsOf, isLive, type Rebound } from './action-sets.ts';
import { type Action, PAD_BUTTONS, STICK_BUTTONS } from './actions.ts';

const schema = v.record(
  v.string(),
  v.object({ keys: v.array(v.string()), buttons: v.array(v.picklist([...PAD_BUTTONS, ...STICK_BUTTONS])) }),
);

const stored = new Map<GameEntry, Setting<Rebound>>();

/** What the player has changed in a game's bindings. */
export function rebound(entry: GameEntry): Setting<Rebound> {
  const known = stored.get(entry) ?? setting<Rebound>(`bindings.${entry.game.id}`, schema, {});
  stored.set(entry, known);
  return known;
}

export function boundActions(entry: GameEntry): Action[] {
  return actionsOf(entry, rebound(entry).value);
}

export function liveActions(entry: GameEntry, mode: string, options: unknown, withFriend = false): Action[] {
  const { without = [], unlisted = [] } = entry.traits(mode, options);
  return boundActions(entry)
    .filter((action) => isLive(action, mode, options, withFriend) && !without.some((id) => id === action.id))
    .map((action) => (unlisted.includes(action.id) ? { ...action, hint: 'none' } : action));
}

export function actionLabel(entry: GameEntry, id: string): string {
  return entry.t.find(`action.${id}`) ?? t.find(`action.${id}`) ?? id;
}
