// A file of weights, as `train.ts` writes it and `evaluate.ts` reads it. Offsets are in bytes.
import { FIRST, INPUTS, PHASES, SECOND } from './shape';

/** A first-layer neuron counts to 127 in a byte, and its sum has two more bits. */
export const FIRST_SCALE: f32 = 127 * 4;
export const SECOND_SCALE: f32 = 64;

/** First, a row of 16-bit weights for each input. */
export const ROW = FIRST * 2;
export const FIRST_PHASE = INPUTS * ROW;

/** Each phase begins with 8-bit weights, as [first / 4][second][first % 4]. The rest are floats. */
export const SECOND_BIASES = FIRST * SECOND;
export const OUTPUT_WEIGHTS = SECOND_BIASES + SECOND * 4;
export const OUTPUT_BIAS = OUTPUT_WEIGHTS + SECOND * 4;
export const PHASE_BYTES = OUTPUT_BIAS + 16;

export const FILE_BYTES = FIRST_PHASE + PHASES * PHASE_BYTES;
