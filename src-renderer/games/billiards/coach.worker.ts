import { type Advice, advise, COACH_MS } from '../../../src-core/games/billiards/coach.ts';
import type { State } from '../../../src-core/games/billiards/state.ts';
import { think } from '../../engine/think.ts';

think<State, Advice>((state) => {
  const deadline = performance.now() + COACH_MS;
  return advise(state, () => performance.now() > deadline);
});
