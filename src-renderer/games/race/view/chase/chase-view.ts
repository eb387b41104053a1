import { Container } from 'pixi.js';
import { at } from '#core/at.ts';
import type { RaceState } from '#core/games/race/options.ts';
import { CAR_LENGTH, SIGHT } from '#core/games/race/road.ts';
import type { RaceEvent } from '#core/games/race/state.ts';
import { clamp } from '#graphics/easing.ts';
import { colourNumber } from '#graphics/paint.ts';
import { SpritePool } from '#graphics/sprite-pool.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { acrossOf } from '../../model/above-camera.ts';
import { type ChaseCamera, chaseCameraAt, distanceAtDepth, roadPoint } from '../../model/chase-camera.ts';
import { stands } from '../../model/knock.ts';
import type { RaceModel } from '../../model/model.ts';
import { type Pane, shakeOf } from '../../model/pane.ts';
import { nextLine, settingsOf, stageAt } from '../../model/road-map.ts';
import { SCENERIES } from '../art/rear/sceneries.ts';
import { NoticeSign } from '../notice-sign.ts';
import type { PaneView } from '../pane-view.ts';
import { Effects } from './effects.ts';
import { drawLand, drawMarkings, drawRails, NEAREST_DEPTH, visibleBands } from './ground.ts';
import { drawChequers, drawPatch, type Reach } from './patches.ts';
import { Roadside } from './roadside.ts';
import { Surface } from './surface.ts';
import { type ChaseTextures, SKY_SLIDE, stand } from './textures.ts';
import { Traffic } from './traffic.ts';

/** The skyline slides further than the road turns, since the bends are gentle. */
const SKY_TURN = 1.3;
/** On the endless road, the next sky comes in over this many metres. */
const SKY_FADE = 80;
const SHAKE_METRES = 0.45;
const NOTICE_AHEAD = 15;
/** As a share of the focal length. */
const NOTICE_SIZE = 0.04;

/** From behind the car. The land runs to the horizon, but what is on the road shows only as far as from above. */
export class ChaseView implements PaneView {
  readonly root = new Container();
  private readonly textures: ChaseTextures;
  private readonly model: Readonly<RaceModel>;
  private readonly pane: Readonly<Pane>;
  private readonly sky = new SpritePool();
  private readonly beyond = new Surface();
  private readonly before = new Surface();
  private readonly roadside: Roadside;
  private readonly traffic: Traffic;
  private readonly effects: Effects;
  private readonly sign = new NoticeSign();

  constructor(textures: ChaseTextures, model: Readonly<RaceModel>, pane: Readonly<Pane>) {
    this.textures = textures;
    this.model = model;
    this.pane = pane;
    textures.refit(pane.lens, settingsOf(model.map));
    this.roadside = new Roadside(textures);
    this.traffic = new Traffic(textures, model);
    this.effects = new Effects(textures);
    const { sky, beyond, before, roadside, sign, traffic, effects } = this;
    this.root.addChild(sky, beyond.root, roadside.beyond, before.root, roadside.flat, roadside.before);
    this.root.onRender = (renderer) => textures.smoothFleeting(renderer.name !== 'canvas');
    this.root.addChild(sign.root, traffic.root, effects.root);
  }

  clear(): void {
    this.effects.clear();
  }

  onEvent(event: RaceEvent): void {
    if ((event.racer ?? 0) === this.pane.racer) this.effects.onEvent(event);
  }

  draw(state: RaceState, { deltaMs, alpha }: Frame): boolean {
    const { pane } = this;
    const { map, poses } = this.model;
    const { distance, x } = at(poses, pane.racer);
    const motion = reducedMotion.peek() ? 0 : 1;
    const shake = shakeOf(pane);
    const lens = { ...pane.lens, eyeHeight: pane.lens.eyeHeight + shake.y * SHAKE_METRES * motion };
    const camera = chaseCameraAt(
      lens,
      map.shape,
      distance,
      pane.eyeAcross + shake.x * SHAKE_METRES * motion,
      pane.rush * motion,
    );
    const reach = { from: distanceAtDepth(camera, NEAREST_DEPTH), to: distance + SIGHT };

    const skyFoot = this.drawSky(camera, distance);
    this.roadside.draw(camera, map, this.drawGround(state, camera, reach, skyFoot));
    this.traffic.draw(state, camera, reach.to, alpha);
    const ahead = roadPoint(camera, distance + NOTICE_AHEAD);
    this.sign.show(pane.notice, lens.width / 2, ahead.y, NOTICE_SIZE * lens.focal);
    const tail = roadPoint(camera, distance - CAR_LENGTH);
    return this.effects.draw(state, pane.racer, { ...tail, x: tail.x + acrossOf(x) * tail.size }, pane.rush, deltaMs);
  }

  destroy(): void {
    this.sign.free();
    this.root.destroy({ children: true });
  }

  /** Returns how far down the picture it reaches. */
  private drawSky({ heading }: ChaseCamera, distance: number): number {
    const { width, focal, horizon } = this.pane.lens;
    const x = Math.round(width / 2 - clamp(heading * SKY_TURN, -SKY_SLIDE, SKY_SLIDE) * focal);
    const [present, next] = [stageAt(this.model.map, distance), stageAt(this.model.map, distance + SKY_FADE)];
    const board = this.textures.sky(present.setting);
    const point = { x, y: horizon, size: board.size };
    stand(this.sky, board, point, 0);
    if (next !== present)
      stand(this.sky, this.textures.sky(next.setting), point, 0).alpha = 1 - (next.start - distance) / SKY_FADE;
    this.sky.finish();
    return horizon + Math.floor(board.texture.height * (1 - board.anchor.y));
  }

  /** Returns the distance of the first crest. */
  private drawGround(state: RaceState, camera: ChaseCamera, reach: Reach, skyFoot: number): number {
    const { map } = this.model;
    const { width } = this.pane.lens;
    const { before, beyond } = visibleBands(camera, map);
    const last = beyond.at(-1) ?? at(before, before.length - 1);
    this.beyond.clear();
    // Where the road falls away, the land below the skyline is all haze.
    const haze = colourNumber(SCENERIES[state.stage.setting].haze);
    if (last.far.y > skyFoot) this.beyond.polygon(haze, [0, skyFoot, width, skyFoot, width, last.far.y, 0, last.far.y]);
    this.beyond.endLayer();
    drawLand(this.beyond, beyond, width);

    const surface = this.before;
    surface.clear();
    drawLand(surface, before, width);
    drawMarkings(surface, camera, before);
    const line = nextLine(map, reach.from - 3);
    if (line) drawChequers(surface, camera, reach, line.at, line.kind === 'checkpoint' ? 0xffd84a : 0xf4f3ee);
    for (const thing of state.things) {
      if (thing.at > reach.to || thing.at + thing.length < reach.from || stands(thing)) continue;
      drawPatch(surface, camera, reach, thing, stageAt(map, thing.at).setting);
    }
    drawRails(surface, before);
    return at(before, before.length - 1).end;
  }
}
