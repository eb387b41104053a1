export const ACCENT = '#4cc9f0';
export const GOLD = '#ffd166';
export const DANGER = '#ff4d5e';

/** Hue, saturation and lightness of I, O, T, J, L, S, Z and rubble. */
const PAINTS = [
  [190, 88, 52],
  [46, 96, 55],
  [283, 72, 60],
  [224, 86, 60],
  [26, 96, 55],
  [136, 62, 46],
  [353, 84, 57],
  [222, 13, 38],
] as const;

export function colourOf(paint: number, lighter = 0, alpha = 1): string {
  const [hue, saturation, lightness] = PAINTS[paint] ?? PAINTS[7];
  return `hsl(${hue} ${saturation}% ${lightness + lighter}% / ${alpha})`;
}
