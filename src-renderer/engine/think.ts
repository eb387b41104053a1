import type { Thought } from './thinker.ts';

/** The worker's side of a `Thinker`. */
export function think<Question, Answer, Progress = never>(
  solve: (question: Question, report: (progress: Progress) => void) => Answer,
): void {
  const post = (thought: Thought<Answer, Progress>) => postMessage(thought);
  addEventListener('message', ({ data }: MessageEvent<Question>) => {
    post({ answer: solve(data, (progress) => post({ progress })) });
  });
}
