import { advise } from '#core/games/billiards/bot/coach.ts';
import { decide } from '#core/games/billiards/bot/turn.ts';
import { answerQuestions } from '#runtime/worker-server.ts';
import type { CoachQuestion, TurnQuestion } from './planner-client.ts';

/** The most that a player waits, on a machine too slow to finish the search sooner. */
const TURN_MS = 1700;
const COACH_MS = 1200;

answerQuestions((question: CoachQuestion | TurnQuestion) => {
  const begunMs = performance.now();
  const clock = (ms: number) => () => (performance.now() - begunMs) / ms;
  if ('level' in question) return decide(question.state, question.level, question.seed, clock(TURN_MS));
  return advise(question.state, clock(COACH_MS));
});
