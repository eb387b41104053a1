import { signal } from '@preact/signals';
import { parseSeries } from '#core/match/series.ts';
import type { Session } from '../play/session.ts';
import { session } from '../routes.ts';
import type { FriendLink } from './friend-link.ts';
import { FriendPlay } from './friend-play.ts';
import { meetingOf } from './known-friends.ts';

/** The friend in the open game, if it has one. */
export const friendPlay = signal<FriendPlay | undefined>(undefined);

/** The link that the next game of its series takes over. */
let held: { key: string; link: FriendLink } | undefined;

export function holdLink(key: string, link: FriendLink): void {
  if (held?.link !== link) held?.link.close();
  held = { key, link };
}

function follow(opened: Session | undefined): void {
  const series = parseSeries(opened?.saver.run.series);
  const meeting = series?.friend && meetingOf(series.friend);
  friendPlay.peek()?.stop();
  if (!opened?.shared || !series?.friend || !meeting) {
    // Nothing goes on listening or looking once the game has been left.
    held?.link.close();
    held = undefined;
    friendPlay.value = undefined;
    return;
  }
  const { key } = series.friend;
  if (held?.key !== key) held?.link.close();
  const shared = { ...opened.shared, match: opened.match, number: series.played };
  friendPlay.value = new FriendPlay(opened, shared, meeting, held?.link);
  holdLink(key, friendPlay.value.link);
}

session.subscribe(follow);
