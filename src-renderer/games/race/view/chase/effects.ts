import { at } from '#core/at.ts';
import { isCup, type RaceState, racersOf } from '#core/games/race/options.ts';
import {
  damageShare,
  isOnLooseGround,
  isRepairing,
  type RaceEvent,
  type Racer,
  topSpeed,
} from '#core/games/race/state.ts';
import type { Projected } from '#graphics/camera.ts';
import { clamp, lerp } from '#graphics/easing.ts';
import { jitter, type Particle, Particles } from '#graphics/particles.ts';
import { TURN } from '../art/brush.ts';
import { CONFETTI, DUST, SHARDS } from '../art/debris.ts';
import { BAY_COLOUR, FUEL_COLOUR } from '../art/hazards.ts';
import type { Billboard, ChaseTextures } from './textures.ts';

const PUFF_MS = 60;
const WHEELS = [-2.1, 2.1];

/** Sparks, smoke and weather around the pane's own car. They live in the picture, not on the road. */
export class Effects {
  private readonly particles = new Particles();
  readonly root = this.particles.root;
  private readonly textures: ChaseTextures;
  /** The middle of the car's tail, on the road. */
  private car: Projected = { x: 0, y: 0, size: 1 };
  private sincePuffMs = 0;

  constructor(textures: ChaseTextures) {
    this.textures = textures;
  }

  clear(): void {
    this.particles.clear();
  }

  onEvent(event: RaceEvent): void {
    const { textures } = this;
    const spark = textures.bar(0.12, 0.6, '#ffdf80');
    if (event.type === 'hit') {
      this.burst(1, 0, textures.glow(4, '#ffd9a0'), 0, 4, { ms: 180 });
      this.burst(14, 30, spark, 0, 4, { ms: 450, spin: 9 });
      this.burst(12, 20, textures.bar(0.5, 0.7, SHARDS[event.kind] ?? '#dfe5ec'), 0, 4, { ms: 800, spin: 12 });
    } else if (event.type === 'rail') {
      this.burst(20, 18, spark, event.direction * 2.8, 1.5, { ms: 420, spin: 5 });
    } else if (event.type === 'bump' || event.type === 'near-miss') {
      this.burst(8, 18, spark, 0, 4.5, { ms: 350, spin: 5 });
    } else if (event.type === 'fuel' || event.type === 'repaired') {
      this.burst(14, 16, textures.glow(0.6, event.type === 'fuel' ? FUEL_COLOUR : BAY_COLOUR), 0, 3, { ms: 550 });
    } else if (event.type === 'checkpoint' || (event.type === 'end' && event.ending === 'finished')) {
      for (const colour of CONFETTI) this.burst(14, 22, textures.bar(0.3, 0.5, colour), 0, 15, { ms: 1700, spin: 8 });
    } else if (event.type === 'end' && event.ending === 'wrecked') {
      this.burst(10, 5, textures.glow(2, '#24222a'), 0, 4, { ms: 1700, toScale: 2.4, alpha: 0.7, gravity: 0 });
      this.burst(12, 10, textures.glow(2, '#ff6a1a'), 0, 3, { ms: 800, toScale: 1.5, alpha: 0.7, gravity: 0 });
    }
  }

  /** True while anything is left to show. */
  draw(state: RaceState, index: number, car: Projected, rush: number, deltaMs: number): boolean {
    this.car = car;
    this.sincePuffMs += state.ending ? 0 : deltaMs;
    if (this.sincePuffMs >= PUFF_MS) {
      const racer = at(racersOf(state), index);
      const draft = isCup(state) ? at(state.racers, index).draft : 0;
      this.sincePuffMs %= PUFF_MS;
      this.puff(state, racer);
      this.blowWeather(state, racer.speed / topSpeed(racer, state.stage), Math.max(rush, 0.6 * draft));
    }
    return this.particles.update(deltaMs);
  }

  /** From `across` and `up` metres off the car's tail, at `speed` metres a second. */
  private burst(
    count: number,
    speed: number,
    { texture }: Billboard,
    across: number,
    up: number,
    rest: Partial<Particle>,
  ): void {
    const { x, y, size } = this.car;
    this.particles.burst(count, speed * size, {
      texture,
      ms: 0,
      x: x + across * size,
      y: y - up * size,
      gravity: 22 * size,
      ...rest,
    });
  }

  private puff({ stage: { setting } }: RaceState, racer: Racer): void {
    const cloud = (colour: string, across: number, up: number, alpha: number, rise: number) =>
      this.burst(1, 2, this.textures.glow(1, colour), across, up, {
        ms: 340,
        alpha,
        toScale: 2,
        gravity: 0,
        vy: -rise * this.car.size,
        vx: across * this.car.size,
      });
    const loose = isOnLooseGround(racer);
    const screeches =
      racer.skid !== null || (racer.pedal === 'brake' && racer.speed > 24) || Math.abs(racer.lane - racer.x) > 0.3;
    for (const wheel of racer.speed > 10 ? WHEELS : []) {
      if (loose) cloud(DUST[setting], wheel, 0.3, 0.7, -7);
      else if (screeches) cloud('#e8e8ee', wheel, 0.3, 0.35, -6);
    }
    const damage = damageShare(racer);
    if (damage > 0.45) cloud(damage > 0.7 ? '#1c1b20' : '#a9abb3', jitter(0.8), 4.5, damage * 0.5, 4);
    if (isRepairing(racer))
      this.burst(3, 9, this.textures.glow(0.3, '#bfe8ff'), jitter(2.4), 2 + jitter(1.5), { ms: 320 });
  }

  /** Snow, rain, and the streaks of speed, all of which stream out from where the road meets the horizon. */
  private blowWeather({ stage: { setting } }: RaceState, share: number, rush: number): void {
    const { textures } = this;
    const { width, height, horizon } = textures.lens;
    const stream = (
      count: number,
      { texture }: Billboard,
      from: number,
      pace: number,
      fall: number,
      rest: Partial<Particle>,
    ) => {
      for (let index = 0; index < count; index++) {
        const [angle, reach] = [Math.random() * TURN, lerp(from, 0.6, Math.random())];
        const [x, y] = [Math.cos(angle) * reach * width, Math.sin(angle) * reach * height];
        const [vx, vy] = [x * pace, y * pace + fall * height];
        this.particles.emit({
          texture,
          ms: 300,
          x: width / 2 + x,
          y: horizon + y,
          vx,
          vy,
          angle: Math.atan2(vy, vx),
          ...rest,
        });
      }
    };
    if (setting === 'snow')
      stream(2, textures.glow(0.16, '#ffffff'), 0.05, 2 * share, 0.15, { ms: 750, toScale: 2, angle: 0 });
    else if (setting === 'city') stream(2, textures.bar(1.6, 0.05, '#b4c8ff'), 0.05, 2 * share, 1, { alpha: 0.4 });
    const streaks = Math.max(rush, 0.25 * clamp((share - 0.9) * 10));
    if (streaks > 0.1)
      stream(Math.ceil(3 * streaks), textures.bar(5, 0.07, '#ffffff'), 0.33, 4, 0, {
        ms: 220,
        alpha: 0.15 + 0.4 * streaks,
      });
  }
}
