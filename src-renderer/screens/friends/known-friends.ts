import * as v from 'valibot';
import type { Meeting } from '#core/friends/link-api.ts';
import type { Series } from '#core/match/series.ts';
import { setting } from '#runtime/settings.ts';

const friendSchema = v.object({ id: v.string(), name: v.string(), secret: v.string() });

/** Someone whom this player has played on another machine. The two share `secret`, and find each other by it. */
export type KnownFriend = v.InferOutput<typeof friendSchema>;

/** The latest first. */
const friends = setting('friends', v.array(friendSchema), []);

/** Those who can be invited with no code: of two with one name, the later. */
export function knownFriends(): KnownFriend[] {
  return friends.value.filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index);
}

export function rememberFriend(name: string, secret: string): KnownFriend {
  const friend = { id: friends.value.find((each) => each.secret === secret)?.id ?? crypto.randomUUID(), name, secret };
  friends.set([friend, ...friends.value.filter(({ id }) => id !== friend.id)]);
  return friend;
}

export function forgetFriend({ name }: KnownFriend): void {
  friends.set(friends.value.filter((each) => each.name !== name));
}

/** Each series has a meeting of its own, so that two waiting games with one friend cannot be mixed up. */
export function meetingOf({ id, key, way, role }: NonNullable<Series['friend']>): Meeting | undefined {
  const friend = friends.value.find((each) => each.id === id);
  return friend && { way, role, secret: `${friend.secret} ${key}` };
}
