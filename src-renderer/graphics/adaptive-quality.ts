const LATE_FRAME_MS = 24;
const LATE_FRAMES = 3;
/** By each frame that is on time: one late frame in two hundred is let pass. */
const FORGIVEN = 0.005;
/** A hand pauses for this long in the middle of a turn. */
const SETTLING_MS = 160;

/** Notices a machine that cannot turn the board smoothly. There a plainer board is drawn until it stops. */
export class AdaptiveQuality {
  private lateFrames = 0;
  private settlingMs = 0;
  private revision = -1;

  /** `revision` is the camera's. True while the plain board should be drawn. */
  update(revision: number, deltaMs: number): boolean {
    const turned = revision !== this.revision;
    this.revision = revision;
    // It is the frame after a heavy one that comes late, whether or not the hand has moved again.
    if (this.settling && deltaMs > LATE_FRAME_MS) this.lateFrames++;
    else if (this.settling && this.lateFrames < LATE_FRAMES) this.lateFrames = Math.max(0, this.lateFrames - FORGIVEN);
    this.settlingMs = turned ? SETTLING_MS : Math.max(0, this.settlingMs - deltaMs);
    return this.lateFrames >= LATE_FRAMES && this.settlingMs > 0;
  }

  /** The board is shown at rest, as after a resize. */
  rest(revision: number): void {
    this.revision = revision;
    this.settlingMs = 0;
  }

  get settling(): boolean {
    return this.settlingMs > 0;
  }
}
