/** How long a window that is closing may take to store what it holds. */
const FLUSH_MS = 3000;

/** Waits for windows to answer a `flush` event with `flushed`. */
export class Flush {
  #onAnswer = () => {};

  answered(): void {
    this.#onAnswer();
  }

  /** Resolves without the answers if they are late: a hung window must not keep the app open. */
  wait(answers = 1): Promise<void> {
    return new Promise((resolve) => {
      let missing = answers;
      const timer = setTimeout(resolve, missing > 0 ? FLUSH_MS : 0);
      this.#onAnswer = () => {
        if (--missing > 0) return;
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
