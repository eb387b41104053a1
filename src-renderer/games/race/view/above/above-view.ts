import { Container } from 'pixi.js';
import { at } from '#core/at.ts';
import { type RaceState, racersOf } from '#core/games/race/options.ts';
import { SIGHT } from '#core/games/race/road.ts';
import type { RaceEvent } from '#core/games/race/state.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import { reducedMotion } from '#runtime/settings.ts';
import type { RaceModel } from '../../model/model.ts';
import { type Pane, shakeOf } from '../../model/pane.ts';
import { NoticeSign } from '../notice-sign.ts';
import type { PaneView } from '../pane-view.ts';
import { CarView, GhostView } from './cars.ts';
import { Effects } from './effects.ts';
import { LandView } from './land.ts';
import { type AboveTextures, DAMAGE_LEVELS, SHAKE_METRES } from './textures.ts';
import { ThingsView } from './things.ts';

// In metres.
const NOTICE_AHEAD = 9;
const NOTICE_SIZE = 3.2;

/** Its root's origin is the middle of the road at the start. */
export class AboveView implements PaneView {
  readonly root = new Container();
  private readonly model: Readonly<RaceModel>;
  private readonly pane: Readonly<Pane>;
  private readonly land: LandView;
  private readonly things: ThingsView;
  private readonly ghost: GhostView;
  private readonly cars: CarView[];
  private readonly effects: Effects;
  private readonly sign = new NoticeSign();

  constructor(textures: AboveTextures, model: Readonly<RaceModel>, pane: Readonly<Pane>, state: RaceState) {
    this.model = model;
    this.pane = pane;
    textures.refit(pane.above, model.map);
    const { car } = at(racersOf(state), pane.racer);
    for (let level = 0; level <= DAMAGE_LEVELS; level++) textures.car(car, at(model.paints, pane.racer), level);
    this.land = new LandView(textures);
    this.things = new ThingsView(textures);
    this.ghost = new GhostView(textures);
    this.cars = model.paints.map((paint) => new CarView(textures, paint));
    this.effects = new Effects(textures);
    const { land, things, effects, sign, ghost } = this;
    const cars = this.cars.map(({ root }) => root);
    this.root.addChild(
      land.root,
      things.flat,
      effects.under,
      sign.root,
      ghost.root,
      ...cars,
      things.standing,
      effects.over,
    );
  }

  clear(): void {
    this.effects.clear();
  }

  onEvent(event: RaceEvent, state: RaceState): void {
    const index = event.racer ?? 0;
    const racer = at(racersOf(state), index);
    const near = Math.abs(racer.distance - at(this.model.poses, this.pane.racer).distance) < SIGHT;
    if (near) this.effects.onEvent(event, racer, at(this.model.paints, index));
  }

  draw(state: RaceState, { deltaMs, alpha }: Frame): boolean {
    const { pane } = this;
    const { map, ghost, poses, ticks } = this.model;
    const { scale, width } = pane.above;
    const { distance } = at(poses, pane.racer);
    this.land.draw(distance, map);
    this.things.draw(state.things, map, distance, alpha, ticks);
    for (const [index, car] of this.cars.entries()) car.draw(state, index, at(poses, index), ticks);
    this.ghost.draw(state.ending ? undefined : ghost, ticks, distance);
    this.sign.show(pane.notice, 0, -Math.round(distance * scale) - NOTICE_AHEAD * scale, NOTICE_SIZE * scale);
    const shake = shakeOf(pane);
    const reach = reducedMotion.peek() ? 0 : SHAKE_METRES * scale;
    this.root.x = Math.round(width / 2) + Math.round(shake.x * reach);
    this.root.y = Math.round(distance * scale) + Math.round(SIGHT * scale) + Math.round(shake.y * reach);
    return this.effects.draw(state, at(racersOf(state), pane.racer), at(this.cars, pane.racer).root.position, deltaMs);
  }

  destroy(): void {
    this.sign.free();
    this.root.destroy({ children: true });
  }
}
