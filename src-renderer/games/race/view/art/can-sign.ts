import { type Brush, points } from './brush.ts';

const BOLT = points(0.55, -1.5, -0.95, 0.25, -0.1, 0.25, -0.55, 1.5, 0.95, -0.3, 0.1, -0.3);

/** F for fuel, or a bolt on a can that is only a boost. */
export function paintCanSign(brush: Brush, y: number, litres: number): void {
  if (litres > 0) brush.text('F', 0, y, 3.5, '#ffffff');
  else brush.at(0, y, () => brush.shape(BOLT, '#ffffff'));
}
