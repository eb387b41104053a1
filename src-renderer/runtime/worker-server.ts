/** The worker's side of a `WorkerClient`. */
export function answerQuestions<Question, Answer>(solve: (question: Question) => Answer): void {
  addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(solve(data)));
}
