import { Random } from '#core/run/random.ts';
import type { Shading, Voice } from './voice.ts';

const SILENCE = 0.0001;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noise(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const buffer = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
  const random = new Random(1);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => random.between(-1, 1)),
    0,
  );
  noises.set(context, buffer);
  return buffer;
}

export interface Wired {
  source: AudioScheduledSourceNode;
  frequency: AudioParam;
  level: AudioParam;
}

/** Builds one voice, silent and not yet started. */
export function wire(output: AudioNode, voice: Voice): Wired {
  const { context } = output;
  let source: AudioScheduledSourceNode;
  let tuned: OscillatorNode | BiquadFilterNode;
  if (voice.wave === 'noise') {
    source = new AudioBufferSourceNode(context, { buffer: noise(context), loop: true });
    tuned = new BiquadFilterNode(context, { type: 'bandpass', frequency: voice.hz, Q: voice.q ?? 1 });
    source.connect(tuned);
  } else {
    tuned = new OscillatorNode(context, { type: voice.wave, frequency: voice.hz });
    source = tuned;
  }
  const gain = new GainNode(context, { gain: 0 });
  const last = voice.lowpassHz ? tuned.connect(new BiquadFilterNode(context, { frequency: voice.lowpassHz })) : tuned;
  last.connect(gain).connect(output);
  return { source, frequency: tuned.frequency, level: gain.gain };
}

/** Sounds voices once, from `startSeconds` on the output's clock. */
export function strike(output: AudioNode, voices: readonly Voice[], shading: Shading, startSeconds: number): void {
  const { gain = 1, pitch = 1, pan = 0 } = shading;
  if (!(gain > 0 && pitch > 0)) return;
  const panner = pan === 0 ? undefined : new StereoPannerNode(output.context, { pan: Math.max(-1, Math.min(1, pan)) });
  panner?.connect(output);
  const audible = (hz: number) => Math.min(Math.max(1, hz * pitch), output.context.sampleRate / 2);
  for (const voice of voices) {
    const { source, frequency, level } = wire(panner ?? output, voice);
    const start = startSeconds + (voice.delayMs ?? 0) / 1000;
    const end = start + voice.ms / 1000;
    frequency.setValueAtTime(audible(voice.hz), start);
    if (voice.toHz) frequency.exponentialRampToValueAtTime(audible(voice.toHz), end);
    level.setValueAtTime(0, start);
    level.linearRampToValueAtTime(voice.gain * gain, start + Math.min(voice.attackMs ?? 2, voice.ms / 2) / 1000);
    level.exponentialRampToValueAtTime(SILENCE, end);
    source.start(start);
    source.stop(end);
  }
}
