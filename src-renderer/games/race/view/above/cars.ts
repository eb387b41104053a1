import { Container, Sprite } from 'pixi.js';
import { OIL_TICKS } from '#core/games/race/driving.ts';
import { type Ghost, ghostAt } from '#core/games/race/ghost.ts';
import { CAR_LENGTH } from '#core/games/race/road.ts';
import { damageShare, type RaceState } from '#core/games/race/state.ts';
import { clamp, easeInOut } from '#graphics/easing.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { acrossOf, LANE_WIDTH } from '../../model/above-camera.ts';
import type { Pose } from '../../model/model.ts';
import { TURN } from '../art/brush.ts';
import { paintBeams, paintCar } from '../art/vehicles.ts';
import { DAMAGE_LEVELS, type Textures } from '../textures.ts';

const BEAM_REACH = 46;

/** The turn that a skid gives the car. */
function slide({ skid, ticks }: RaceState, alpha: number): number {
  if (!skid || reducedMotion.peek()) return 0;
  if (skid.kind === 'oil') return TURN * easeInOut(1 - (skid.ticksLeft - alpha) / OIL_TICKS);
  return Math.sin((ticks + alpha) / 7) * 0.01 * skid.ticksLeft;
}

/** The player's car and the ghost. */
export class CarView {
  readonly root = new Container();
  private readonly ghost = this.root.addChild(new Sprite({ anchor: 0.5 }));
  readonly car = this.root.addChild(new Container({ label: 'car' }));
  private readonly beams = this.car.addChild(new Sprite({ anchor: 0.5 }));
  private readonly body = this.car.addChild(new Sprite({ anchor: 0.5 }));
  private readonly brakes = this.car.addChild(new Sprite({ anchor: 0.5 }));
  private readonly textures: Textures;

  constructor(textures: Textures) {
    this.textures = textures;
  }

  draw(state: RaceState, { distance, x, yaw }: Pose, alpha: number): void {
    const { textures } = this;
    const { scale } = textures.camera;
    // Rounded as the camera is, so that the car stands still on the screen.
    const nose = Math.round(distance * scale);
    this.car.position.set(Math.round(acrossOf(x) * scale), Math.round((CAR_LENGTH / 2) * scale) - nose);
    this.car.rotation = (Math.abs(yaw) < 0.002 ? 0 : yaw) + slide(state, alpha);

    const level = state.ending === 'wrecked' ? DAMAGE_LEVELS : Math.ceil(damageShare(state) * (DAMAGE_LEVELS - 1));
    this.body.texture = textures.car(state.car, level);

    const night = state.stage.setting === 'city';
    this.beams.visible = night && state.ending !== 'wrecked';
    this.beams.y = Math.round((-(CAR_LENGTH + BEAM_REACH) / 2 + 0.4) * scale);
    this.beams.texture = textures.sheet('beams', 18, BEAM_REACH, (brush) => {
      brush.at(0, BEAM_REACH / 2, () => paintBeams(brush, BEAM_REACH));
    });
    this.brakes.alpha = state.pedal === 'brake' ? 1 : night ? 0.5 : 0;
    this.brakes.y = Math.round((CAR_LENGTH / 2) * scale);
    this.brakes.texture = textures.sheet('brakes', 9, 5, (brush) => {
      for (const lamp of [-1.6, 1.6]) brush.glow(lamp, -0.1, 2.2, '#ff2a20', 1);
    });
  }

  drawGhost(ghost: Ghost | undefined, tick: number, distance: number): void {
    const place = ghost && ghostAt(ghost, tick);
    this.ghost.visible = place !== undefined;
    if (!ghost || !place) return;
    const { scale } = this.textures.camera;
    this.ghost.texture = this.textures.sheet(`ghost ${ghost.car}`, LANE_WIDTH, CAR_LENGTH + 4, (brush) => {
      paintCar(brush, ghost.car);
      brush.blend('source-atop', () => brush.box(0, 0, LANE_WIDTH, CAR_LENGTH + 4, '#7fe6ff99'));
      brush.context.shadowColor = '#5fe0ff';
      brush.context.shadowBlur = scale * 1.2;
      brush.stamp(brush.context.canvas, 0, 0);
    });
    this.ghost.position.set(acrossOf(place.x) * scale, (CAR_LENGTH / 2 - place.distance) * scale);
    this.ghost.rotation = clamp(place.x - (ghostAt(ghost, Math.max(0, tick - 5))?.x ?? place.x), -0.3, 0.3);
    // Faint while it overlaps the car, so that the two are never confused.
    this.ghost.alpha = 0.3 + 0.35 * clamp(Math.abs(place.distance - distance) / CAR_LENGTH);
  }
}
