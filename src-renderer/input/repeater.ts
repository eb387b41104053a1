const DELAY_MS = 320;
const INTERVAL_MS = 90;

/** Repeats the last thing held, at the same pace for keys and pads. */
export class Repeater {
  private source: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  start(source: string, repeat: () => void, afterMs = DELAY_MS): void {
    this.stop();
    this.source = source;
    this.timer = setTimeout(() => {
      this.start(source, repeat, INTERVAL_MS);
      repeat();
    }, afterMs);
  }

  /** With a source, only if that is what repeats. */
  stop(source = this.source): void {
    if (source === this.source) clearTimeout(this.timer);
  }
}
