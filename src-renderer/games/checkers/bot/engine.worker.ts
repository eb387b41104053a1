import { analyse, chooseMove } from '#core/games/checkers/bot/bot.ts';
import type { Verdict } from '#core/games/checkers/bot/search.ts';
import { Random } from '#core/run/random.ts';
import { answerQuestions } from '#runtime/worker-server.ts';
import type { Job } from './engine-client.ts';

answerQuestions<Job, Verdict>((job) => {
  if ('nodes' in job) return analyse(job.question, { nodes: job.nodes });
  const deadline = performance.now() + job.ms;
  return chooseMove(job.question, job.level, new Random(job.seed), { shouldStop: () => performance.now() >= deadline });
});
