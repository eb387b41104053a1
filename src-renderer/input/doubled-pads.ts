import type { PadButton } from './actions.ts';

/** A press of the same button on another pad within this time is taken for the same press. */
const ECHO_MS = 150;
/** Two people do not press the same buttons this close together, this many times in a row. */
const DOUBLE_MS = 25;
const DOUBLE_PRESSES = 4;

interface Press {
  pad: number;
  button: PadButton;
  timeMs: number;
}

/** Notices one pad that the system shows as two, as Steam Input does. Pads go by their `Gamepad.index`. */
export class DoubledPads {
  /** Recent presses that no other pad has repeated. */
  private unrepeated: Press[] = [];
  /** For the later pad of a pair: the earlier one, and how many presses in a row they have shared. */
  private readonly pairs = new Map<number, { first: number; shared: number }>();

  /** True if this press only repeats one that has been acted on. */
  isEcho(press: Press): boolean {
    const isOld = ({ timeMs }: Press) => press.timeMs - timeMs > ECHO_MS;
    for (const { pad } of this.unrepeated.filter(isOld)) this.forget(pad);
    this.unrepeated = this.unrepeated.filter((each) => !isOld(each));
    const earlier = this.unrepeated.find(({ pad, button }) => pad !== press.pad && button === press.button);
    if (!earlier) {
      this.unrepeated.push(press);
      return false;
    }
    this.unrepeated = this.unrepeated.filter((each) => each !== earlier);
    const wasIgnored = this.isDouble(earlier.pad);
    const [first, second] = [Math.min(earlier.pad, press.pad), Math.max(earlier.pad, press.pad)];
    const shared = this.pairs.get(second)?.shared ?? 0;
    if (press.timeMs - earlier.timeMs <= DOUBLE_MS) this.pairs.set(second, { first, shared: shared + 1 });
    else if (shared < DOUBLE_PRESSES) this.pairs.delete(second);
    return !wasIgnored;
  }

  /** This pad is another one over again, and so no second player's. */
  isDouble(pad: number): boolean {
    return (this.pairs.get(pad)?.shared ?? 0) >= DOUBLE_PRESSES;
  }

  /** The pad has acted alone, or has gone. */
  forget(pad: number): void {
    for (const [second, { first }] of this.pairs) if (pad === first || pad === second) this.pairs.delete(second);
  }
}
