import { Container, Sprite, type SpriteOptions, type Texture } from 'pixi.js';
import { type Cell, cellsOf, type Piece } from '#core/games/tetris/pieces.ts';
import { type ClearedRow, paintAt, VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import { jitter, Particles } from '#graphics/particles.ts';
import { rowTop } from './piece-view.ts';
import type { Textures } from './textures.ts';
import type { Lettering } from './well-art.ts';

interface Effect {
  sprite: Sprite;
  ageMs: number;
  lifeMs: number;
  /** `part` goes from 0 to 1. */
  pose(sprite: Sprite, part: number): void;
}

/** In cells a second, each second. */
const GRAVITY = 34;

/** Short-lived sprites over one well, in its coordinates. */
export class Effects extends Container {
  private readonly art: Textures;
  private readonly particles = new Particles();
  private live: Effect[] = [];

  constructor(art: Textures) {
    super();
    this.art = art;
    this.addChild(this.particles.root);
  }

  /** True while any is left. */
  advance(deltaMs: number): boolean {
    this.live = this.live.filter((effect) => {
      effect.ageMs += deltaMs;
      if (effect.ageMs >= effect.lifeMs) {
        effect.sprite.destroy();
        return false;
      }
      effect.sprite.visible = effect.ageMs >= 0;
      effect.pose(effect.sprite, Math.max(0, effect.ageMs / effect.lifeMs));
      return true;
    });
    return this.particles.update(deltaMs) || this.live.length > 0;
  }

  clear(): void {
    this.advance(Number.POSITIVE_INFINITY);
  }

  /** A streak over each column of a piece that dropped `rows`. */
  trail(piece: Piece, rows: number): void {
    const { cell } = this.art;
    const cells = cellsOf(piece);
    for (const [x, y] of cells) {
      if (cells.some((other) => other[0] === x && other[1] > y)) continue;
      const length = Math.min(rows, 12) * cell;
      const options = { texture: this.art.trail(piece.kind), x: x * cell, y: rowTop(y, cell), width: cell };
      this.add({ ...options, anchor: { x: 0, y: 1 } }, 260, (sprite, part) => {
        sprite.height = length * (1 - part * 0.6);
        sprite.alpha = 1 - part;
      });
      this.fling(this.art.spark(), [x + Math.random(), y + 1], [jitter(1.5), 7 + jitter(3)], 0.45, 380);
    }
  }

  flash(piece: Piece, cleared: readonly ClearedRow[] = []): void {
    const { cell } = this.art;
    for (const [x, y] of cellsOf(piece)) {
      if (cleared.some((row) => row.y === y)) continue;
      this.add({ texture: this.art.flash(), x: x * cell, y: rowTop(y, cell) }, 150, (sprite, part) => {
        sprite.alpha = 0.6 * (1 - part);
      });
    }
  }

  /** The row stays for a moment and fades, for those who want little motion. */
  dissolve({ y, paint }: ClearedRow): void {
    const { cell } = this.art;
    for (let x = 0; x < WIDTH; x++) {
      this.add({ texture: this.art.block(paintAt(paint, x)), x: x * cell, y: rowTop(y, cell) }, 140, (sprite, part) => {
        sprite.alpha = 1 - part;
      });
    }
  }

  /** The row turns to light and flies apart, outwards from the column where the piece came down. */
  burst({ y, paint }: ClearedRow, fromX: number, colour: string, force: number): void {
    const { cell } = this.art;
    const texture = this.art.fade(`${colour}00`, colour, '#fff', '#fff', colour, `${colour}00`);
    const beam = { texture, anchor: 0.5, x: (WIDTH / 2) * cell, y: rowTop(y - 0.5, cell) };
    this.add(beam, 300, (sprite, part) => {
      sprite.setSize(cell * (WIDTH + 1 + part * force), cell * 1.6 * (1 - part) ** 2 + 1);
      sprite.alpha = 1 - part ** 2;
    });
    for (let x = 0; x < WIDTH; x++) {
      const away = (x - fromX) * 0.7 * force + jitter(2.5);
      const from: Cell = [x + 0.5, y + 0.5];
      this.fling(this.art.shard(paintAt(paint, x)), from, [away, 6 + force * 2 + jitter(5)], 1.3 + jitter(0.4), 650);
      if (x % 3 === y % 3) this.fling(this.art.spark(), from, [away, 11 + jitter(4)], 0.9, 520);
    }
  }

  /** A ring of sparks or shards around a point of the well. */
  firework(x: number, y: number, count: number, speed: number, paint?: number): void {
    for (let index = 0; index < count; index++) {
      const angle = (2 * Math.PI * index) / count;
      const texture = paint === undefined || index % 2 === 0 ? this.art.spark() : this.art.shard(paint);
      this.fling(texture, [x, y], [Math.cos(angle) * speed, Math.sin(angle) * speed + speed], 1, 100 + speed * 100);
    }
  }

  /** A band of light that runs up the well. */
  sweep(colour: string): void {
    const { cell } = this.art;
    const texture = this.art.fade(`${colour}00`, `${colour}90`, `${colour}30`, `${colour}00`);
    this.add({ texture, width: WIDTH * cell, height: 4 * cell }, 600, (sprite, part) => {
      sprite.y = (1 - part) * (VISIBLE_ROWS - 4) * cell;
      sprite.alpha = Math.sin(part * Math.PI);
    });
  }

  /** A bright shot along an arc, to a point in this well's pixels. */
  shoot(fromX: number, fromY: number, to: { x: number; y: number }, size: number): void {
    const { cell } = this.art;
    for (let tail = 0; tail < 6; tail++) {
      const pose = (sprite: Sprite, part: number) => {
        const y = rowTop(fromY, cell);
        const arc = Math.sin(part * Math.PI) * 6 * cell;
        sprite.position.set(fromX * cell + (to.x - fromX * cell) * part, y + (to.y - y) * part - arc);
        sprite.rotation = part * 5;
      };
      this.add({ texture: this.art.spark(), anchor: 0.5, scale: size * (1 - tail / 7) }, 420, pose, tail * 16);
    }
  }

  /** Words centred at a point, in cells from the well's top left corner. Returns the way to take them down early. */
  say(words: Lettering, place: { x: number; y: number; width: number; rise?: number }, lifeMs: number, still: boolean) {
    const { cell } = this.art;
    const texture = this.art.lettering(words, place.width);
    const effect = this.add({ texture, anchor: 0.5, x: place.x * cell }, lifeMs, (sprite, part) => {
      const arriving = Math.max(0, 1 - (part * lifeMs) / 140);
      sprite.scale.set(still ? 1 : 1 + 0.35 * arriving ** 2);
      sprite.y = (place.y - (still ? 0 : (place.rise ?? 0) * (1 - (1 - part) ** 2))) * cell;
      sprite.alpha = Math.min(1 - arriving * 0.6, (1 - part) * 4);
    });
    return () => {
      effect.ageMs = lifeMs;
    };
  }

  /** Throws a particle from a point in cells, with y upwards, at a speed in cells a second. */
  private fling(texture: Texture, [x, y]: Cell, [speedX, speedY]: Cell, scale: number, ms: number): void {
    const { cell } = this.art;
    const motion = { vx: speedX * cell, vy: -speedY * cell, gravity: GRAVITY * cell, spin: jitter(7) };
    this.particles.emit({
      texture,
      x: x * cell,
      y: (VISIBLE_ROWS - y) * cell,
      ...motion,
      additive: texture === this.art.spark(),
      scale,
      toScale: scale / 3,
      ms,
    });
  }

  private add(options: SpriteOptions, lifeMs: number, pose: Effect['pose'], delayMs = 0): Effect {
    const effect = { sprite: this.addChild(new Sprite(options)), ageMs: -delayMs, lifeMs, pose };
    this.live.push(effect);
    return effect;
  }
}
