import { t } from '../text.ts';
import type { TableView } from './model.ts';

/** What the rules had to say about the last shot. */
export function noticeText({ state, names }: TableView): string {
  return state.notices
    .map(({ id, seat = 0, values }) => t.find(`notice.${id}`, { name: names[seat] ?? '', ...values }))
    .join(' ');
}
