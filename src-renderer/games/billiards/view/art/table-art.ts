import type { Pocket, Table } from '#core/games/billiards/physics/table.ts';
import { along, direction, type Point } from '#core/games/billiards/physics/vector.ts';
import { Random } from '#core/run/random.ts';
import { disc, font, type Pen, withStops } from '#graphics/paint.ts';
import { furnitureOf, holeOf, TRAY_SLOTS } from '../../model/furniture.ts';
import { blend, type Look } from '../look.ts';
import { fillCasting, grain, metal, slab, strokePath, weave } from './materials.ts';

/** The pen is in metres from the table's middle. The table is symmetric, so it does not matter that y runs down. */
export function paintTable(pen: Pen, table: Table, look: Look): void {
  const { outerX, outerY, rim } = furnitureOf(table);
  paintTray(pen, table, look);
  pen.fillStyle = '#140803';
  fillCasting(pen, slab(outerX, outerY, rim * 0.62), rim * 0.3, rim * 0.06, 0.75);
  paintBed(pen, table, look);
  for (const pocket of table.pockets) paintHole(pen, pocket);
  paintCushions(pen, table, look);
  paintFrame(pen, table, look);
}

function fillCloth(pen: Pen, path: Path2D, { halfLength }: Table, { cloth }: Look): void {
  pen.save();
  pen.clip(path);
  pen.save();
  pen.scale(halfLength, halfLength * 0.62);
  const lamp = pen.createRadialGradient(0, -0.05, 0.05, 0, 0, 1.42);
  pen.fillStyle = withStops(lamp, [0, cloth.lit], [0.55, cloth.middle], [1, cloth.dim]);
  pen.fillRect(-2, -2, 4, 4);
  pen.restore();
  pen.fillStyle = weave(pen);
  pen.fill(path);
  pen.restore();
}

function paintBed(pen: Pen, table: Table, look: Look): void {
  const { halfLength, halfWidth } = table;
  const { cushion } = furnitureOf(table);
  fillCloth(pen, slab(halfLength + cushion, halfWidth + cushion), table, look);

  const string = new Path2D(`M${-halfLength / 2} ${-halfWidth}V${halfWidth}`);
  strokePath(pen, string, 'rgb(255 255 255 / 0.16)', 0.0018 * halfLength);
  for (const x of [-halfLength / 2, halfLength / 2]) {
    pen.fillStyle = 'rgb(0 0 0 / 0.25)';
    pen.fill(disc(x, 0, 0.008 * halfLength));
    pen.fillStyle = 'rgb(255 255 255 / 0.6)';
    pen.fill(disc(x, 0, 0.003 * halfLength));
  }
}

function paintHole(pen: Pen, pocket: Pocket): void {
  const { x, y, radius } = holeOf(pocket);
  const lip = pen.createRadialGradient(x, y, radius, x, y, radius * 1.3);
  pen.fillStyle = withStops(lip, [0, 'rgb(0 0 0 / 0.6)'], [0.3, 'rgb(0 0 0 / 0.2)'], [1, 'rgb(0 0 0 / 0)']);
  pen.fill(disc(x, y, radius * 1.3));
  // The lamp is over the middle of the table, so it lights the far wall of each pocket.
  const floor = along({ x, y }, direction(pocket, pocket.mouth), radius * 0.28);
  const depth = pen.createRadialGradient(floor.x, floor.y, radius * 0.55, x, y, radius);
  pen.fillStyle = withStops(depth, [0, '#010101'], [0.55, '#0d0806'], [1, '#33200f']);
  pen.fill(disc(x, y, radius));
}

function paintCushions(pen: Pen, table: Table, look: Look): void {
  const { cushion } = furnitureOf(table);
  pen.save();
  pen.clip(slab(table.halfLength + cushion, table.halfWidth + cushion));
  for (const { outline, jawRadii } of table.cushions) {
    const [deepStart, start, end, deepEnd] = outline;
    const path = new Path2D();
    path.moveTo(deepStart.x, deepStart.y);
    path.arcTo(start.x, start.y, end.x, end.y, jawRadii[0]);
    path.arcTo(end.x, end.y, deepEnd.x, deepEnd.y, jawRadii[1]);
    path.lineTo(deepEnd.x, deepEnd.y);
    pen.fillStyle = look.cloth.dim;
    fillCasting(pen, path, 0.05, 0.004, 0.45);
    fillCasting(pen, path, 0.012, 0.002, 0.7);
    fillCloth(pen, path, table, look);

    const way = direction(start, end);
    const back = along(start, { x: way.y, y: -way.x }, cushion);
    pen.fillStyle = withStops(
      pen.createLinearGradient(start.x, start.y, back.x, back.y),
      [0, 'rgb(0 0 0 / 0.2)'],
      [0.1, 'rgb(240 255 245 / 0.22)'],
      [0.28, 'rgb(235 255 245 / 0.08)'],
      [0.75, 'rgb(0 0 0 / 0.04)'],
      [1, 'rgb(0 0 0 / 0.28)'],
    );
    pen.fill(path);
    strokePath(pen, path, 'rgb(0 0 0 / 0.22)', 0.0012);
  }
  pen.restore();
}

function paintFrame(pen: Pen, table: Table, look: Look): void {
  const { halfLength, halfWidth } = table;
  const { cushion, rim, outerX, outerY } = furnitureOf(table);
  const outside = slab(outerX, outerY, rim * 0.62);
  const inside = slab(halfLength + cushion, halfWidth + cushion);
  const frame = new Path2D(outside);
  frame.addPath(inside);
  const beyondHoles = new Path2D(outside);
  for (const { x, y, radius } of table.pockets.map(holeOf)) beyondHoles.addPath(disc(x, y, radius));

  pen.save();
  pen.clip(beyondHoles, 'evenodd');
  pen.clip(frame, 'evenodd');
  const random = new Random(3);
  for (let side = 0; side < 4; side++) {
    pen.save();
    pen.rotate((side * Math.PI) / 2);
    if (side % 2 === 0) paintRail(pen, halfLength, halfWidth, table, look, random);
    else paintRail(pen, halfWidth, halfLength, table, look, random);
    pen.restore();
  }
  const lamp = pen.createRadialGradient(0, 0, halfWidth, 0, 0, outerX * 1.15);
  pen.fillStyle = withStops(
    lamp,
    [0, 'rgb(255 205 140 / 0.13)'],
    [0.4, 'rgb(255 190 120 / 0)'],
    [1, 'rgb(8 2 0 / 0.3)'],
  );
  pen.fill(outside);
  paintNameplate(pen, look, -halfLength * 0.375, halfWidth + (cushion + rim) / 2, rim);
  for (const pocket of table.pockets) paintCasting(pen, pocket, table, look);
  strokePath(pen, outside, 'rgb(0 0 0 / 0.3)', rim * 0.11);
  strokePath(pen, slab(outerX - rim * 0.06, outerY - rim * 0.06, rim * 0.56), 'rgb(255 220 170 / 0.2)', rim * 0.012);
  strokePath(pen, inside, 'rgb(10 3 0 / 0.7)', rim * 0.025);
  pen.restore();
}

/** One mitred board along x, beyond the nose at `y = nose`, with its sights. */
function paintRail(pen: Pen, half: number, nose: number, table: Table, look: Look, random: Random): void {
  const { cushion, rim } = furnitureOf(table);
  const [top, width] = [nose + cushion, rim - cushion];
  const board = new Path2D(`M${-half} ${nose}H${half}l${rim} ${rim}H${-half - rim}z`);
  const across = () => pen.createLinearGradient(0, top, 0, top + width);
  pen.clip(board);
  pen.fillStyle = withStops(
    across(),
    [0, look.wood.dark],
    [0.25, look.wood.light],
    [0.6, look.wood.light],
    [1, look.wood.dark],
  );
  pen.fill(board);
  grain(pen, half + rim, top, width, random);
  pen.fillStyle = withStops(
    across(),
    [0, 'rgb(0 0 0 / 0.3)'],
    [0.08, 'rgb(255 226 190 / 0.05)'],
    [0.17, 'rgb(255 232 200 / 0.2)'],
    [0.3, 'rgb(255 226 190 / 0.04)'],
    [0.7, 'rgb(0 0 0 / 0.06)'],
    [1, 'rgb(0 0 0 / 0.42)'],
  );
  pen.fill(board);
  strokePath(pen, new Path2D(`M${-half} ${top + width * 0.8}H${half}`), 'rgb(240 196 120 / 0.4)', width * 0.013);

  const step = table.halfLength / 4;
  const [long, short] = [width * 0.135, width * 0.085];
  for (let x = step - half; x < half - step / 2; x += step) {
    if (half === table.halfLength && Math.abs(x) < step / 2) continue;
    const y = top + width * 0.45;
    const sight = new Path2D(`M${x} ${y - long}l${short} ${long}l${-short} ${long}l${-short} ${-long}z`);
    strokePath(pen, sight, 'rgb(20 6 0 / 0.6)', width * 0.028);
    const pearl = pen.createLinearGradient(x - short, y - long, x + short, y + long);
    pen.fillStyle = withStops(pearl, [0.2, '#ffffff'], [0.45, '#f6e9d4'], [0.6, '#cfe4e6'], [0.8, '#e6cfdc']);
    pen.fill(sight);
  }
}

/** The metal around a pocket, and the leather that lines it. */
function paintCasting(pen: Pen, pocket: Pocket, table: Table, look: Look): void {
  const { x, y, radius } = holeOf(pocket);
  const { rim } = furnitureOf(table);
  const reach = radius + rim * 0.26;
  const [sideX, sideY] = [Math.sign(x), Math.sign(y)];
  // Each end is an ogee: it sweeps in from the rail's outer edge to meet the leather.
  const sweep = (from: Point, alongRail: Point, outwards: Point) => {
    const place = (on: number, out: number) => along(along(from, alongRail, on), outwards, out);
    return [
      place(reach * 0.86, -rim),
      place(reach * 0.86, rim * 0.05),
      place(reach * 0.9, rim * 0.42),
      place(reach * 1.3, rim * 0.3),
      place(reach * 1.42, rim * 0.75),
    ] as const;
  };
  const { halfLength, halfWidth } = table;
  const { cushion } = furnitureOf(table);
  const onLongRail = (way: number) =>
    sweep({ x, y: sideY * (halfWidth + cushion) }, { x: way, y: 0 }, { x: 0, y: sideY });
  const [a, b] = pocket.corner
    ? [onLongRail(-sideX), sweep({ x: sideX * (halfLength + cushion), y }, { x: 0, y: -sideY }, { x: sideX, y: 0 })]
    : [onLongRail(-1), onLongRail(1)];
  const beyond = { x: x + sideX * 3 * rim, y: y + sideY * 3 * rim };
  const list = (...points: Point[]) => points.map((point) => `${point.x} ${point.y}`).join(' ');
  const plate = new Path2D(
    `M${list(a[0], a[1])}C${list(a[2], a[3], a[4])}L${list(beyond, b[4])}C${list(b[3], b[2], b[1])}L${list(b[0])}z`,
  );
  pen.fillStyle = pocket.corner
    ? metal(
        pen,
        look,
        x - sideX * reach * 1.3,
        y + sideY * reach * 1.3,
        x + sideX * reach * 1.3,
        y - sideY * reach * 1.3,
      )
    : metal(pen, look, -reach * 1.4, y - reach * 0.4, reach * 1.4, y + reach * 0.4);
  fillCasting(pen, plate, rim * 0.05, 0, 0.8);
  strokePath(pen, plate, 'rgb(255 240 195 / 0.45)', rim * 0.009);

  const lining = radius + rim * 0.105;
  const leather = pen.createRadialGradient(x, y, radius, x, y, lining);
  const shaded = (share: number) => blend(look.leather, '#000000', share);
  pen.fillStyle = withStops(leather, [0, shaded(0.85)], [0.4, look.leather], [0.6, shaded(0.24)], [1, shaded(0.72)]);
  fillCasting(pen, disc(x, y, lining), rim * 0.04, 0, 0.7);
  pen.setLineDash([rim * 0.026, rim * 0.024]);
  strokePath(pen, disc(x, y, radius + rim * 0.066), 'rgb(226 184 124 / 0.45)', rim * 0.007);
  pen.setLineDash([]);
}

function paintNameplate(pen: Pen, look: Look, x: number, y: number, rim: number): void {
  pen.save();
  pen.translate(x, y - rim * 0.03);
  pen.scale(rim / 100, rim / 100);
  pen.fillStyle = metal(pen, look, -60, -30, 60, 30);
  fillCasting(pen, slab(46, 9.5, 3), 3, 1, 0.7);
  pen.font = font(11, 700);
  pen.letterSpacing = '2px';
  pen.textAlign = 'center';
  pen.fillStyle = look.metal.lettering;
  pen.fillText('IGROTEKA', 1, 4);
  pen.restore();
}

function paintTray(pen: Pen, table: Table, look: Look): void {
  const { trayY, trayRadius, trayPitch } = furnitureOf(table);
  const { ballRadius } = table;
  const y = -trayY;
  const half = (TRAY_SLOTS * trayPitch) / 2 + ballRadius * 0.12;
  const box = slab(half + trayRadius - ballRadius, trayRadius * 1.5, trayRadius, y - trayRadius / 2);
  const wood = pen.createLinearGradient(0, y - trayRadius, 0, y + trayRadius);
  pen.fillStyle = withStops(wood, [0, '#1c0a04'], [0.8, look.wood.light], [1, look.wood.dark]);
  fillCasting(pen, box, trayRadius * 0.6, trayRadius * 0.1, 0.7);
  const channel = slab(half, ballRadius * 1.12, ballRadius * 1.12, y);
  const hollow = pen.createLinearGradient(0, y - ballRadius, 0, y + ballRadius);
  pen.fillStyle = withStops(hollow, [0, '#030202'], [1, '#1f130c']);
  pen.fill(channel);
  strokePath(pen, channel, metal(pen, look, -half, y, half, y), ballRadius * 0.08);
  for (const side of [-0.45, 0.45]) {
    const wire = new Path2D(`M${ballRadius * 0.2 - half} ${y + side * ballRadius}H${half - ballRadius * 0.2}`);
    strokePath(pen, wire, metal(pen, look, half, y, -half, y), ballRadius * 0.07);
  }
}
