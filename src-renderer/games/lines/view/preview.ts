import { ballsOn, EMPTY, type Field } from '#core/games/lines/field.ts';
import { setUp } from '#core/games/lines/modes.ts';
import type { LinesOptions } from '#core/games/lines/state.ts';
import { Random } from '#core/run/random.ts';
import { paintCanvas } from '#graphics/paint.ts';
import { centreOf, layOut } from '../model/layout.ts';
import { MARBLE_CELLS, paintMarble, paintShadow } from './marble-art.ts';
import { currentLook } from './style.ts';
import { paintTray } from './tray-art.ts';

/** The puzzles' tiles leave less room for a picture, and the arrows run through them faster. */
const TRAY_PX = { classic: 740, puzzles: 460 };
const MARGIN = 0.04;
const SAMPLE_FILL = 0.3;

/** A puzzle as it is set, or else a field of the chosen size with a scattering of its colours. */
function fieldFor(mode: string, options: LinesOptions): Field {
  const { rules, position } = setUp(mode, options);
  const size = Math.sqrt(position.cells.length);
  if (rules.par !== undefined) return { size, cells: position.cells };
  const random = new Random(size);
  const sample = () => (random.next() < SAMPLE_FILL ? 1 + random.below(rules.colours) : EMPTY);
  return { size, cells: position.cells.map(sample) };
}

function paintField(field: Field, side: number): HTMLCanvasElement {
  const layout = layOut(field.size, { width: side, height: side, resolution: 1 });
  const width = Math.round(layout.cell * MARBLE_CELLS);
  const look = currentLook();
  const margin = Math.round(side * MARGIN);
  return paintCanvas(side + 2 * margin, side + 2 * margin, 1, (pen) => {
    pen.translate(margin, margin);
    paintTray(pen, layout, look);
    for (const [colour, balls] of Map.groupBy(ballsOn(field), (ball) => ball.colour)) {
      const stamp = (paint: typeof paintShadow, shift: number) => {
        const sheet = paintCanvas(width, width, 1, (small) => paint(small, look, colour, width));
        for (const { x, y } of balls.map(({ cell }) => centreOf(layout, cell))) {
          pen.drawImage(sheet, x + (shift - width) / 2, y + shift - width / 2);
        }
      };
      stamp(paintShadow, width * 0.12);
      stamp(paintMarble, 0);
    }
  });
}

export function preview(mode: string, options: LinesOptions): string | undefined {
  if (mode !== 'classic' && mode !== 'puzzles') return undefined;
  return paintField(fieldFor(mode, options), TRAY_PX[mode]).toDataURL();
}
