import type { Sprite, Texture } from 'pixi.js';
import { TRAFFIC_SPEED } from '#core/games/race/pieces.ts';
import { type Drive, SIGHT, type Thing } from '#core/games/race/road.ts';
import { SIGNAL_TICKS } from '#core/games/race/traffic.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { clamp, easeOut } from '#graphics/easing.ts';
import { SpritePool } from '#graphics/sprite-pool.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { acrossOf } from '../../model/above-camera.ts';
import { knockOf, stands } from '../../model/knock.ts';
import type { RoadMap } from '../../model/road-map.ts';
import { type Brush, points } from '../art/brush.ts';
import { isSignalLit } from '../car-signs.ts';
import type { AboveTextures } from './textures.ts';

const AMBER = '#ffb400';
/** Shadows and headlamps reach this far beyond a thing. */
const OVERHANG = 12;

/** An indicator on the right-hand side, with an arrow that does not rely on colour. */
function paintSignal(brush: Brush, length: number, lit: boolean): void {
  for (const y of lit ? [0.5 - length / 2, length / 2 - 0.5] : []) {
    brush.glow(2.3, y, 2.6, AMBER, 1);
    brush.disc(2.3, y, 0.55, '#fff3c2');
  }
  for (const x of [4.2, 6]) {
    const chevron = points(x, -1.4, x + 1.2, 0, x, 1.4);
    brush.line(chevron, 1.05, '#1a1200');
    brush.line(chevron, 0.65, AMBER);
  }
}

/** What lies or drives on the road, drawn from the state alone. */
export class ThingsView {
  /** Under the skid marks and the ghost. */
  readonly flat = new SpritePool();
  readonly standing = new SpritePool();
  private readonly textures: AboveTextures;

  constructor(textures: AboveTextures) {
    this.textures = textures;
  }

  /** `ticks` goes on after the race has ended, so that what was hit last still flies. */
  draw(things: readonly Thing[], map: RoadMap, distance: number, alpha: number, ticks: number): void {
    const { scale, height } = this.textures.camera;
    const far = distance + SIGHT;
    for (const thing of things) {
      if (thing.at > far + OVERHANG || thing.at + thing.length + OVERHANG < far - height / scale) continue;
      const knock = stands(thing) ? knockOf(thing, ticks) : -1;
      if (knock >= 1) continue;
      const texture = this.textures.thing(thing, map);
      const sprite = this.deal(stands(thing) ? this.standing : this.flat, texture);
      const middle = thing.at + thing.length / 2 + ((thing.drive?.speed ?? 0) * alpha) / TICKS_PER_SECOND;
      sprite.position.set(Math.round(acrossOf(thing.x) * scale), Math.round(-middle * scale));
      if (knock >= 0) this.knock(sprite, thing, knock);
      else if (thing.drive) this.drawLamps(sprite, thing, thing.drive);
    }
    this.flat.finish();
    this.standing.finish();
  }

  private deal(layer: SpritePool, texture: Texture): Sprite {
    const sprite = layer.deal(texture);
    sprite.alpha = 1;
    sprite.rotation = 0;
    sprite.scale.set(1);
    return sprite;
  }

  private knock(sprite: Sprite, { id, kind, drive }: Thing, share: number): void {
    const flight = reducedMotion.peek() ? 0 : easeOut(share);
    const metres = flight * this.textures.camera.scale;
    const side = id % 2 ? 1 : -1;
    sprite.alpha = clamp(kind === 'can' ? 1 - share : 2 - 2 * share);
    if (kind === 'can') {
      sprite.y -= 22 * metres;
      sprite.scale.set(1 + flight);
    } else {
      sprite.x += side * 9 * metres;
      sprite.y -= (drive ? 10 : 24) * metres;
      sprite.rotation = side * flight * (drive ? 0.9 : 3.5);
    }
  }

  private drawLamps(body: Sprite, { x, length }: Thing, drive: Drive): void {
    const side = Math.sign(drive.toLane - x);
    const left = Math.abs(drive.toLane - x);
    if (drive.signalTicks > SIGNAL_TICKS) body.rotation = side * 0.2 * Math.sin(left * Math.PI);
    const lamp = (key: string, paint: (brush: Brush) => void) => {
      const sprite = this.deal(this.standing, this.textures.sheet(`${key} ${length}`, 16, length + 6, paint));
      sprite.position.copyFrom(body.position);
      sprite.rotation = body.rotation;
      return sprite;
    };
    if (drive.speed < TRAFFIC_SPEED) {
      lamp('brakes', (brush) => brush.times(2, (index) => brush.glow(index ? 1.6 : -1.6, length / 2, 2, '#ff2020', 1)));
    }
    if (side === 0) return;
    const lit = isSignalLit(drive);
    lamp(`signal ${lit}`, (brush) => paintSignal(brush, length, lit)).scale.x = side;
  }
}
