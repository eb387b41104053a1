import { analyse, chooseMove } from '../../../src-core/games/checkers/bot/bot.ts';
import type { Verdict } from '../../../src-core/games/checkers/bot/search.ts';
import { Random } from '../../../src-core/run/random.ts';
import { think } from '../../engine/think.ts';
import type { Job } from './jobs.ts';

think<Job, Verdict>((job) => {
  if ('nodes' in job) return analyse(job.question, { nodes: job.nodes });
  const deadline = performance.now() + job.ms;
  return chooseMove(job.question, job.level, new Random(job.seed), { shouldStop: () => performance.now() >= deadline });
});
