import type { Random } from '#core/run/random.ts';
import type { Pen } from '#graphics/paint.ts';
import type { Look } from './look.ts';

/** Clear but for the figure of sawn wood, running left to right, to lie over a plain colour. */
export function paintGrain(
  pen: Pen,
  width: number,
  height: number,
  random: Random,
  strength: number,
  [dark, pale]: Look['fibres'],
): void {
  const waves = [0.7, 1.7, 3.1].map((turns) => ({
    turns: (turns * random.between(0.7, 1.3) * Math.PI) / width,
    phase: random.between(0, 2 * Math.PI),
    rise: (height * random.between(0.02, 0.07)) / turns,
  }));
  const slope = random.between(-0.06, 0.06) * (height / width);
  const fibre = (level: number, from: number, to: number) => {
    pen.beginPath();
    for (let step = 0; step <= 12; step++) {
      const x = from + ((to - from) * step) / 12;
      const sway = waves.reduce(
        (sum, { turns, phase, rise }) => sum + rise * Math.sin(x * turns + phase + (2.2 * level) / height),
        0,
      );
      pen.lineTo(x, level + sway + x * slope);
    }
    pen.stroke();
  };
  const draw = (lines: number, thickness: number, opacity: number, reach: number) => {
    for (let line = 0; line < lines; line++) {
      const alpha = random.between(0.3, 1) * opacity * strength;
      pen.strokeStyle = random.next() < 0.68 ? `rgb(${dark} / ${alpha})` : `rgb(${pale} / ${alpha * 0.7})`;
      pen.lineWidth = thickness * random.between(0.5, 1.4);
      const from = reach < 1 ? random.between(-0.1, 1) * width : 0;
      fibre(random.between(-0.15, 1.15) * height, from, from + width * reach);
    }
  };
  const unit = Math.max(width, height) / 128;
  draw(14, height / 7, 0.07, 1);
  draw(Math.round(height / unit / 2.4), unit * 1.7, 0.12, 1);
  draw(Math.round(height / unit / 1.5), unit * 1.2, 0.13, 0.14);
}
