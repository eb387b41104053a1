// Plants, rocks and skylines from the side. Each stands on the origin, and up is negative.
import { type Brush, fade, lighten, type Point, points, TURN } from '../brush.ts';

/** The shading of an upright cylinder about the origin. */
export function rounded(brush: Brush, colour: string, radius: number): CanvasGradient {
  return brush.gradient(
    -radius,
    0,
    radius,
    0,
    ...[-0.15, 0.25, 0, -0.2, -0.45].map((amount) => lighten(colour, amount)),
  );
}

export function paintFootShadow(brush: Brush, radius: number): void {
  for (const size of [1, 0.8]) brush.oval(0, -0.1, radius * size, Math.min(0.9, radius * 0.18) * size, '#060a1830');
}

export function paintBoulder(brush: Brush, halfWidth: number, height: number, colour: string, snowy = false): void {
  const place = (...values: number[]) => points(...values).map(([x, y]): Point => [x * halfWidth, -y * height]);
  brush.shape(place(-1, 0, -0.92, 0.5, -0.45, 0.94, 0.2, 1, 0.78, 0.66, 1, 0), lighten(colour, -0.32));
  brush.shape(place(-1, 0, -0.92, 0.5, -0.3, 0.62, 0.3, 0.55, 0.42, 0), colour);
  brush.shape(
    place(-0.92, 0.5, -0.45, 0.94, 0.2, 1, 0.62, 0.76, 0.3, 0.55, -0.3, 0.62),
    snowy ? '#f8fbff' : lighten(colour, 0.28),
  );
}

/** Clumps of leaves within an oval, darker below. */
export function paintCrown(brush: Brush, y: number, radiusX: number, radiusY: number, colour: string): void {
  brush.at(0, y, () => brush.blob(brush.ring(radiusX, radiusY, 16, 0.14), lighten(colour, -0.45)));
  const clump = Math.min(radiusX, radiusY) * 0.36;
  for (const [layer, count] of [26, 18, 9].entries()) {
    brush.times(count, () => {
      const [angle, reach] = [brush.between(0, TURN), Math.sqrt(brush.between(0, 1)) * (0.74 - layer * 0.13)];
      const [across, up] = [Math.cos(angle) * reach - layer * 0.08, Math.sin(angle) * reach - layer * 0.11];
      const leaf = lighten(colour, layer * 0.12 - 0.2 - (across + up * 1.6) * 0.13);
      brush.at(across * radiusX, y + up * radiusY, () => brush.blob(brush.ring(clump, clump * 0.85, 9, 0.35), leaf));
    });
  }
}

export function paintLeafyTree(brush: Brush, colour: string, radiusX: number, radiusY: number): void {
  paintFootShadow(brush, radiusX * 0.85);
  brush.shape(points(-1.1, 0, -0.6, -2, -0.5, -8, 0.5, -8, 0.6, -2, 1.1, 0), rounded(brush, '#6b4a2c', 1));
  paintCrown(brush, -radiusY - 3.6, radiusX, radiusY, colour);
}

export function paintSnowyFir(brush: Brush, colour: string, height: number): void {
  paintFootShadow(brush, height * 0.24);
  brush.box(0, -1.5, 1.3, 3, '#4a3322');
  brush.times(6, (tier) => {
    const [foot, reach] = [-2 - tier * height * 0.14, height * (0.25 - tier * 0.036)];
    const tip = foot - height * (tier === 5 ? 0.2 : 0.27);
    const skirt = (share: number) =>
      Array.from(
        { length: 9 },
        (_, step): Point => [
          (step / 4 - 1) * reach * share,
          tip + (foot - tip) * share - (step % 2) * brush.between(0.5, 1.3),
        ],
      );
    brush.shape([[0, tip], ...skirt(1)], rounded(brush, colour, reach));
    brush.shape([[0, tip], ...skirt(0.76)], brush.gradient(-reach, 0, reach, 0, '#ffffff', '#f2f7ff', '#9db8dc'));
  });
}

export function paintCottage(brush: Brush, wall: string, roof: string, window: string): void {
  paintFootShadow(brush, 13);
  brush.shape(points(-12, -1.2, -12, -9.5, -4, -9, -4, 0), lighten(wall, -0.25));
  brush.shape(points(-4, 0, -4, -9, 3.5, -16, 11, -9, 11, 0), brush.gradient(0, -16, 0, 0, lighten(wall, -0.12), wall));
  brush.box(-3, -16, 1.6, 4, '#8a5a48');
  brush.shape(
    points(-13, -9, -5.5, -16, 3.5, -16.8, -5, -8.2),
    brush.gradient(0, -17, 0, -8, lighten(roof, 0.15), roof),
  );
  brush.line(points(-4.8, -8.4, 3.5, -16.4, 11.8, -8.4), 0.9, lighten(roof, -0.12));
  brush.box(6.8, -2.8, 2.6, 5.6, '#5d3b22', [1.2, 1.2, 0, 0]);
  for (const [x, y] of points(0.3, -4.8, 3.5, -10.5, -8, -5.2)) {
    brush.box(x, y, 2.6, 2.8, window);
    brush.outline(0.3, '#f8f4ea');
    brush.box(x, y, 0.2, 2.8, '#f8f4ea');
  }
}

/** A line of hills from edge to edge, standing on the horizon. It is left as the last shape. */
export function paintHills(brush: Brush, halfWidth: number, height: number, colours: readonly string[]): void {
  const [a, b] = [brush.between(0, TURN), brush.between(0, TURN)];
  const ridge: Point[] = [];
  for (let x = -halfWidth - 2; x < halfWidth + 2; x++) {
    ridge.push([x, -height * (0.58 + 0.27 * Math.sin(x * 0.075 + a) + 0.15 * Math.sin(x * 0.19 + b))]);
  }
  brush.shape([[-halfWidth - 2, 40], ...ridge, [halfWidth + 2, 40]], brush.gradient(0, -height, 0, 2, ...colours));
}

/** Peaks with a lit and a shaded face, which fade into the haze at their feet. */
export function paintPeaks(
  brush: Brush,
  halfWidth: number,
  height: number,
  faces: readonly [lit: string, shaded: string],
  haze: string,
): void {
  for (let x = -halfWidth; x < halfWidth + height; x += brush.between(0.7, 1.3) * height) {
    const top = -height * brush.between(0.55, 1);
    const slope = (lean: number) =>
      [1, 2, 3, 4, 5].map(
        (step): Point => [
          x - (top * lean * step) / 5 + brush.between(-1, 1) * height * 0.07,
          top * (1 - step / 5) + step * 0.4,
        ],
      );
    const [left, spine, right] = [slope(-1.35), slope(0.2), slope(1.35)];
    brush.shape([...left.toReversed(), [x, top], ...right], brush.gradient(0, top, 0, 2, faces[0], faces[0], haze));
    brush.shape([...spine.toReversed(), [x, top], ...right], brush.gradient(0, top, 0, 2, faces[1], faces[1], haze));
  }
}

export function paintClouds(brush: Brush, halfWidth: number, height: number, light: string, shade: string): void {
  for (let x = -halfWidth; x < halfWidth; x += brush.between(14, 30)) {
    const rise = brush.between(0.3, 0.9);
    const paintCloud = () => {
      const fill = brush.gradient(0, -5, 0, 0.8, light, light, shade, fade(shade, 0));
      brush.context.beginPath();
      brush.times(11, (puff) => {
        const radius = (1.3 + 1.7 * Math.sin((puff / 10) * Math.PI)) * brush.between(0.6, 1.1);
        brush.context.ellipse(puff * 1.7 - 8.5, -radius * 0.7, radius * 1.25, radius, 0, 0, TURN);
        brush.context.closePath();
      });
      brush.fill(fill);
    };
    brush.at(x, -height * rise, paintCloud, 0, 0.35 + rise * 0.75);
  }
}
