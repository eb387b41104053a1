import type { Random } from '#core/run/random.ts';
import type { Hit } from '../physics/simulate.ts';
import type { Outcome } from '../shot.ts';
import type { Context, Foul, State } from '../state.ts';

export interface Verdict {
  foul: Foul | null;
  /** Above 0 for a shot that scores or keeps the turn, and more is better; below 0 for one that loses the game. */
  gain: number;
}

/** What sets one mode apart from the others. */
export interface Rules {
  rack(state: State, random: Random): void;
  /** The balls that may be hit first. */
  targets(state: State): number[];
  /** Changes nothing, so that the coach can ask too. The balls are as they were before the shot. */
  judge(state: State, outcome: Outcome): Verdict;
  /** Called as each hit happens; returns the points that it scores. */
  score?(state: State, hit: Hit): number;
  /** The balls have come to rest, and the potted ones are in the tray. */
  settle(state: State, outcome: Outcome, verdict: Verdict, context: Context): void;
}
