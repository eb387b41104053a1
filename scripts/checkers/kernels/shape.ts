// The network's shape. This folder is AssemblyScript, which compiles to WebAssembly and reaches its SIMD instructions.

/** An input for each square and each of: the mover's men and kings, and the other side's. The last is always on. */
export const INPUTS = 129;
export const BIAS_INPUT = 128;
/** Neurons of the first layer, each clipped to 0…1, and of the second, each cut off below 0. */
export const FIRST = 256;
export const SECOND = 16;
/** Each phase of the game has its own layers after the first. */
export const PHASES = 4;

export function phaseOf(pieces: u32, kings: u32): i32 {
  return (kings === 0 ? 0 : 2) + (popcnt(pieces) > (kings === 0 ? 14 : 9) ? 0 : 1);
}

/** Black's view of the board is White's turned round: square `s` faces square `11 - s`. */
export function inputOf(kind: i32, square: i32, side: i32): i32 {
  return kind * 32 + (side === 0 ? square : (11 - square) & 31);
}

export function sumOfLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}
