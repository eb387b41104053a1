// Fits the network in floating point, by Adam on the cross-entropy, and rounds it to a file of weights.
import * as file from './layout';
import { BIAS_INPUT, FIRST, INPUTS, inputOf, PHASES, phaseOf, SECOND, sumOfLanes } from './shape';

export { FILE_BYTES } from './layout';

/** Offsets in bytes, as in the file but all floats. A phase begins with its weights, as [first][second]. */
const ROW = FIRST * 4;
const FIRST_PHASE = INPUTS * ROW;
const SECOND_BIASES = FIRST * SECOND * 4;
const OUTPUT_WEIGHTS = SECOND_BIASES + SECOND * 4;
const OUTPUT_BIAS = OUTPUT_WEIGHTS + SECOND * 4;
const PHASE_BYTES = OUTPUT_BIAS + 16;
export const BYTES = FIRST_PHASE + PHASES * PHASE_BYTES;

/** The weights, and at these distances from each its slope and Adam's two means. */
export const WEIGHTS = memory.data(4 * BYTES, 16);
const SLOPE = BYTES;
const MEAN = 2 * BYTES;
const SPREAD = 3 * BYTES;
/** It keeps a second-layer weight within its byte. */
const LARGEST: f32 = 127 / file.SECOND_SCALE;

export const BATCH = 1024;
/** Four words each: the mover's pieces, the other side's, the kings, and `target * 65535 << 1 | side`. */
export const SAMPLES = memory.data(BATCH * 16, 16);
export const FILE = memory.data(file.FILE_BYTES, 16);

declare function random(): f64;

const ROWS = memory.data(32 * 4, 16);
const FIRST_SUMS = memory.data(ROW, 16);
const FIRST_SLOPES = memory.data(ROW, 16);
/** The offsets of the first-layer neurons that are above 0, which are few. */
const LIT = memory.data(ROW + 4, 16);
const SECOND_SUMS = memory.data(SECOND * 4, 16);
let rowsEnd = ROWS;
let litEnd = LIT;

/** A random start, in which all phases are alike. */
export function randomise(): void {
  for (let at = 0; at < FIRST_PHASE + PHASE_BYTES; at += 4) {
    const spread = at < FIRST_PHASE + SECOND_BIASES ? 0.2 : at < FIRST_PHASE + OUTPUT_WEIGHTS ? 0 : 1.5;
    store<f32>(WEIGHTS + at, ((random() - 0.5) * spread) as f32);
  }
  const first = WEIGHTS + FIRST_PHASE;
  for (let phase = 1; phase < PHASES; phase++) memory.copy(first + phase * PHASE_BYTES, first, PHASE_BYTES);
}

/** Learns from `SAMPLES`, unless `rate` is 0, and returns their mean squared error. */
export function learn(rate: f32, decay: f32): f32 {
  let errors: f32 = 0;
  for (let sample = SAMPLES; sample < SAMPLES + BATCH * 16; sample += 16) {
    const own = load<u32>(sample);
    const enemy = load<u32>(sample, 4);
    const kings = load<u32>(sample, 8);
    const last = load<i32>(sample, 12);
    store<usize>(ROWS, WEIGHTS + BIAS_INPUT * ROW);
    rowsEnd = ROWS + 4;
    noteRows(0, own & ~kings, last & 1);
    noteRows(1, own & kings, last & 1);
    noteRows(2, enemy & ~kings, last & 1);
    noteRows(3, enemy & kings, last & 1);
    const phase = WEIGHTS + FIRST_PHASE + phaseOf(own | enemy, kings) * PHASE_BYTES;
    sumFirstLayer();
    const error = (1 as f32) / (1 + Mathf.exp(-output(phase))) - ((last >> 1) as f32) / 65535;
    errors += error * error;
    if (rate === 0) continue;
    slopesOfPhase(phase, error);
    slopesOfFirstLayer();
  }
  if (rate > 0) step(rate, decay);
  return errors / (BATCH as f32);
}

function noteRows(kind: i32, squares: u32, side: i32): void {
  for (let rest = squares; rest !== 0; rest &= rest - 1, rowsEnd += 4) {
    store<usize>(rowsEnd, WEIGHTS + inputOf(kind, ctz(rest), side) * ROW);
  }
}

function sumFirstLayer(): void {
  const zero = f32x4.splat(0);
  const end = rowsEnd;
  let lit = LIT;
  for (let offset = 0; offset < ROW; offset += 64) {
    let a = zero;
    let b = zero;
    let c = zero;
    let d = zero;
    for (let each = ROWS; each < end; each += 4) {
      const row = load<usize>(each) + offset;
      a = f32x4.add(a, v128.load(row, 0));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(FIRST_SUMS + offset, a, 0);
    v128.store(FIRST_SUMS + offset, b, 16);
    v128.store(FIRST_SUMS + offset, c, 32);
    v128.store(FIRST_SUMS + offset, d, 48);
  }
  for (let offset = 0; offset < ROW; offset += 4) {
    store<i32>(lit, offset);
    lit += ((load<i32>(FIRST_SUMS + offset) > 0) as usize) << 2;
  }
  litEnd = lit;
}

function output(phase: usize): f32 {
  const end = litEnd;
  for (let group = 0; group < SECOND * 4; group += 64) {
    let a = v128.load(phase + group, SECOND_BIASES);
    let b = v128.load(phase + group, SECOND_BIASES + 16);
    let c = v128.load(phase + group, SECOND_BIASES + 32);
    let d = v128.load(phase + group, SECOND_BIASES + 48);
    for (let lit = LIT; lit < end; lit += 4) {
      const offset = load<i32>(lit);
      const neuron = f32x4.splat(min<f32>(load<f32>(FIRST_SUMS + offset), 1));
      const weights = phase + group + offset * SECOND;
      a = f32x4.relaxed_madd(neuron, v128.load(weights, 0), a);
      b = f32x4.relaxed_madd(neuron, v128.load(weights, 16), b);
      c = f32x4.relaxed_madd(neuron, v128.load(weights, 32), c);
      d = f32x4.relaxed_madd(neuron, v128.load(weights, 48), d);
    }
    v128.store(SECOND_SUMS + group, a, 0);
    v128.store(SECOND_SUMS + group, b, 16);
    v128.store(SECOND_SUMS + group, c, 32);
    v128.store(SECOND_SUMS + group, d, 48);
  }
  let total = f32x4.splat(0);
  for (let lanes = 0; lanes < SECOND * 4; lanes += 16) {
    const neurons = f32x4.max(v128.load(SECOND_SUMS + lanes), f32x4.splat(0));
    total = f32x4.relaxed_madd(neurons, v128.load(phase + lanes, OUTPUT_WEIGHTS), total);
  }
  return sumOfLanes(total) + load<f32>(phase, OUTPUT_BIAS);
}

function addTo(at: usize, amounts: v128, factors: v128): void {
  v128.store(at, f32x4.relaxed_madd(amounts, factors, v128.load(at)));
}

/** The slopes at four second-layer sums. It also notes those of their biases and output weights. */
function secondSlopes(phase: usize, lanes: i32, error: v128): v128 {
  const sums = v128.load(SECOND_SUMS + lanes);
  const passed = v128.and(error, f32x4.gt(sums, f32x4.splat(0)));
  const weights = v128.load(phase + lanes, OUTPUT_WEIGHTS);
  inline.always(addTo(phase + lanes + SLOPE + OUTPUT_WEIGHTS, passed, sums));
  inline.always(addTo(phase + lanes + SLOPE + SECOND_BIASES, passed, weights));
  return f32x4.mul(passed, weights);
}

function slopesOfPhase(phase: usize, error: f32): void {
  store<f32>(phase + SLOPE + OUTPUT_BIAS, load<f32>(phase + SLOPE + OUTPUT_BIAS) + error);
  for (let offset = 0; offset < ROW; offset += 16) v128.store(FIRST_SLOPES + offset, f32x4.splat(0));
  const end = litEnd;
  for (let group = 0; group < SECOND * 4; group += 64) {
    const a = inline.always(secondSlopes(phase, group, f32x4.splat(error)));
    const b = inline.always(secondSlopes(phase, group + 16, f32x4.splat(error)));
    const c = inline.always(secondSlopes(phase, group + 32, f32x4.splat(error)));
    const d = inline.always(secondSlopes(phase, group + 48, f32x4.splat(error)));
    for (let lit = LIT; lit < end; lit += 4) {
      const offset = load<i32>(lit);
      const sum = load<f32>(FIRST_SUMS + offset);
      const neuron = f32x4.splat(min<f32>(sum, 1));
      const weights = phase + group + offset * SECOND;
      const low = f32x4.relaxed_madd(a, v128.load(weights, 0), f32x4.mul(b, v128.load(weights, 16)));
      const high = f32x4.relaxed_madd(c, v128.load(weights, 32), f32x4.mul(d, v128.load(weights, 48)));
      const slope = inline.always(sumOfLanes(f32x4.add(low, high))) * ((sum < 1) as f32);
      store<f32>(FIRST_SLOPES + offset, load<f32>(FIRST_SLOPES + offset) + slope);
      inline.always(addTo(weights + SLOPE, a, neuron));
      inline.always(addTo(weights + SLOPE + 16, b, neuron));
      inline.always(addTo(weights + SLOPE + 32, c, neuron));
      inline.always(addTo(weights + SLOPE + 48, d, neuron));
    }
  }
}

function slopesOfFirstLayer(): void {
  const end = rowsEnd;
  for (let offset = 0; offset < ROW; offset += 64) {
    const a = v128.load(FIRST_SLOPES + offset, 0);
    const b = v128.load(FIRST_SLOPES + offset, 16);
    const c = v128.load(FIRST_SLOPES + offset, 32);
    const d = v128.load(FIRST_SLOPES + offset, 48);
    for (let each = ROWS; each < end; each += 4) {
      const row = load<usize>(each) + SLOPE + offset;
      v128.store(row, f32x4.add(a, v128.load(row, 0)), 0);
      v128.store(row, f32x4.add(b, v128.load(row, 16)), 16);
      v128.store(row, f32x4.add(c, v128.load(row, 32)), 32);
      v128.store(row, f32x4.add(d, v128.load(row, 48)), 48);
    }
  }
}

function blend(old: v128, fresh: v128, share: f32): v128 {
  return f32x4.relaxed_madd(f32x4.sub(fresh, old), f32x4.splat(share), old);
}

function step(rate: f32, decay: f32): void {
  for (let at = WEIGHTS; at < WEIGHTS + BYTES; at += 16) {
    const slope = v128.load(at + SLOPE);
    const mean = inline.always(blend(v128.load(at + MEAN), slope, 0.1));
    const spread = inline.always(blend(v128.load(at + SPREAD), f32x4.mul(slope, slope), 0.005));
    const change = f32x4.div(mean, f32x4.add(f32x4.sqrt(spread), f32x4.splat(1e-3)));
    const kept = f32x4.mul(v128.load(at), f32x4.splat(1 - rate * decay));
    const weight = f32x4.relaxed_madd(change, f32x4.splat(-rate), kept);
    v128.store(at, f32x4.max(f32x4.splat(-LARGEST), f32x4.min(f32x4.splat(LARGEST), weight)));
    v128.store(at + SLOPE, f32x4.splat(0));
    v128.store(at + MEAN, mean);
    v128.store(at + SPREAD, spread);
  }
}

/** Rounds the weights into `FILE`. */
export function write(): void {
  for (let index = 0; index < INPUTS * FIRST; index++) {
    // The bias holds half of what the evaluator's shift drops, so that the shift rounds.
    const half = index >= BIAS_INPUT * FIRST ? 2 : 0;
    store<i16>(FILE + index * 2, (nearest(load<f32>(WEIGHTS + index * 4) * file.FIRST_SCALE) as i32) + half);
  }
  const scale: f32 = 127 * file.SECOND_SCALE;
  for (let phase = 0; phase < PHASES; phase++) {
    const from = WEIGHTS + FIRST_PHASE + phase * PHASE_BYTES;
    const to = FILE + file.FIRST_PHASE + phase * file.PHASE_BYTES;
    for (let second = 0; second < SECOND; second++) {
      for (let first = 0; first < FIRST; first++) {
        const weight = nearest(load<f32>(from + (first * SECOND + second) * 4) * file.SECOND_SCALE);
        store<i8>(to + (first & ~3) * SECOND + second * 4 + (first & 3), weight as i32);
      }
      store<f32>(to + second * 4, load<f32>(from + second * 4, SECOND_BIASES) * scale, file.SECOND_BIASES);
      store<f32>(to + second * 4, load<f32>(from + second * 4, OUTPUT_WEIGHTS) / scale, file.OUTPUT_WEIGHTS);
    }
    store<f32>(to, load<f32>(from, OUTPUT_BIAS), file.OUTPUT_BIAS);
  }
}
