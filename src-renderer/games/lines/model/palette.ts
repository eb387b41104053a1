import { at } from '#core/at.ts';

/** Each shade is `red green blue`. `mark` indexes the shared shapes. */
export interface Glass {
  name: 'red' | 'yellow' | 'green' | 'blue' | 'white' | 'purple' | 'cyan';
  body: string;
  deep: string;
  glow: string;
  mark: number;
  /** Pale glass holds a dark figure, and the rest a white one. */
  pale?: boolean;
}

/** In the order of the colours' numbers. The small field uses the first five. */
export const GLASSES: readonly Glass[] = [
  { name: 'red', body: '226 28 44', deep: '92 2 16', glow: '255 128 96', mark: 3 },
  { name: 'yellow', body: '255 196 12', deep: '158 84 0', glow: '255 246 150', mark: 5, pale: true },
  { name: 'green', body: '20 164 58', deep: '2 62 28', glow: '150 250 120', mark: 1 },
  { name: 'blue', body: '28 76 236', deep: '8 16 104', glow: '110 176 255', mark: 2 },
  { name: 'white', body: '232 226 220', deep: '122 116 132', glow: '255 255 250', mark: 7, pale: true },
  { name: 'purple', body: '196 52 222', deep: '76 6 108', glow: '255 156 248', mark: 4 },
  { name: 'cyan', body: '28 212 226', deep: '0 92 120', glow: '184 255 248', mark: 6, pale: true },
];

export function glassOf(colour: number): Glass {
  return at(GLASSES, colour - 1);
}
