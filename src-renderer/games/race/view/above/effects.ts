import type { Container, PointData, Texture } from 'pixi.js';
import { CAR_LENGTH, type SettingId, SIGHT, type SolidKind } from '#core/games/race/road.ts';
import {
  damageShare,
  isOnLooseGround,
  isRepairing,
  type RaceEvent,
  type RaceState,
  topSpeed,
} from '#core/games/race/state.ts';
import { clamp, lerp } from '#graphics/easing.ts';
import { jitter, type Particle, Particles } from '#graphics/particles.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { acrossOf, RAIL_OFFSET } from '../../model/above-camera.ts';
import { BAY_COLOUR, FUEL_COLOUR } from '../art/hazards.ts';
import { CAR_COLOURS } from '../art/vehicles.ts';
import { SHAKE_METRES, type Textures } from '../textures.ts';

const SHARDS: Partial<Record<SolidKind, string>> = {
  cones: '#ff6a1a',
  tyres: '#17191d',
  crates: '#e0a95e',
  barrels: '#e8452c',
  logs: '#84512a',
  rock: '#9a8578',
};
const DUST: Record<SettingId, string> = { highway: '#c9bfae', city: '#77798f', desert: '#f3d29c', snow: '#ffffff' };
const CONFETTI = ['#ffd43b', '#3d8bff', '#f0524a', '#ffffff', '#3fc380'];
const SHAKE_MS = 380;
const PUFF_MS = 45;
const WHEELS = [-2, 2];

/** Skid marks, sparks, smoke, weather and the shake. All is in road coordinates, so it streams past by itself. */
export class Effects {
  private readonly marks = new Particles();
  private readonly air = new Particles();
  readonly under: Container = this.marks.root;
  readonly over: Container = this.air.root;
  private readonly textures: Textures;
  private shake = { strength: 0, leftMs: 0 };
  private sincePuffMs = 0;
  private lastTail: PointData | undefined;

  constructor(textures: Textures) {
    this.textures = textures;
  }

  clear(): void {
    this.marks.clear();
    this.air.clear();
    this.shake.leftMs = 0;
    this.lastTail = undefined;
  }

  /** In pixels. */
  get offset(): PointData {
    const { strength, leftMs } = this.shake;
    const size = reducedMotion.peek() ? 0 : (strength * leftMs * SHAKE_METRES * this.textures.camera.scale) / SHAKE_MS;
    return { x: Math.round(Math.sin(leftMs / 11) * size), y: Math.round(Math.cos(leftMs / 15) * size) };
  }

  onEvent(event: RaceEvent, state: RaceState): void {
    const { textures } = this;
    const spark = textures.bar(0.25, 1, '#ffdf80');
    if (event.type === 'hit') {
      this.shake = { strength: clamp(0.35 + event.damage / 50), leftMs: SHAKE_MS };
      this.burst(state, 1, 0, textures.glow(7, '#ffd9a0'), { ms: 200, additive: true });
      this.burst(state, 16, 42, spark, { ms: 450, spin: 9 });
      this.burst(state, 12, 26, textures.bar(0.7, 1.1, SHARDS[event.kind] ?? '#dfe5ec'), { ms: 800, spin: 12 });
      this.burst(state, 4, 20, textures.bar(0.6, 0.9, CAR_COLOURS[state.car]), { ms: 700, spin: -10 });
    } else if (event.type === 'rail') {
      this.shake = { strength: 0.4, leftMs: SHAKE_MS };
      const x = (acrossOf(state.x) + event.direction * 2.6) * textures.camera.scale;
      this.burst(state, 22, 24, spark, { ms: 420, x, spin: 5 });
    } else if (event.type === 'fuel' || event.type === 'repaired') {
      const colour = event.type === 'fuel' ? FUEL_COLOUR : BAY_COLOUR;
      this.burst(state, 14, 20, textures.glow(0.9, colour), { ms: 550, additive: true });
    } else if (event.type === 'checkpoint' || (event.type === 'end' && event.ending === 'finished')) {
      for (const [index, colour] of [...CONFETTI, ...CONFETTI].entries()) {
        const x = (index % 2 ? 1 : -1) * RAIL_OFFSET * textures.camera.scale;
        this.burst(state, 9, 26, textures.bar(0.6, 1, colour), { ms: event.type === 'end' ? 1500 : 600, x, spin: 8 });
      }
    } else if (event.type === 'end' && event.ending === 'wrecked') {
      this.shake = { strength: 1, leftMs: SHAKE_MS };
      const still = { vy: 0, y: (CAR_LENGTH / 3 - state.distance) * textures.camera.scale };
      this.burst(state, 14, 8, textures.glow(3, '#24222a'), { ...still, ms: 1700, toScale: 2.6, alpha: 0.7 });
      this.burst(state, 14, 17, textures.glow(3, '#ff5a14'), {
        ...still,
        ms: 900,
        toScale: 1.5,
        alpha: 0.55,
        additive: true,
      });
    }
  }

  /** `car` is its centre, in pixels. True while anything is left to show. */
  draw(state: RaceState, car: PointData, deltaMs: number): boolean {
    this.shake.leftMs = Math.max(0, this.shake.leftMs - deltaMs);
    if (!state.ending && deltaMs > 0) {
      this.layMarks(state, car);
      this.sincePuffMs += deltaMs;
      if (this.sincePuffMs >= PUFF_MS) {
        this.sincePuffMs %= PUFF_MS;
        this.puff(state, car);
        this.blowWeather(state);
      }
    }
    this.marks.update(deltaMs);
    return this.air.update(deltaMs) || this.shake.leftMs > 0;
  }

  /** From the car's nose, at `speed` metres a second, and carried along with it. */
  private burst(state: RaceState, count: number, speed: number, texture: Texture, rest: Partial<Particle>): void {
    const { scale } = this.textures.camera;
    const from = { x: acrossOf(state.x) * scale, y: -state.distance * scale, vy: -state.speed * 0.8 * scale };
    this.air.burst(count, speed * scale, { texture, ms: 0, ...from, ...rest });
  }

  private layMarks(state: RaceState, car: PointData): void {
    const { scale } = this.textures.camera;
    const tail = { x: car.x, y: car.y + 2.6 * scale };
    const swerving = Math.abs(state.lane - state.x) > 0.1 && state.speed > 35;
    const marking = state.skid !== null || swerving || (state.pedal === 'brake' && state.speed > 6);
    const from = marking ? (this.lastTail ?? tail) : undefined;
    this.lastTail = from;
    if (!from) return;
    const texture = this.textures.bar(0.75, 1.1, state.skid?.kind === 'ice' ? '#ffffff' : '#0b0c10');
    const steps = Math.floor(Math.hypot(tail.x - from.x, tail.y - from.y) / (0.7 * scale));
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [lerp(from.x, tail.x, step / steps), lerp(from.y, tail.y, step / steps)];
      // Each lives about as long as it stays in the picture.
      const ms = clamp(16000 / state.speed, 300, 1600);
      for (const wheel of WHEELS)
        this.marks.emit({ texture, x: x + wheel * scale, y, ms, alpha: swerving ? 0.24 : 0.45 });
    }
    if (steps > 0) this.lastTail = tail;
  }

  private puff(state: RaceState, car: PointData): void {
    const { textures } = this;
    const { scale } = textures.camera;
    const emit = (colour: string, x: number, y: number, alpha: number, ms: number) => {
      const place = {
        x: car.x + x * scale,
        y: car.y + y * scale,
        vx: jitter(3 * scale),
        vy: -state.speed * 0.55 * scale,
      };
      this.air.emit({ texture: textures.glow(2, colour), ...place, ms, alpha, scale: 0.5, toScale: 1.7 });
    };
    const { setting } = state.stage;
    const loose = isOnLooseGround(state);
    if (state.speed > 10 && (loose || setting === 'desert' || setting === 'snow')) {
      for (const wheel of WHEELS) emit(DUST[setting], wheel, 4, loose ? 0.75 : 0.2, 420);
    }
    if (state.skid?.kind === 'oil' || (state.pedal === 'brake' && state.speed > 20)) {
      for (const wheel of WHEELS) emit('#e8e8ee', wheel, 3, 0.4, 450);
    }
    const damage = damageShare(state);
    if (damage > 0.45) emit(damage > 0.7 ? '#1c1b20' : '#a9abb3', jitter(0.8), -3, damage * 0.7, 750);
    if (isRepairing(state)) {
      const place = { x: car.x + jitter(2.4 * scale), y: car.y + jitter(4 * scale) };
      this.air.burst(3, 12 * scale, { texture: textures.glow(0.5, '#bfe8ff'), ...place, ms: 320, additive: true });
    }
  }

  /** Snow, rain or blown sand, and at speed streaks beside the road. */
  private blowWeather(state: RaceState): void {
    const { textures } = this;
    const { scale, width } = textures.camera;
    const ahead = () => -(state.distance + lerp(5, SIGHT + 20, Math.random())) * scale;
    const blow = (count: number, texture: Texture, vx: number, vy: number, ms: number, alpha: number) => {
      for (let index = 0; index < count; index++) {
        this.air.emit({ texture, x: jitter(width / 2), y: ahead(), vx: vx * scale, vy: vy * scale, ms, alpha });
      }
    };
    const { setting } = state.stage;
    if (setting === 'snow') blow(3, textures.glow(0.55, '#ffffff'), 7, 6, 1000, 1);
    else if (setting === 'city') blow(3, textures.bar(0.1, 3.4, '#b4c8ff'), 0, 45, 380, 0.45);
    else if (setting === 'desert') blow(1, textures.bar(3.5, 0.14, '#fff0d0'), 40, 0, 700, 0.5);
    const rush = clamp((state.speed / topSpeed(state) - 0.8) * 5);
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
