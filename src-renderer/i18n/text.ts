import type strings from '#assets/locales/en/app.json';
import type friends from '#assets/locales/en/friends.json';
import type problems from '#assets/locales/en/problems.json';
import type room from '#assets/locales/en/room.json';
import { translator } from './language.ts';

/** The arcade's own strings. Each game has its own translator. */
export const t = translator<typeof strings & typeof friends & typeof problems & typeof room>(
  'app',
  'friends',
  'problems',
  'room',
);
