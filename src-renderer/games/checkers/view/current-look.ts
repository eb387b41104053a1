import { lookOf } from '#runtime/looks.ts';
import { LOOKS, type Look } from './look.ts';

/** The look that every board and panel wears. A scene bakes afresh when it changes. */
export function currentLook(): Look {
  return lookOf('checkers', LOOKS);
}
