/** The worker's side of a `Thinker`. */
export function think<Question, Answer>(solve: (question: Question) => Answer): void {
  addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(solve(data)));
}
