// Runs the network. It is compiled with and without relaxed SIMD, and both builds give the same bits.
import { FILE_BYTES, FIRST_PHASE, OUTPUT_BIAS, OUTPUT_WEIGHTS, PHASE_BYTES, ROW, SECOND_BIASES } from './layout';
import { BIAS_INPUT, FIRST, inputOf, phaseOf, SECOND, sumOfLanes } from './shape';

/** The lead at which the odds are e to 1. It makes a man worth about 100. */
const POINTS: f32 = 50;
const MOST: f32 = 3000;
const CACHE_BITS = 15;

export const WEIGHTS = memory.data(FILE_BYTES, 16);
/** For each side to move, the first layer's sums for the position that it judged last, and that position's inputs. */
const SUMS = memory.data(2 * ROW, 16);
const SEEN = memory.data(2 * 16, 16);
const NEURONS = memory.data(FIRST, 16);
/** For each input that has changed, the address of its row and a sign. */
const CHANGES = memory.data(128 * 8, 16);
/** Whole positions with their scores, since a search meets most of them again. */
const CACHE = memory.data(16 << CACHE_BITS, 16);

/** Call it once `WEIGHTS` is filled. */
export function reset(): void {
  memory.copy(SUMS, WEIGHTS + BIAS_INPUT * ROW, ROW);
  memory.copy(SUMS + ROW, SUMS, ROW);
  memory.fill(SEEN, 0, 2 * 16);
  memory.fill(CACHE, 0, 16 << CACHE_BITS);
}

/** For the side to move. */
export function evaluate(own: u32, enemy: u32, kings: u32, side: i32): i32 {
  const pieces = ((own as u64) << 32) | enemy;
  const hash = own * 0x9e3779b1 + rotl(enemy * 0x85ebca6b, 13) + kings * 0xc2b2ae35;
  const entry = CACHE + (((hash ^ (hash >>> 15)) * 0x2545f491) >>> (32 - CACHE_BITS)) * 16;
  const last = load<i32>(entry, 12);
  if (load<u64>(entry) === pieces && load<u32>(entry, 8) === kings && (last & 1) === side) return last >> 1;

  let end = noteChanges(0, own & ~kings, side, CHANGES);
  end = noteChanges(1, own & kings, side, end);
  end = noteChanges(2, enemy & ~kings, side, end);
  end = noteChanges(3, enemy & kings, side, end);
  updateFirstLayer(SUMS + side * ROW, end);
  const odds = output(WEIGHTS + FIRST_PHASE + phaseOf(own | enemy, kings) * PHASE_BYTES);
  const score = nearest(max(-MOST, min(MOST, odds * POINTS))) as i32;
  store<u64>(entry, pieces);
  store<u32>(entry, kings, 8);
  store<i32>(entry, (score << 1) | side, 12);
  return score;
}

/** One position differs little from the one judged before it, so only the difference is added up. */
function noteChanges(kind: i32, squares: u32, side: i32, from: usize): usize {
  const seen = SEEN + side * 16 + kind * 4;
  let end = from;
  for (let rest = load<u32>(seen) ^ squares; rest !== 0; rest &= rest - 1, end += 8) {
    const square = ctz(rest);
    store<usize>(end, WEIGHTS + inputOf(kind, square, side) * ROW);
    store<i16>(end, ((squares >>> square) & 1) * 2 - 1, 4);
  }
  store<u32>(seen, squares);
  return end;
}

function updateFirstLayer(sums: usize, end: usize): void {
  for (let offset = 0; offset < ROW; offset += 128) {
    const part = sums + offset;
    let a = v128.load(part, 0);
    let b = v128.load(part, 16);
    let c = v128.load(part, 32);
    let d = v128.load(part, 48);
    let e = v128.load(part, 64);
    let f = v128.load(part, 80);
    let g = v128.load(part, 96);
    let h = v128.load(part, 112);
    for (let change = CHANGES; change < end; change += 8) {
      const row = load<usize>(change) + offset;
      const sign = v128.load16_splat(change, 4);
      a = i16x8.add(a, i16x8.mul(sign, v128.load(row, 0)));
      b = i16x8.add(b, i16x8.mul(sign, v128.load(row, 16)));
      c = i16x8.add(c, i16x8.mul(sign, v128.load(row, 32)));
      d = i16x8.add(d, i16x8.mul(sign, v128.load(row, 48)));
      e = i16x8.add(e, i16x8.mul(sign, v128.load(row, 64)));
      f = i16x8.add(f, i16x8.mul(sign, v128.load(row, 80)));
      g = i16x8.add(g, i16x8.mul(sign, v128.load(row, 96)));
      h = i16x8.add(h, i16x8.mul(sign, v128.load(row, 112)));
    }
    const neurons = NEURONS + (offset >> 1);
    inline.always(keep(part, neurons, a, b));
    inline.always(keep(part + 32, neurons + 16, c, d));
    inline.always(keep(part + 64, neurons + 32, e, f));
    inline.always(keep(part + 96, neurons + 48, g, h));
  }
}

function keep(sums: usize, neurons: usize, low: v128, high: v128): void {
  v128.store(sums, low);
  v128.store(sums, high, 16);
  v128.store(neurons, i8x16.max_s(i8x16.narrow_i16x8_s(i16x8.shr_s(low, 2), i16x8.shr_s(high, 2)), i8x16.splat(0)));
}

/** Adds four products to each lane. Neurons have seven bits, for which the relaxed instruction is exact. */
function addProducts(sums: v128, weights: v128, neurons: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return i32x4.relaxed_dot_i8x16_i7x16_add_s(weights, neurons, sums);
  const even = i32x4.dot_i16x8_s(i16x8.shr_s(i16x8.shl(weights, 8), 8), v128.and(neurons, i16x8.splat(0xff)));
  const odd = i32x4.dot_i16x8_s(i16x8.shr_s(weights, 8), i16x8.shr_u(neurons, 8));
  return i32x4.add(sums, i32x4.add(even, odd));
}

/** The logarithm of the odds. */
function output(phase: usize): f32 {
  let total = f32x4.splat(0);
  for (let group = phase; group < phase + SECOND * 4; group += 64) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let first = 0; first < FIRST; first += 4) {
      const neurons = v128.load32_splat(NEURONS + first);
      const weights = group + first * SECOND;
      a = inline.always(addProducts(a, v128.load(weights, 0), neurons));
      b = inline.always(addProducts(b, v128.load(weights, 16), neurons));
      c = inline.always(addProducts(c, v128.load(weights, 32), neurons));
      d = inline.always(addProducts(d, v128.load(weights, 48), neurons));
    }
    total = inline.always(addOutputs(total, group, a));
    total = inline.always(addOutputs(total, group + 16, b));
    total = inline.always(addOutputs(total, group + 32, c));
    total = inline.always(addOutputs(total, group + 48, d));
  }
  return sumOfLanes(total) + load<f32>(phase, OUTPUT_BIAS);
}

function addOutputs(total: v128, lanes: usize, sums: v128): v128 {
  const neurons = f32x4.pmax(f32x4.splat(0), f32x4.add(f32x4.convert_i32x4_s(sums), v128.load(lanes, SECOND_BIASES)));
  return f32x4.add(total, f32x4.mul(neurons, v128.load(lanes, OUTPUT_WEIGHTS)));
}
