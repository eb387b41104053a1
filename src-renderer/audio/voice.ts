/** One oscillator or burst of noise under an envelope. A sound is a few of them together. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** For noise, the centre of its band. */
  hz: number;
  /** Glides there over the voice's length. */
  toHz?: number;
  /** From its start until it has died away. A hum ignores it. */
  ms: number;
  /** Peak level; about 0.3 is an ordinary effect. */
  gain: number;
  delayMs?: number;
  attackMs?: number;
  lowpassHz?: number;
  /** For noise, how narrow the band is. */
  q?: number;
}

export interface Shading {
  gain?: number;
  /** Multiplies every frequency. */
  pitch?: number;
  /** -1 left to 1 right. */
  pan?: number;
}

/** A sound that goes on, such as an engine. It is silent until set, and after every pause until set again. */
export interface Hum {
  set(shading: Pick<Shading, 'gain' | 'pitch'>): void;
}

export interface Sound {
  play(voices: readonly Voice[], shading?: Shading): void;
  /** It ends with the view. */
  hum(voices: readonly Voice[]): Hum;
}
