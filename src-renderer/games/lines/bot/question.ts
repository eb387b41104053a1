import type { FieldState } from '#core/games/lines/state.ts';

/** Without a level, it asks for a hint. */
export interface Question {
  field: FieldState;
  bot?: { level: number; seed: number };
}
