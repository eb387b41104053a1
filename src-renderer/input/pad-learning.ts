import { hatWay, isHatAtRest, type RawPad, type Source } from './pad-layout.ts';

const MOVED = 0.5;
const NEAR = 0.25;
/** A hat's nearest way lies 2/7 from its rest. */
const HAT_MOVED = 0.1;

/** Watches one press and its release, and says where the pad sent it. */
export class PressWatcher {
  private readonly rest: RawPad;
  private source: Source | undefined;

  /** `pad` as it is with nothing touched. */
  constructor(pad: RawPad) {
    this.rest = { buttons: pad.buttons.map(({ value, pressed }) => ({ value, pressed })), axes: [...pad.axes] };
  }

  /** Returns the source once it has been let go. */
  see(pad: RawPad): Source | undefined {
    // A stick tilts as it is pressed in, and some triggers are sent both ways, so a button is believed first.
    if (!this.source || !('button' in this.source)) this.source = this.pressedButton(pad) ?? this.source;
    this.source ??= this.movedAxis(pad);
    return this.source && this.isLetGo(pad, this.source) ? this.source : undefined;
  }

  private pressedButton({ buttons }: RawPad): Source | undefined {
    const button = buttons.findIndex(({ pressed }, index) => pressed && !this.rest.buttons[index]?.pressed);
    return button < 0 ? undefined : { button };
  }

  private movedAxis({ axes }: RawPad): Source | undefined {
    for (const [axis, value] of axes.entries()) {
      const rest = this.rest.axes[axis] ?? 0;
      const moved = Math.abs(value - rest);
      if (isHatAtRest(rest) && moved > HAT_MOVED) return { axis, way: hatWay(value) };
      if (moved > MOVED)
        return { axis, rest: Math.abs(rest) > MOVED ? Math.sign(rest) : 0, to: Math.sign(value - rest) };
    }
    return undefined;
  }

  private isLetGo({ buttons, axes }: RawPad, source: Source): boolean {
    const isAtRest = (value: number, axis: number) => {
      const rest = this.rest.axes[axis] ?? 0;
      return isHatAtRest(rest) ? isHatAtRest(value) : Math.abs(value - rest) < NEAR;
    };
    // Every axis, since the next press is measured from where they are then.
    return axes.every(isAtRest) && !('button' in source && buttons[source.button]?.pressed);
  }
}

export function isSameSource(a: Source, b: Source): boolean {
  if ('button' in a || 'button' in b) return 'button' in a && 'button' in b && a.button === b.button;
  if (a.axis !== b.axis) return false;
  return 'way' in a ? 'way' in b && a.way === b.way : 'to' in b && a.to === b.to;
}
