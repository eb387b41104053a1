import type { Sprite } from 'pixi.js';
import { at } from '#core/at.ts';
import { OIL_TICKS } from '#core/games/race/driving.ts';
import { ghostAt } from '#core/games/race/ghost.ts';
import { type RaceState, racersOf } from '#core/games/race/options.ts';
import { TRAFFIC_SPEED } from '#core/games/race/pieces.ts';
import { CAR_LENGTH, type Drive, type Thing, type VehicleKind } from '#core/games/race/road.ts';
import type { Racer } from '#core/games/race/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { Projected } from '#graphics/camera.ts';
import { clamp, easeOut } from '#graphics/easing.ts';
import { SpritePool } from '#graphics/sprite-pool.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { acrossOf } from '../../model/above-camera.ts';
import { type ChaseCamera, distanceAtDepth, roadPoint } from '../../model/chase-camera.ts';
import { knockOf, stands } from '../../model/knock.ts';
import type { Pose, RaceModel } from '../../model/model.ts';
import { litresShown, stageAt } from '../../model/road-map.ts';
import { points } from '../art/brush.ts';
import { CAR_MODELS, type ModelId } from '../art/rear/car-models.ts';
import { type ObstacleKind, paintCan, paintObstacle } from '../art/rear/obstacles.ts';
import { TRAFFIC_COLOURS } from '../art/vehicles.ts';
import { flameOf, isBraking, isSignalLit, opacityOf } from '../car-signs.ts';
import { type Billboard, type ChaseTextures, stand } from './textures.ts';

/** A thing fades in over this many metres as it comes into sight, and out as it passes the eye. */
const FADE_METRES = 4;
/** Any nearer, and a thing would fill the foot of the picture. */
const PASSED_DEPTH = 20;
const GHOST_COLOUR = '#8fe8ff';
const THING_BOUNDS = [-4.4, -7.4, 4.4, 1] as const;

/** A spin cannot be shown from behind, so the car swings from side to side. */
function swing({ skid }: Racer, ticks: number): number {
  if (!skid || reducedMotion.peek()) return 0;
  return skid.kind === 'oil'
    ? 0.6 * Math.sin((3 * Math.PI * skid.ticksLeft) / OIL_TICKS)
    : Math.sin(ticks / 7) * 0.007 * skid.ticksLeft;
}

/** All that stands or drives on the road, from far to near. */
export class Traffic {
  readonly root = new SpritePool();
  private readonly textures: ChaseTextures;
  private readonly model: Readonly<RaceModel>;

  constructor(textures: ChaseTextures, model: Readonly<RaceModel>) {
    this.textures = textures;
    this.model = model;
  }

  draw(state: RaceState, camera: ChaseCamera, sightEnd: number, alpha: number): void {
    const { poses, ghost, ticks } = this.model;
    const from = distanceAtDepth(camera, PASSED_DEPTH);
    const shown: { distance: number; draw(point: Projected, opacity: number): void }[] = [];
    const offer = (distance: number, draw: (point: Projected, opacity: number) => void) => {
      if (distance > from && distance < sightEnd) shown.push({ distance, draw });
    };
    for (const thing of state.things) {
      if (thing.at > sightEnd || thing.at < from - 30 || !stands(thing)) continue;
      const knock = knockOf(thing, ticks);
      // What is hit flies on ahead, or it would be behind the eye at once.
      const flown = Math.max(0, knock) * (thing.kind === 'can' ? 20 : 30);
      const distance = thing.at + ((thing.drive?.speed ?? 0) * alpha) / TICKS_PER_SECOND + flown;
      if (knock < 1) offer(distance, (point, opacity) => this.drawThing(camera, thing, point, opacity, knock));
    }
    for (const [index, pose] of poses.entries()) {
      offer(pose.distance - CAR_LENGTH, (point, opacity) => this.drawRacer(state, camera, index, pose, point, opacity));
    }
    const place = ghost && !state.ending && ghostAt(ghost, ticks);
    if (place) {
      offer(place.distance - CAR_LENGTH - 0.01, (point, opacity) => {
        this.drawCar(camera, ghost.car, GHOST_COLOUR, point, acrossOf(place.x), 0).alpha = 0.35 * opacity;
      });
    }
    for (const { distance, draw } of shown.sort((a, b) => b.distance - a.distance)) {
      draw(roadPoint(camera, distance), clamp(Math.min(sightEnd - distance, distance - from) / FADE_METRES));
    }
    this.root.finish();
  }

  private drawCar(
    { camera }: ChaseCamera,
    model: ModelId,
    colour: string,
    point: Projected,
    across: number,
    yaw: number,
  ): Sprite {
    const slope = (point.x + across * point.size - camera.centre.x) / camera.focal - yaw;
    const board = this.textures.car(model, colour, camera.focal / point.size, slope);
    return stand(this.root, board, point, across, slope < 0 ? -1 : 1);
  }

  /** On a car's tail. */
  private light(board: Billboard, point: Projected, across: number, height: number, alpha: number): Sprite {
    const sprite = stand(this.root, board, point, across);
    sprite.y -= height * point.size;
    sprite.alpha = alpha;
    return sprite;
  }

  private drawBrakes(model: ModelId, point: Projected, across: number, alpha: number): void {
    for (const x of [-1.6, 1.6])
      this.light(this.textures.glow(1.5, '#ff2a20'), point, across + x, CAR_MODELS[model].lamps, alpha);
  }

  private drawRacer(
    state: RaceState,
    camera: ChaseCamera,
    index: number,
    pose: Pose,
    point: Projected,
    opacity: number,
  ): void {
    const { ticks, paints } = this.model;
    const racer = at(racersOf(state), index);
    const across = acrossOf(pose.x);
    const body = this.drawCar(
      camera,
      racer.car,
      at(paints, index),
      point,
      across,
      0.8 * pose.yaw + swing(racer, ticks),
    );
    body.alpha = opacity * opacityOf(state, index);
    if (!reducedMotion.peek()) {
      // It leans out of a swerve, and shudders on loose ground.
      body.rotation = Math.abs(pose.yaw) < 0.01 ? 0 : -0.12 * pose.yaw;
      if (racer.ground !== 'asphalt' && racer.speed > 5) body.y += 0.07 * point.size * Math.sin(ticks * 0.9);
    }
    const brakes = isBraking(state, index) ? 0.95 : state.stage.setting === 'city' ? 0.4 : 0;
    if (brakes > 0) this.drawBrakes(racer.car, point, across, brakes * opacity);
    const flame = flameOf(state, index, ticks);
    for (const x of flame > 0 ? [-1.1, 1.1] : []) {
      this.light(this.textures.glow(1.7, '#ff8a24'), point, across + x * 1.1, 0.45, flame * opacity);
      this.light(this.textures.glow(0.75, '#d8f4ff'), point, across + x, 0.75, flame * opacity);
    }
  }

  private drawThing(camera: ChaseCamera, thing: Thing, point: Projected, opacity: number, knock: number): void {
    const { id, kind, x, drive } = thing;
    const depth = camera.camera.focal / point.size;
    const { setting } = stageAt(this.model.map, thing.at);
    const across = acrossOf(x);
    let sprite: Sprite;
    if (drive) {
      sprite = this.drawCar(
        camera,
        kind as VehicleKind,
        at(TRAFFIC_COLOURS, id % TRAFFIC_COLOURS.length),
        point,
        across,
        0,
      );
      if (knock < 0) this.drawLamps(thing, drive, point, opacity, setting === 'city');
    } else {
      const litres = litresShown(this.model.map, thing);
      const board = this.textures.board(`${kind} ${setting} ${litres}`, THING_BOUNDS, depth, (brush) =>
        kind === 'can' ? paintCan(brush, litres) : paintObstacle(brush, kind as ObstacleKind, setting),
      );
      sprite = stand(this.root, board, point, across);
    }
    sprite.alpha = opacity * clamp(kind === 'can' ? 1 - knock : 2 - 2 * knock);
    if (knock < 0 || reducedMotion.peek()) return;
    const side = kind === 'can' ? 0 : id % 2 ? 1 : -1;
    sprite.x += side * 11 * easeOut(knock) * point.size;
    sprite.y -= (drive ? 1.5 : 8) * Math.sin(knock * (side ? Math.PI : 1.5)) * point.size;
    sprite.rotation = side * knock * (drive ? 0.4 : 3);
  }

  private drawLamps({ kind, x }: Thing, drive: Drive, point: Projected, opacity: number, night: boolean): void {
    const model = kind as VehicleKind;
    const across = acrossOf(x);
    const braking = drive.speed < TRAFFIC_SPEED;
    if (braking || night) this.drawBrakes(model, point, across, opacity * (braking ? 0.95 : 0.4));
    const side = Math.sign(drive.toLane - x);
    if (side === 0) return;
    // The arrow does not rely on colour.
    const arrow = this.textures.board('signal', [0, -2, 4, 2], 50, (brush) => {
      for (const from of [0.7, 2.2]) {
        for (const [width, colour] of [
          [1.05, '#1a1200'],
          [0.65, '#ffb400'],
        ] as const)
          brush.line(points(from, -1.3, from + 1.1, 0, from, 1.3), width, colour);
      }
    });
    this.light(arrow, point, across + side * 3, 2.4, opacity).scale.x *= side;
    if (isSignalLit(drive))
      this.light(this.textures.glow(2, '#ffb400'), point, across + side * 2.1, CAR_MODELS[model].lamps, opacity);
  }
}
