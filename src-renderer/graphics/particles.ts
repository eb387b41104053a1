import { Container, Sprite, Texture } from 'pixi.js';
import { reducedMotion } from '#runtime/settings.ts';
import { lerp } from './easing.ts';

/** Speeds are in pixels a second, and `spin` in radians a second. It fades out over its life. */
export interface Particle {
  texture: Texture;
  x: number;
  y: number;
  ms: number;
  vx?: number;
  vy?: number;
  gravity?: number;
  angle?: number;
  spin?: number;
  scale?: number;
  toScale?: number;
  alpha?: number;
  additive?: boolean;
}

const MAX_PARTICLES = 300;

/** Anything from `-size` to `size`. */
export function jitter(size: number): number {
  return lerp(-size, size, Math.random());
}

/** Pooled sparks, shards and smoke. With reduced motion there are none. */
export class Particles {
  readonly root = new Container();
  private live: { sprite: Sprite; particle: Particle; ageMs: number }[] = [];
  private readonly spare: Sprite[] = [];

  emit(particle: Particle): void {
    if (reducedMotion.peek() || this.live.length >= MAX_PARTICLES) return;
    const sprite = this.spare.pop() ?? this.root.addChild(new Sprite({ anchor: 0.5 }));
    sprite.texture = particle.texture;
    sprite.blendMode = particle.additive ? 'add' : 'normal';
    sprite.visible = true;
    sprite.alpha = 0;
    this.live.push({ sprite, particle, ageMs: 0 });
  }

  /** `count` particles flying every way, at up to `speed`. */
  burst(count: number, speed: number, particle: Particle): void {
    for (let index = 0; index < count; index++) {
      const angle = Math.random() * 2 * Math.PI;
      const pace = speed * lerp(0.3, 1, Math.random());
      const vx = (particle.vx ?? 0) + Math.cos(angle) * pace;
      const vy = (particle.vy ?? 0) + Math.sin(angle) * pace;
      this.emit({ ...particle, vx, vy, ms: particle.ms * lerp(0.6, 1, Math.random()) });
    }
  }

  /** True while any is alive. */
  update(deltaMs: number): boolean {
    this.live = this.live.filter((each) => {
      each.ageMs += deltaMs;
      const { sprite, particle, ageMs } = each;
      if (ageMs >= particle.ms) return this.retire(sprite);
      const {
        x,
        y,
        vx = 0,
        vy = 0,
        gravity = 0,
        angle = 0,
        spin = 0,
        scale = 1,
        toScale = scale,
        alpha = 1,
      } = particle;
      const seconds = ageMs / 1000;
      const share = ageMs / particle.ms;
      sprite.position.set(x + vx * seconds, y + (vy + (gravity * seconds) / 2) * seconds);
      sprite.rotation = angle + spin * seconds;
      sprite.scale.set(lerp(scale, toScale, share));
      sprite.alpha = alpha * (1 - share * share);
      return true;
    });
    return this.live.length > 0;
  }

  /** Call it before the textures are freed. */
  clear(): void {
    this.live = this.live.filter(({ sprite }) => this.retire(sprite));
  }

  private retire(sprite: Sprite): false {
    sprite.visible = false;
    sprite.texture = Texture.EMPTY;
    this.spare.push(sprite);
    return false;
  }
}
