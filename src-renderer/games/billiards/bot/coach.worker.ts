import { type Advice, advise, COACH_MS } from '#core/games/billiards/coach.ts';
import type { State } from '#core/games/billiards/state.ts';
import { answerQuestions } from '#runtime/worker-server.ts';

answerQuestions<State, Advice>((state) => {
  const deadline = performance.now() + COACH_MS;
  return advise(state, () => performance.now() > deadline);
});
