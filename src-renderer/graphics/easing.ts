export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Closes half of the gap to `target` every `halfLifeMs`, at any frame rate. */
export function approach(value: number, target: number, deltaMs: number, halfLifeMs: number): number {
  return lerp(target, value, 0.5 ** (deltaMs / halfLifeMs));
}

export function easeOut(share: number): number {
  return 1 - (1 - clamp(share)) ** 3;
}

export function easeInOut(share: number): number {
  const x = clamp(share);
  return x * x * (3 - 2 * x);
}

/** Overshoots a little before it settles. */
export function easeOutBack(share: number): number {
  const x = clamp(share) - 1;
  return 1 + x * x * (2.7 * x + 1.7);
}
