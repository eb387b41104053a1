import { type Brush, fade, lighten, type Point, points, SHADE, TURN } from './brush.ts';

export function paintRock(brush: Brush, radius: number, colour: string): void {
  const base = brush.ring(radius, radius * 0.9, 8, 0.22);
  const top = base.map(([x, y]) => [x * 0.52 - radius * 0.1, y * 0.52 - radius * 0.14] as const);
  brush.raised(radius * 0.4, () => brush.shape(base, colour));
  brush.outline(0.1, lighten(colour, -0.6));
  for (const [index, corner] of base.entries()) {
    const next = (index + 1) % base.length;
    const facing = -(corner[0] + corner[1]) / radius / 1.4;
    brush.shape([corner, base[next], top[next], top[index]] as Point[], lighten(colour, facing * 0.38 - 0.12));
  }
  brush.shape(top, lighten(colour, 0.2));
}

/** About 5 m in radius. */
export function paintTree(brush: Brush, colour: string): void {
  brush.raised(2.6, () => brush.blob(brush.ring(5.2, 5.2, 14, 0.22), lighten(colour, -0.5)));
  for (const [layer, count] of [16, 12, 7].entries()) {
    brush.times(count, (index) => {
      const angle = (index / count) * TURN + brush.between(0, 0.5);
      const reach = (3.4 - layer * 1.2) * brush.between(0.8, 1.05);
      const [x, y] = [Math.cos(angle) * reach - layer * 0.3, Math.sin(angle) * reach - layer * 0.3];
      const leaf = lighten(colour, layer * 0.1 - 0.2 - (x + y) * 0.035);
      brush.disc(x + 0.2, y + 0.25, 1.4, '#06180a30');
      brush.at(x, y, () => brush.blob(brush.ring(1.6, 1.6, 9, 0.35), leaf));
    });
  }
  brush.times(40, () => brush.disc(brush.between(-3.2, 1.8), brush.between(-3.2, 1.8), 0.2, '#f4ffc030'));
}

export function paintFir(brush: Brush, colour: string): void {
  const star = (radius: number, turn: number) =>
    Array.from({ length: 22 }, (_, index) => {
      const reach = radius * (index % 2 ? 0.66 : brush.between(0.88, 1.05));
      return [Math.cos(turn + (index / 22) * TURN) * reach, Math.sin(turn + (index / 22) * TURN) * reach] as const;
    });
  brush.raised(2.4, () => brush.shape(star(4.8, 0), lighten(colour, -0.3)));
  brush.times(4, (tier) => {
    const radius = 4.6 - tier * 1.05;
    brush.at(-tier * 0.14, -tier * 0.16, () => {
      brush.shape(star(radius, tier), brush.lit(colour, radius));
      const snow = brush.gradient(-radius, -radius, radius * 0.6, radius * 0.6, '#ffffff', '#eef5ff', '#8fb0d455');
      brush.at(-0.25, -0.25, () => brush.shape(star(radius * 0.76, tier), snow));
    });
  });
}

export function paintPalm(brush: Brush, colour: string): void {
  const frond = points(0, 0, 2, -1.1, 5.4, 0.3, 5.4, 0.3, 2.2, 0.9);
  brush.times(9, (index) => {
    const paint = () => {
      brush.raised(1.8, () => brush.blob(frond, lighten(colour, brush.between(-0.25, 0.2))));
      brush.stroke(0, 0, 4.6, 0.15, 0.1, '#d6f0a088');
    };
    brush.at(0, 0, paint, index * 2.4, brush.between(0.8, 1));
  });
  brush.disc(0, 0, 0.5, '#7a5226');
}

/** Seen from straight above a cactus is a dot, so it leans, and its shadow tells its shape. */
export function paintCactus(brush: Brush, colour: string): void {
  const limbs = [points(0, 1.5, 0, -3), points(0, 0, -1.4, -0.2, -1.4, -1.7), points(0, -0.7, 1.4, -0.9, 1.4, -2.3)];
  brush.at(
    1.3,
    2.3,
    () =>
      brush.line(
        limbs.flatMap((limb) => [...limb, ...limb.toReversed()]),
        0.9,
        '#5a2f1440',
      ),
    2.1,
  );
  for (const [width, amount] of points(1.05, -0.4, 0.75, 0, 0.18, 0.35)) {
    for (const limb of limbs) brush.line(limb, width, lighten(colour, amount));
  }
}

export function paintShrub(brush: Brush, colour: string): void {
  brush.glow(0.5, 0.5, 2, '#2a1808', 0.3);
  brush.times(30, () => {
    const [angle, reach] = [brush.between(0, TURN), brush.between(0.7, 1.7)];
    brush.stroke(
      0,
      0,
      Math.cos(angle) * reach,
      Math.sin(angle) * reach,
      0.2,
      lighten(colour, brush.between(-0.3, 0.3)),
    );
  });
}

export function paintPond(brush: Brush, radiusX: number, radiusY: number, shore: string, water: string): void {
  const bank = brush.ring(radiusX, radiusY, 10, 0.25);
  brush.blob(bank, shore);
  brush.outline(2.2, fade(shore, 0.5));
  brush.at(0, 0, () => brush.blob(bank, lighten(water, 0.3)), 0, 0.92);
  brush.inside(() => {
    brush.glow(1, 1, Math.max(radiusX, radiusY) * 1.15, lighten(water, -0.25), 1);
    brush.times(36, () => {
      const [x, y] = [brush.between(-radiusX, radiusX), brush.between(-radiusY, radiusY)];
      brush.stroke(x, y, x + brush.between(0.8, 2.6), y, 0.15, '#ffffff50');
    });
  });
}

/** A pitched roof with its ridge running up the picture. */
export function paintHouse(brush: Brush, width: number, length: number, colour: string): void {
  brush.raised(3, () => brush.box(0, 0, width, length, lighten(colour, -0.24), 0.2));
  brush.box(-width / 4, 0, width / 2, length, lighten(colour, 0.1));
  for (let x = 0.8 - width / 2; x < width / 2; x += 0.9) brush.box(x, 0, 0.1, length, '#00000020');
  brush.box(0, 0, 0.45, length, lighten(colour, 0.35));
  brush.box(width / 4, length / 5, 1.5, 2.2, brush.lit('#4d7396', 2), 0.1);
  brush.raised(0.9, () => brush.box(-width / 5, -length / 4, 1.4, 1.4, '#8a5a48'));
  brush.box(-width / 5, -length / 4, 0.8, 0.8, SHADE);
}
