import { mixer } from './mixer.ts';
import { strike, type Wired, wire } from './synth.ts';
import type { Hum, Shading, Sound, Voice } from './voice.ts';

const GLIDE_SECONDS = 0.04;

/** Effects wait for nothing: one that cannot sound now is dropped, and does not pile up for later. */
export function playNow(voices: readonly Voice[], shading: Shading = {}): void {
  const { context, effects } = mixer();
  if (context.state === 'running') strike(effects, voices, shading, context.currentTime);
}

/** The sounds of one view, which end with it. */
export class SoundChannel implements Sound {
  readonly audible: boolean;
  private readonly isLive: () => boolean;
  private readonly hums: Wired[] = [];

  /** Hums sound only while `isLive`, whatever a scene sets in a frame drawn during a pause. */
  constructor(audible: boolean, isLive: () => boolean) {
    this.audible = audible;
    this.isLive = isLive;
  }

  play(voices: readonly Voice[], shading?: Shading): void {
    if (this.audible) playNow(voices, shading);
  }

  hum(voices: readonly Voice[]): Hum {
    if (!this.audible) return { set: () => {} };
    const { context, effects } = mixer();
    const parts = voices.map((voice) => ({ voice, ...wire(effects, voice) }));
    for (const part of parts) part.source.start();
    this.hums.push(...parts);
    return {
      set: ({ gain = 1, pitch = 1 }) => {
        if (context.state !== 'running') return;
        for (const { voice, frequency, level } of parts) {
          frequency.setTargetAtTime(voice.hz * pitch, context.currentTime, GLIDE_SECONDS);
          level.setTargetAtTime(this.isLive() ? voice.gain * gain : 0, context.currentTime, GLIDE_SECONDS);
        }
      },
    };
  }

  hush(): void {
    for (const { source, level } of this.hums) level.setTargetAtTime(0, source.context.currentTime, GLIDE_SECONDS);
  }

  close(): void {
    for (const { source } of this.hums.splice(0)) source.stop();
  }
}
