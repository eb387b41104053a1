import { Container } from 'pixi.js';
import { SIGHT } from '#core/games/race/road.ts';
import type { RaceEvent } from '#core/games/race/state.ts';
import { clamp } from '#graphics/easing.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene } from '#runtime/game-module.ts';
import type { RaceModel, RaceView } from '../model/model.ts';
import { CarView } from './above/cars.ts';
import { Effects } from './above/effects.ts';
import { LandView } from './above/land.ts';
import { ThingsView } from './above/things.ts';
import { Sounds } from './sounds.ts';
import { DAMAGE_LEVELS, Textures } from './textures.ts';

const CARD_TILT = 0.36;

export class RaceScene implements Scene<RaceEvent> {
  readonly root = new Container();
  private readonly view: RaceView;
  private readonly model: Readonly<RaceModel>;
  /** Its origin is the middle of the road at the start, and its unit a device pixel. */
  private readonly road = this.root.addChild(new Container());
  private readonly textures: Textures;
  private readonly land: LandView;
  private readonly things: ThingsView;
  private readonly cars: CarView;
  private readonly effects: Effects;
  private readonly sounds: Sounds;

  constructor(view: RaceView, model: Readonly<RaceModel>) {
    this.view = view;
    this.model = model;
    this.textures = Textures.take(view.purpose === 'play');
    this.land = new LandView(this.textures);
    this.things = new ThingsView(this.textures);
    this.cars = new CarView(this.textures);
    this.effects = new Effects(this.textures);
    this.sounds = new Sounds(view.sound, view.state.car);
    const { land, things, cars, effects } = this;
    this.road.addChild(land.root, things.flat, effects.under, cars.root, things.standing, effects.over);
  }

  resize(size: SceneSize): void {
    const { camera } = this.model;
    this.root.scale.set(1 / size.resolution);
    this.bake();
    if (this.view.purpose !== 'card') return;
    this.root.pivot.set(camera.width / 2, camera.height / 2);
    this.root.position.set(size.width / 2, size.height / 2);
    this.root.rotation = CARD_TILT;
  }

  reset(): void {
    this.effects.clear();
    this.sounds.reset();
    if (this.view.purpose !== 'play') this.bake();
  }

  onEvent(event: RaceEvent): void {
    const { view } = this;
    this.sounds.onEvent(event);
    this.effects.onEvent(event, view.state);
    if (event.type === 'hit') view.rumble(clamp(0.4 + event.damage / 60), 260);
    else if (event.type === 'rail' || event.type === 'skid') view.rumble(0.35, 180);
  }

  draw(frame: Frame): boolean {
    const { state } = this.view;
    const { map, ghost, pose, ticks, camera } = this.model;
    this.land.draw(pose.distance, map);
    this.things.draw(state, map, pose.distance, frame.alpha, ticks);
    this.cars.draw(state, pose, frame.alpha);
    this.cars.drawGhost(state.ending ? undefined : ghost, ticks, pose.distance);
    const lively = this.effects.draw(state, this.cars.car.position, frame.deltaMs);
    const shake = this.effects.offset;
    this.road.x = Math.round(camera.width / 2) + shake.x;
    this.road.y = Math.round(pose.distance * camera.scale) + Math.round(SIGHT * camera.scale) + shake.y;
    this.sounds.follow(state);
    return lively;
  }

  destroy(): void {
    this.root.destroy({ children: true });
    this.textures.leave();
  }

  private bake(): void {
    this.effects.clear();
    this.things.clear();
    this.textures.refit(this.model.camera, this.model.map);
    for (let level = 0; level <= DAMAGE_LEVELS; level++) this.textures.car(this.view.state.car, level);
  }
}
