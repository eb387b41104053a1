/** The core's `Time`, which moves only when a test says so. */
export class ScriptedTime {
  #nowMs = 0;
  #calls = new Set();

  nowMs() {
    return this.#nowMs;
  }

  after(ms, call) {
    const entry = { atMs: this.#nowMs + Math.max(0, ms), call };
    this.#calls.add(entry);
    return () => this.#calls.delete(entry);
  }

  get waiting() {
    return this.#calls.size;
  }

  /** Makes each call that falls due at its own time. Returns the new time. */
  pass(ms) {
    const endMs = this.#nowMs + ms;
    for (;;) {
      const [due] = [...this.#calls].filter(({ atMs }) => atMs <= endMs).sort((a, b) => a.atMs - b.atMs);
      this.#nowMs = due?.atMs ?? endMs;
      if (!due) return endMs;
      this.#calls.delete(due);
      due.call();
    }
  }
}
