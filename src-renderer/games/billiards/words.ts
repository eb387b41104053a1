import en from '../../../assets/locales/en/billiards.json' with { type: 'json' };
import ru from '../../../assets/locales/ru/billiards.json' with { type: 'json' };
import uk from '../../../assets/locales/uk/billiards.json' with { type: 'json' };
import { translator } from '../../engine/language.ts';
import type { TableView } from './types.ts';

export const t = translator({ en, uk, ru });

/** What the rules had to say about the last shot. */
export function noticeText({ state, names }: TableView): string {
  return state.notices
    .map(({ id, seat = 0, values }) => t.find(`notice.${id}`, { name: names[seat] ?? '', ...values }))
    .join(' ');
}
