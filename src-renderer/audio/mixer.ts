import { effect } from '@preact/signals';
import { hasFocus } from '#input/focus.ts';
import { settings } from '#runtime/settings.ts';

export interface Mixer {
  context: AudioContext;
  effects: GainNode;
  music: GainNode;
}

let made: Mixer | undefined;

/** Made at the first sound: a browser lets it run only after a key or a click. */
export function mixer(): Mixer {
  if (made) return made;
  const context = new AudioContext({ latencyHint: 'interactive' });
  // A break of sixteen balls, or four rows at once, must not clip.
  const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 12, attack: 0.002 });
  limiter.connect(context.destination);
  const effects = new GainNode(context);
  const music = new GainNode(context);
  effects.connect(limiter);
  music.connect(limiter);
  // Loudness is heard roughly as the square of a slider's position.
  effect(() => {
    effects.gain.value = settings.effectsVolume.value ** 2;
    music.gain.value = settings.musicVolume.value ** 2;
  });
  const follow = () => void (hasFocus.value ? context.resume() : context.suspend());
  effect(follow);
  for (const gesture of ['keydown', 'pointerdown']) {
    addEventListener(gesture, () => context.state === 'suspended' && follow());
  }
  made = { context, effects, music };
  return made;
}
