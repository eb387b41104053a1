import { at } from '#core/at.ts';
import { challengeOf } from '#core/games/billiards/challenges.ts';
import { billiards } from '#core/games/billiards/game.ts';
import { TABLES, type TableId } from '#core/games/billiards/physics/table.ts';
import { starRings } from '#core/games/billiards/rules/challenge.ts';
import { ballsOn, type Options, type State } from '#core/games/billiards/state.ts';
import { Simulation } from '#core/run/simulation.ts';
import { disc, type Pen, paintCanvas } from '#graphics/paint.ts';
import { holeOf } from '../model/furniture.ts';
import { fitTable } from '../model/layout.ts';
import { BallShader } from './art/ball-art.ts';
import { liveryOf } from './art/ball-colours.ts';
import { fillCasting, slab, strokePath } from './art/materials.ts';
import { paintTable } from './art/table-art.ts';
import { lookFor } from './current-look.ts';
import type { Look } from './look.ts';

const WIDTH = 960;
const HEIGHT = 600;
const BOX = { x: 30, y: 30, width: WIDTH - 60, height: HEIGHT - 60 };

/** The table takes longest to paint, and all the challenges share it. */
let bare: { table: TableId; look: Look; picture: HTMLCanvasElement } | undefined;

/** For the menu: the table as the chosen challenge or practice rack sets it. */
export function preview(mode: string, options: Options): string | undefined {
  if (mode !== 'challenges' && mode !== 'practice') return undefined;
  return paintCanvas(WIDTH, HEIGHT, 1, (pen) =>
    paintPosition(pen, new Simulation(billiards, { mode, options, seed: 1 }).state),
  ).toDataURL();
}

function paintPosition(pen: Pen, state: State): void {
  const table = TABLES[state.table];
  const look = lookFor(state);
  const { centre, scale } = fitTable(table, { width: WIDTH, height: HEIGHT, resolution: 1 }, BOX, false);
  const inMetres = [scale, 0, 0, scale, centre.x, centre.y] as const;
  if (bare?.table !== state.table || bare.look !== look) {
    const picture = paintCanvas(WIDTH, HEIGHT, 1, (large) => {
      large.setTransform(...inMetres);
      paintTable(large, table, look);
    });
    bare = { table: state.table, look, picture };
  }
  pen.drawImage(bare.picture, 0, 0);
  pen.setTransform(...inMetres);
  if (state.mode === 'challenges') paintGoal(pen, state);

  const shader = new BallShader(2 * table.ballRadius * scale, look.cloth.middle);
  const side = shader.size / scale;
  for (const number of ballsOn(state)) {
    const { x, y, attitude } = at(state.balls, number);
    const image = shader.shade(shader.coat(number, liveryOf(number, state.table)), attitude);
    const ball = paintCanvas(shader.size, shader.size, 1, (small) => small.putImageData(image, 0, 0));
    pen.fillStyle = '#000';
    fillCasting(pen, disc(x, -y, table.ballRadius * 0.92), 0.012, 0.008, 0.7);
    pen.drawImage(ball, x - side / 2, -y - side / 2, side, side);
  }
}

function paintGoal(pen: Pen, { options, balls, table }: State): void {
  const { halfLength, halfWidth, ballRadius, pockets } = TABLES[table];
  const challenge = challengeOf(options);
  const { pot, target, pocket } = challenge;
  const hole = pocket === undefined ? undefined : holeOf(at(pockets, pocket));
  if (hole) strokePath(pen, disc(hole.x, -hole.y, hole.radius), '#ffd978', 0.012);
  for (const { x, y } of pot.map((number) => at(balls, number))) {
    strokePath(pen, disc(x, -y, ballRadius * 1.45), '#ffd978', 0.005);
  }
  if (!target) return;
  pen.save();
  pen.clip(slab(halfLength, halfWidth));
  pen.fillStyle = 'rgb(255 255 255 / 0.1)';
  for (const radius of starRings(challenge)) {
    const ring = disc(target[0], -target[1], radius);
    pen.fill(ring);
    strokePath(pen, ring, 'rgb(255 255 255 / 0.45)', 0.004);
  }
  pen.restore();
}
