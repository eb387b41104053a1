import type { Container, PointData, Texture } from 'pixi.js';
import { CAR_LENGTH, SIGHT } from '#core/games/race/road.ts';
import {
  damageShare,
  isOnLooseGround,
  isRepairing,
  type RaceEvent,
  type Racer,
  type Road,
  topSpeed,
} from '#core/games/race/state.ts';
import { clamp, lerp } from '#graphics/easing.ts';
import { jitter, type Particle, Particles } from '#graphics/particles.ts';
import { acrossOf, RAIL_OFFSET } from '../../model/above-camera.ts';
import { CONFETTI, DUST, SHARDS } from '../art/debris.ts';
import { BAY_COLOUR, FUEL_COLOUR } from '../art/hazards.ts';
import type { AboveTextures } from './textures.ts';

const PUFF_MS = 45;
const WHEELS = [-2, 2];

/** Skid marks, sparks, smoke and weather. All is in road coordinates, so it streams past by itself. */
export class Effects {
  private readonly marks = new Particles();
  private readonly air = new Particles();
  readonly under: Container = this.marks.root;
  readonly over: Container = this.air.root;
  private readonly textures: AboveTextures;
  private sincePuffMs = 0;
  private lastTail: PointData | undefined;

  constructor(textures: AboveTextures) {
    this.textures = textures;
  }

  clear(): void {
    this.marks.clear();
    this.air.clear();
    this.lastTail = undefined;
  }

  onEvent(event: RaceEvent, racer: Racer, paint: string): void {
    const { textures } = this;
    const spark = textures.bar(0.25, 1, '#ffdf80');
    if (event.type === 'hit') {
      this.burst(racer, 1, 0, textures.glow(7, '#ffd9a0'), { ms: 200, additive: true });
      this.burst(racer, 16, 42, spark, { ms: 450, spin: 9 });
      this.burst(racer, 12, 26, textures.bar(0.7, 1.1, SHARDS[event.kind] ?? '#dfe5ec'), { ms: 800, spin: 12 });
      this.burst(racer, 4, 20, textures.bar(0.6, 0.9, paint), { ms: 700, spin: -10 });
    } else if (event.type === 'rail') {
      const x = (acrossOf(racer.x) + event.direction * 2.6) * textures.camera.scale;
      this.burst(racer, 22, 24, spark, { ms: 420, x, spin: 5 });
    } else if (event.type === 'bump' || event.type === 'near-miss') {
      this.burst(racer, 10, 24, spark, { ms: 380, spin: 5 });
    } else if (event.type === 'fuel' || event.type === 'repaired') {
      const colour = event.type === 'fuel' ? FUEL_COLOUR : BAY_COLOUR;
      this.burst(racer, 14, 20, textures.glow(0.9, colour), { ms: 550, additive: true });
    } else if (event.type === 'checkpoint' || (event.type === 'end' && event.ending === 'finished')) {
      for (const [index, colour] of [...CONFETTI, ...CONFETTI].entries()) {
        const x = (index % 2 ? 1 : -1) * RAIL_OFFSET * textures.camera.scale;
        this.burst(racer, 9, 26, textures.bar(0.6, 1, colour), { ms: event.type === 'end' ? 1500 : 600, x, spin: 8 });
      }
    } else if (event.type === 'end' && event.ending === 'wrecked') {
      const still = { vy: 0, y: (CAR_LENGTH / 3 - racer.distance) * textures.camera.scale };
      this.burst(racer, 14, 8, textures.glow(3, '#24222a'), { ...still, ms: 1700, toScale: 2.6, alpha: 0.7 });
      this.burst(racer, 14, 17, textures.glow(3, '#ff5a14'), {
        ...still,
        ms: 900,
        toScale: 1.5,
        alpha: 0.55,
        additive: true,
      });
    }
  }

  /** `car` is its centre, in pixels. True while anything is left to show. */
  draw(road: Road, racer: Racer, car: PointData, deltaMs: number): boolean {
    if (!racer.ending && deltaMs > 0) {
      this.layMarks(racer, car);
      this.sincePuffMs += deltaMs;
      if (this.sincePuffMs >= PUFF_MS) {
        this.sincePuffMs %= PUFF_MS;
        this.puff(road, racer, car);
        this.blowWeather(road, racer);
      }
    }
    this.marks.update(deltaMs);
    return this.air.update(deltaMs);
  }

  /** From the car's nose, at `speed` metres a second, and carried along with it. */
  private burst(racer: Racer, count: number, speed: number, texture: Texture, rest: Partial<Particle>): void {
    const { scale } = this.textures.camera;
    const from = { x: acrossOf(racer.x) * scale, y: -racer.distance * scale, vy: -racer.speed * 0.8 * scale };
    this.air.burst(count, speed * scale, { texture, ms: 0, ...from, ...rest });
  }

  private layMarks(racer: Racer, car: PointData): void {
    const { scale } = this.textures.camera;
    const tail = { x: car.x, y: car.y + 2.6 * scale };
    const swerving = Math.abs(racer.lane - racer.x) > 0.1 && racer.speed > 35;
    const marking = racer.skid !== null || swerving || (racer.pedal === 'brake' && racer.speed > 6);
    const from = marking ? (this.lastTail ?? tail) : undefined;
    this.lastTail = from;
    if (!from) return;
    const texture = this.textures.bar(0.75, 1.1, racer.skid?.kind === 'ice' ? '#ffffff' : '#0b0c10');
    const steps = Math.floor(Math.hypot(tail.x - from.x, tail.y - from.y) / (0.7 * scale));
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [lerp(from.x, tail.x, step / steps), lerp(from.y, tail.y, step / steps)];
      // Each lives about as long as it stays in the picture.
      const ms = clamp(16000 / racer.speed, 300, 1600);
      for (const wheel of WHEELS)
        this.marks.emit({ texture, x: x + wheel * scale, y, ms, alpha: swerving ? 0.24 : 0.45 });
    }
    if (steps > 0) this.lastTail = tail;
  }

  private puff(road: Road, racer: Racer, car: PointData): void {
    const { textures } = this;
    const { scale } = textures.camera;
    const emit = (colour: string, x: number, y: number, alpha: number, ms: number) => {
      const place = {
        x: car.x + x * scale,
        y: car.y + y * scale,
        vx: jitter(3 * scale),
        vy: -racer.speed * 0.55 * scale,
      };
      this.air.emit({ texture: textures.glow(2, colour), ...place, ms, alpha, scale: 0.5, toScale: 1.7 });
    };
    const { setting } = road.stage;
    const loose = isOnLooseGround(racer);
    if (racer.speed > 10 && (loose || setting === 'desert' || setting === 'snow')) {
      for (const wheel of WHEELS) emit(DUST[setting], wheel, 4, loose ? 0.75 : 0.2, 420);
    }
    if (racer.skid?.kind === 'oil' || (racer.pedal === 'brake' && racer.speed > 20)) {
      for (const wheel of WHEELS) emit('#e8e8ee', wheel, 3, 0.4, 450);
    }
    const damage = damageShare(racer);
    if (damage > 0.45) emit(damage > 0.7 ? '#1c1b20' : '#a9abb3', jitter(0.8), -3, damage * 0.7, 750);
    if (isRepairing(racer)) {
      const place = { x: car.x + jitter(2.4 * scale), y: car.y + jitter(4 * scale) };
      this.air.burst(3, 12 * scale, { texture: textures.glow(0.5, '#bfe8ff'), ...place, ms: 320, additive: true });
    }
  }

  /** Snow, rain or blown sand, and at speed streaks beside the road. */
  private blowWeather(road: Road, racer: Racer): void {
    const { textures } = this;
    const { scale, width } = textures.camera;
    const ahead = () => -(racer.distance + lerp(5, SIGHT + 20, Math.random())) * scale;
    const blow = (count: number, texture: Texture, vx: number, vy: number, ms: number, alpha: number) => {
      for (let index = 0; index < count; index++) {
        this.air.emit({ texture, x: jitter(width / 2), y: ahead(), vx: vx * scale, vy: vy * scale, ms, alpha });
      }
    };
    const { setting } = road.stage;
    if (setting === 'snow') blow(3, textures.glow(0.55, '#ffffff'), 7, 6, 1000, 1);
    else if (setting === 'city') blow(3, textures.bar(0.1, 3.4, '#b4c8ff'), 0, 45, 380, 0.45);
    else if (setting === 'desert') blow(1, textures.bar(3.5, 0.14, '#fff0d0'), 40, 0, 700, 0.5);
    const rush = clamp((racer.speed / topSpeed(racer, road.stage) - 0.8) * 5);
    for (const side of rush > 0 ? [-1, 1] : []) {
      const x = side * lerp(RAIL_OFFSET + 1, RAIL_OFFSET + 26, Math.random()) * scale;
      this.air.emit({
        texture: textures.bar(0.16, 15, '#ffffff'),
        x,
        y: ahead(),
        vy: 70 * scale,
        ms: 260,
        alpha: 0.3 * rush,
      });
    }
  }
}
