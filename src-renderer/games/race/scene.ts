import { Container } from 'pixi.js';
import { type Ghost, traceGhost } from '#core/games/race/ghost.ts';
import type { RaceOptions } from '#core/games/race/race.ts';
import { SIGHT } from '#core/games/race/road.ts';
import type { RaceEvent, RaceState } from '#core/games/race/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { clamp, easeOut } from '#graphics/easing.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene, View } from '#runtime/game-module.ts';
import { cameraFor, cardCameraFor, laneUnder } from './camera.ts';
import { CarView } from './car-view.ts';
import { Effects } from './effects.ts';
import { LandView } from './land-view.ts';
import { Sounds } from './sounds.ts';
import { Survey } from './survey.ts';
import { ThingsView } from './things-view.ts';
import { DAMAGE_LEVELS, Wardrobe } from './wardrobe.ts';

export type RaceView = View<RaceState, RaceOptions>;

/** The car takes this long to roll to a halt past the finish line. */
const RUN_OUT_MS = 1300;
const CARD_TILT = 0.36;

export class RaceScene implements Scene<RaceEvent> {
  readonly root = new Container();
  readonly ghost: Ghost | undefined;
  survey: Survey;
  private readonly view: RaceView;
  /** Its origin is the middle of the road at the start, and its unit a device pixel. */
  private readonly road = this.root.addChild(new Container());
  private readonly wardrobe: Wardrobe;
  private readonly land: LandView;
  private readonly things: ThingsView;
  private readonly cars: CarView;
  private readonly effects: Effects;
  private readonly sounds: Sounds;
  private runOutMs = RUN_OUT_MS;

  constructor(view: RaceView) {
    this.view = view;
    this.wardrobe = Wardrobe.take(view.purpose === 'play');
    this.land = new LandView(this.wardrobe);
    this.things = new ThingsView(this.wardrobe);
    this.cars = new CarView(this.wardrobe);
    this.effects = new Effects(this.wardrobe);
    this.survey = new Survey(view.state.course);
    this.ghost = view.ghost ? traceGhost(view.ghost.recording) : undefined;
    this.sounds = new Sounds(view.sound, view.state.car);
    const { land, things, cars, effects } = this;
    this.road.addChild(land.root, things.flat, effects.under, cars.root, things.standing, effects.over);
  }

  resize(size: SceneSize): void {
    this.effects.clear();
    this.things.clear();
    this.root.scale.set(1 / size.resolution);
    const card = this.view.purpose === 'card';
    const camera = card ? cardCameraFor(size) : cameraFor(size);
    this.wardrobe.refit(camera, this.survey);
    for (let level = 0; level <= DAMAGE_LEVELS; level++) this.wardrobe.car(this.view.state.car, level);
    if (!card) return;
    this.root.pivot.set(camera.width / 2, camera.height / 2);
    this.root.position.set(size.width / 2, size.height / 2);
    this.root.rotation = CARD_TILT;
  }

  /** `x` is in CSS pixels. */
  laneAt(x: number): number {
    return laneUnder(this.wardrobe.camera, x / this.root.scale.x);
  }

  reset(): void {
    // A replay can be given another recording, and with it another road.
    const { course } = this.view.state;
    if (course.route !== this.survey.course.route || course.seed !== this.survey.course.seed) {
      this.survey = new Survey(course);
      this.things.clear();
      this.effects.clear();
      this.wardrobe.refit(this.wardrobe.camera, this.survey);
    }
    this.effects.clear();
    this.cars.reset();
    this.sounds.reset();
    this.runOutMs = RUN_OUT_MS;
  }

  onEvent(event: RaceEvent): void {
    const { view } = this;
    this.sounds.onEvent(event);
    this.effects.onEvent(event, view.state);
    if (event.type === 'hit') view.rumble(clamp(0.4 + event.damage / 60), 260);
    else if (event.type === 'rail' || event.type === 'skid') view.rumble(0.35, 180);
    else if (event.type === 'end') this.runOutMs = 0;
  }

  draw(frame: Frame): boolean {
    const { state, tick } = this.view;
    const { scale, width } = this.wardrobe.camera;
    this.runOutMs = Math.min(RUN_OUT_MS, this.runOutMs + frame.deltaMs);
    // An eased run-out starts at three times its average speed.
    const runOut = state.ending === 'finished' ? (easeOut(this.runOutMs / RUN_OUT_MS) * RUN_OUT_MS) / 3000 : 0;
    const distance = state.distance + state.speed * (frame.alpha / TICKS_PER_SECOND + runOut);
    const ticks = tick + (state.ending ? (this.runOutMs * TICKS_PER_SECOND) / 1000 : frame.alpha);

    this.land.draw(distance, this.survey);
    this.things.draw(state, this.survey, distance, frame.alpha, ticks);
    this.cars.draw(state, distance, frame);
    this.cars.drawGhost(state.ending ? undefined : this.ghost, ticks, distance);
    const lively = this.effects.draw(state, this.cars.car.position, frame.deltaMs);
    const shake = this.effects.offset;
    this.road.x = Math.round(width / 2) + shake.x;
    this.road.y = Math.round(distance * scale) + Math.round(SIGHT * scale) + shake.y;
    this.sounds.follow(state);
    return lively || this.runOutMs < RUN_OUT_MS;
  }

  destroy(): void {
    this.root.destroy({ children: true });
    this.wardrobe.leave();
  }
}
