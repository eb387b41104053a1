/** A contact counts only if it would go deeper than rounding can explain. */
const ROUNDING = 1e-14;
const TIME_PRECISION = 1e-15;

/** When the height `h + v·t + a·t²/2` first sinks through 0 within `limit` seconds, or Infinity. */
export function timeToLine(h: number, v: number, a: number, limit: number): number {
  const turn = -v / a;
  const from = v >= 0 ? (a < 0 ? turn : limit) : 0;
  const to = a > 0 ? Math.min(turn, limit) : limit;
  if (from >= to || h + (v + (a * to) / 2) * to > -ROUNDING) return Infinity;
  if (h + (v + (a * from) / 2) * from <= 0) return from;
  const root = Math.sqrt(Math.max(0, v * v - 2 * a * h));
  return v < 0 ? (2 * h) / (root - v) : -(v + root) / a;
}

/**
 * When the point `(x, y) + v·t + a·t²/2` first comes within `reach` of the origin while closing, within `limit`
 * seconds, or Infinity. A point that is already there and closing arrives at 0.
 */
export function timeToCircle(
  x: number,
  y: number,
  vx: number,
  vy: number,
  ax: number,
  ay: number,
  reach: number,
  limit: number,
): number {
  const squared = x * x + y * y;
  const closing = x * vx + y * vy;
  const pressing = x * ax + y * ay;

  // The distance is never less than its part along the present line of centres, which settles most cases.
  const nearestAt = pressing > 0 ? Math.max(0, Math.min(-closing / pressing, limit)) : limit;
  const nearest = squared + Math.min(0, (closing + (pressing * nearestAt) / 2) * nearestAt);
  if (nearest > 0 && nearest * nearest > reach * reach * squared * (1 + 1e-9)) return Infinity;

  const c0 = squared - reach * reach;
  const c1 = 2 * closing;
  const c2 = vx * vx + vy * vy + pressing;
  const c3 = vx * ax + vy * ay;
  const c4 = (ax * ax + ay * ay) / 4;

  // Between the quartic's points of inflection its slope is monotonic, so each piece falls over one stretch at most.
  let firstBend = limit;
  let secondBend = limit;
  const discriminant = 9 * c3 * c3 - 24 * c4 * c2;
  if (discriminant > 0) {
    const q = -(3 * c3 + (c3 < 0 ? -1 : 1) * Math.sqrt(discriminant)) / 2;
    firstBend = Math.min(q / (6 * c4), c2 / q, limit);
    secondBend = Math.min(Math.max(q / (6 * c4), c2 / q), limit);
  }

  let start = 0;
  let startSlope = c1;
  for (let piece = 0; piece < 3; piece++) {
    const end = piece === 0 ? firstBend : piece === 1 ? secondBend : limit;
    if (end <= start) continue;
    const endSlope = c1 + end * (2 * c2 + end * (3 * c3 + end * 4 * c4));
    if (startSlope < 0 || endSlope < 0) {
      const from = startSlope > 0 ? fallingRoot(c1, 2 * c2, 3 * c3, 4 * c4, 0, start, end) : start;
      const to = endSlope > 0 ? fallingRoot(-c1, -2 * c2, -3 * c3, -4 * c4, 0, start, end) : end;
      if (c0 + to * (c1 + to * (c2 + to * (c3 + to * c4))) < -ROUNDING) {
        return fallingRoot(c0, c1, c2, c3, c4, from, to);
      }
    }
    start = end;
    startSlope = endSlope;
  }
  return Infinity;
}

/** Where a polynomial that falls from `from` to `to` reaches 0: Newton's method, bisecting whenever it strays. */
function fallingRoot(c0: number, c1: number, c2: number, c3: number, c4: number, from: number, to: number): number {
  let low = from;
  let high = to;
  let t = from;
  for (let round = 0; round < 80; round++) {
    const value = c0 + t * (c1 + t * (c2 + t * (c3 + t * c4)));
    if (value > 0) low = t;
    else high = t;
    const step = value / (c1 + t * (2 * c2 + t * (3 * c3 + t * 4 * c4)));
    if (high - low < TIME_PRECISION || Math.abs(step) < TIME_PRECISION) break;
    t = t - step > low && t - step < high ? t - step : (low + high) / 2;
  }
  return t;
}
