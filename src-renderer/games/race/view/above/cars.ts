import { Container, Sprite } from 'pixi.js';
import { at } from '#core/at.ts';
import { OIL_TICKS } from '#core/games/race/driving.ts';
import { type Ghost, ghostAt } from '#core/games/race/ghost.ts';
import { type RaceState, racersOf } from '#core/games/race/options.ts';
import { CAR_LENGTH } from '#core/games/race/road.ts';
import { damageShare, type Racer } from '#core/games/race/state.ts';
import { clamp, easeInOut } from '#graphics/easing.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { acrossOf, LANE_WIDTH } from '../../model/above-camera.ts';
import { LOOKS } from '../../model/looks.ts';
import type { Pose } from '../../model/model.ts';
import { TURN } from '../art/brush.ts';
import { paintBeams, paintCar } from '../art/vehicles.ts';
import { flameOf, isBraking, opacityOf } from '../car-signs.ts';
import { type AboveTextures, DAMAGE_LEVELS } from './textures.ts';

const BEAM_REACH = 46;

/** The turn that a skid gives the car. */
function slide({ skid }: Racer, ticks: number): number {
  if (!skid || reducedMotion.peek()) return 0;
  if (skid.kind === 'oil') return TURN * easeInOut(1 - (skid.ticksLeft - (ticks % 1)) / OIL_TICKS);
  return Math.sin(ticks / 7) * 0.01 * skid.ticksLeft;
}

export class CarView {
  readonly root = new Container({ label: 'car' });
  private readonly beams = this.root.addChild(new Sprite({ anchor: 0.5 }));
  private readonly flame = this.root.addChild(new Sprite({ anchor: 0.5 }));
  private readonly body = this.root.addChild(new Sprite({ anchor: 0.5 }));
  private readonly brakes = this.root.addChild(new Sprite({ anchor: 0.5 }));
  private readonly textures: AboveTextures;
  private readonly paint: string;

  constructor(textures: AboveTextures, paint: string) {
    const { scale } = textures.camera;
    this.textures = textures;
    this.paint = paint;
    this.beams.y = Math.round((-(CAR_LENGTH + BEAM_REACH) / 2 + 0.4) * scale);
    this.beams.texture = textures.sheet('beams', 18, BEAM_REACH, (brush) => {
      brush.at(0, BEAM_REACH / 2, () => paintBeams(brush, BEAM_REACH));
    });
    this.flame.y = this.brakes.y = Math.round((CAR_LENGTH / 2) * scale);
    this.flame.texture = textures.sheet('flame', 6, 14, (brush) => {
      for (const x of [-1.1, 1.1]) {
        brush.oval(x, 2.6, 0.9, 4, brush.gradient(0, 0, 0, 6.6, '#7fd8ff', '#ff9a2ecc', '#ff5a1400'));
        brush.oval(x, 1, 0.45, 1.8, '#ffffff');
      }
    });
    this.brakes.texture = textures.sheet('brakes', 9, 5, (brush) => {
      for (const x of [-1.6, 1.6]) brush.glow(x, -0.1, 2.2, '#ff2a20', 1);
    });
  }

  draw(state: RaceState, index: number, { distance, x, yaw }: Pose, ticks: number): void {
    const racer = at(racersOf(state), index);
    const { scale } = this.textures.camera;
    // Rounded as the camera is, so that the car stands still on the screen.
    const nose = Math.round(distance * scale);
    this.root.position.set(Math.round(acrossOf(x) * scale), Math.round((CAR_LENGTH / 2) * scale) - nose);
    this.root.rotation = (Math.abs(yaw) < 0.002 ? 0 : yaw) + slide(racer, ticks);
    this.root.alpha = opacityOf(state, index);

    const level = racer.ending === 'wrecked' ? DAMAGE_LEVELS : Math.ceil(damageShare(racer) * (DAMAGE_LEVELS - 1));
    this.body.texture = this.textures.car(racer.car, this.paint, level);
    const night = state.stage.setting === 'city';
    this.beams.visible = night && racer.ending !== 'wrecked';
    this.brakes.alpha = isBraking(state, index) ? 1 : night ? 0.5 : 0;
    this.flame.alpha = flameOf(state, index, ticks);
  }
}

export class GhostView {
  readonly root = new Sprite({ anchor: 0.5 });
  private readonly textures: AboveTextures;

  constructor(textures: AboveTextures) {
    this.textures = textures;
  }

  draw(ghost: Ghost | undefined, tick: number, distance: number): void {
    const place = ghost && ghostAt(ghost, tick);
    this.root.visible = place !== undefined;
    if (!ghost || !place) return;
    const { scale } = this.textures.camera;
    this.root.texture = this.textures.sheet(`ghost ${ghost.car}`, LANE_WIDTH, CAR_LENGTH + 4, (brush) => {
      paintCar(brush, ghost.car, LOOKS[0].paint[ghost.car]);
      brush.blend('source-atop', () => brush.box(0, 0, LANE_WIDTH, CAR_LENGTH + 4, '#7fe6ff99'));
      brush.context.shadowColor = '#5fe0ff';
      brush.context.shadowBlur = scale * 1.2;
      brush.stamp(brush.context.canvas, 0, 0);
    });
    this.root.position.set(acrossOf(place.x) * scale, (CAR_LENGTH / 2 - place.distance) * scale);
    this.root.rotation = clamp(place.x - (ghostAt(ghost, Math.max(0, tick - 5))?.x ?? place.x), -0.3, 0.3);
    // Faint while it overlaps the car, so that the two are never confused.
    this.root.alpha = 0.3 + 0.35 * clamp(Math.abs(place.distance - distance) / CAR_LENGTH);
  }
}
