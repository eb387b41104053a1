export const MAX_SEED = 0xffffffff;

/** Mulberry32. Its whole state is one 32-bit word, so a checkpoint stores it as a number. */
export class Random {
  word: number;

  constructor(seed: number) {
    this.word = seed >>> 0;
  }

  /** In [0, 1). */
  next(): number {
    this.word = (this.word + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(this.word ^ (this.word >>> 15), this.word | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / (MAX_SEED + 1);
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** In [low, high). */
  between(low: number, high: number): number {
    return low + this.next() * (high - low);
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('Nothing to pick from');
    return items[this.below(items.length)] as T;
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other] as T, items[last] as T];
    }
    return items;
  }
}

/** FNV-1a, for seeds that must be the same on every machine, such as a day's challenge. */
export function seedFromText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}
