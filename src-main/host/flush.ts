/** How long a window that is closing may take to store what it holds. */
const FLUSH_MS = 3000;

/** Waits for windows to answer a `flush` event with `flushed`. */
export class Flush {
  #onAnswer = (_ready: boolean) => {};

  answered(ready: boolean): void {
    this.#onAnswer(ready);
  }

  /** False if a window asks to stay. Late answers are not waited for: a hung window must not keep the app open. */
  wait(answers = 1): Promise<boolean> {
    return new Promise((resolve) => {
      let missing = answers;
      let allReady = true;
      const timer = setTimeout(() => resolve(allReady), missing > 0 ? FLUSH_MS : 0);
      this.#onAnswer = (ready) => {
        allReady &&= ready;
        if (--missing > 0) return;
        clearTimeout(timer);
        resolve(allReady);
      };
    });
  }
}
