import type { Texture } from 'pixi.js';
import type { Hum } from '#audio/voice.ts';
import { at } from '#core/at.ts';
import { bodyAt, motionAt } from '#core/games/billiards/physics/motion.ts';
import type { Hit } from '#core/games/billiards/physics/simulate.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { along, length, type Point } from '#core/games/billiards/physics/vector.ts';
import { pathOf } from '#core/games/billiards/shot.ts';
import { CUE_BALL, type Event, lawsOf, type Shot } from '#core/games/billiards/state.ts';
import type { Art } from '#graphics/art.ts';
import { depthOf, project } from '#graphics/camera.ts';
import { font, paintOutlinedText } from '#graphics/paint.ts';
import { Particles } from '#graphics/particles.ts';
import { twoDigits } from '#i18n/format.ts';
import type { Layout } from '../model/layout.ts';
import type { Model, TableView } from '../model/model.ts';
import { noticeText } from '../model/notices.ts';
import { t } from '../text.ts';
import { byImpact, hitShading, SOUNDS } from './sounds.ts';

/** A break makes dozens of contacts within a frame. More than a few clicks at once would only be louder. */
const CLICKS_A_FRAME = 3;
const SILENT_SPEED = 0.02;
const OUT_OF_SIGHT = { x: -1e4, y: -1e4 };

/** The sound, rumble and sparkle that answer events. */
export class Effects {
  readonly particles = new Particles();
  private readonly view: TableView;
  private readonly model: Readonly<Model>;
  private readonly art: Art;
  private readonly rolling: Hum;
  private baked: { layout: Layout; spark: Texture; dust: Texture } | undefined;
  private clicks = 0;
  /** How far into the last shot the last frame was. */
  private seconds = 0;

  constructor(view: TableView, model: Readonly<Model>, art: Art) {
    this.view = view;
    this.model = model;
    this.art = art;
    this.rolling = view.sound.hum(SOUNDS.rolling);
  }

  resize(layout: Layout): void {
    const radius = TABLES[this.view.state.table].ballRadius * layout.scale;
    const { art } = this;
    this.baked = {
      layout,
      spark: art.glow(radius, '255 214 120'),
      dust: art.glow(radius, '170 215 255'),
    };
  }

  onEvent(event: Event): void {
    const { sound, state } = this.view;
    const { shot } = state;
    if (event.type === 'racked') sound.play(SOUNDS.rack);
    else if (event.type === 'moved') sound.play(SOUNDS.place);
    else if (event.type === 'struck' && shot) this.strike(shot, event.speed);
    else if (event.type === 'hit' && shot) this.hit(shot, event.hit, event.points);
    else if (event.type === 'settled') {
      if (state.notices.some(({ bad }) => bad)) sound.play(SOUNDS.bad);
      else if (state.notices.length > 0 || state.end) sound.play(SOUNDS.good);
      if (state.notices.length > 0) this.view.announce(noticeText(this.view));
      if (!state.end && state.notices.some(({ id }) => id === 'level-cleared')) this.celebrate();
    }
  }

  /** `slowness` lowers the pitch. */
  private sound(shot: Shot, hit: Hit, slowness = 1): void {
    if (hit.kind !== 'pocket' && (hit.speed < SILENT_SPEED || ++this.clicks > CLICKS_A_FRAME)) return;
    const { gain = 1, pitch = 1 } = hitShading(hit);
    const pan = (0.7 * placeOf(shot, hit.ball, hit.t).x) / TABLES[shot.table].halfLength;
    this.view.sound.play(SOUNDS[hit.kind], { gain, pitch: pitch / slowness, pan });
  }

  /** True while something sparkles. */
  update(deltaMs: number): boolean {
    const { shot, roll } = this.view.state;
    const { seconds } = this.model.animation;
    if (shot && this.model.mode.kind === 'watching') {
      for (const hit of pathOf(shot).hits) if (hit.t > this.seconds && hit.t <= seconds) this.sound(shot, hit, 1.5);
    }
    this.seconds = seconds;
    this.clicks = 0;
    let speeds = 0;
    for (const track of shot && roll ? pathOf(shot).tracks : []) {
      if (track.length < 2) continue;
      const { vx, vy, ax, ay, t: since } = motionAt(track, seconds);
      speeds += length(vx + ax * (seconds - since), vy + ay * (seconds - since));
    }
    this.rolling.set({ gain: Math.min(1, speeds / 4), pitch: 0.8 + Math.min(0.6, speeds / 10) });
    return this.particles.update(deltaMs);
  }

  private celebrate(): void {
    if (!this.baked || this.view.purpose === 'card') return;
    const { layout, spark } = this.baked;
    const texture = this.label(`${t('level')} ${twoDigits(this.view.state.levels.level)}`, layout.scale * 0.14);
    this.particles.burst(60, layout.scale * 0.6, {
      texture: spark,
      ...layout.centre,
      ms: 1400,
      scale: 0.6,
      toScale: 0.1,
      additive: true,
    });
    this.particles.emit({ texture, ...layout.centre, ms: 2200, scale: 0.85, toScale: 1 });
  }

  private strike(shot: Shot, speed: number): void {
    const { stroke, balls, table } = shot;
    this.view.sound.play(SOUNDS.strike, byImpact(speed + 0.4));
    this.view.rumble(0.2 + 0.8 * stroke.power, 70);
    if (!this.baked) return;
    const { layout, dust } = this.baked;
    const { x, y } = this.onScreen(along(at(balls, stroke.ball), stroke.aim, -TABLES[table].ballRadius));
    const puff = { texture: dust, x, y, ms: 600, scale: 0.2, toScale: 0.7, alpha: 0.3 };
    this.particles.burst(3 + Math.round(8 * stroke.power), 0.09 * layout.scale, puff);
  }

  private hit(shot: Shot, hit: Hit, points: number): void {
    this.sound(shot, hit);
    const potted = hit.kind === 'pocket' && (hit.ball !== CUE_BALL || shot.table === 'pyramid');
    if (hit.kind === 'pocket') this.view.rumble(potted ? 0.45 : 0.9, 140);
    if (potted) {
      const earlier = pathOf(shot).hits.filter((other) => other.kind === 'pocket' && other.t < hit.t).length;
      this.view.sound.play(SOUNDS.score, { pitch: 1.26 ** earlier, gain: 0.7 });
    }
    if (!this.baked) return;
    const { layout, spark } = this.baked;
    const { pockets, halfLength } = TABLES[shot.table];
    const pace = halfLength * layout.scale;
    const { x, y } = this.onScreen(potted ? at(pockets, hit.other).mouth : placeOf(shot, hit.ball, hit.t));
    if (potted) {
      this.particles.emit({ texture: spark, x, y, ms: 500, scale: 2, toScale: 5, alpha: 0.4, additive: true });
      this.particles.burst(14, pace * 0.2, { texture: spark, x, y, ms: 750, scale: 0.4, toScale: 0.1, additive: true });
    }
    if (points === 0 || this.view.purpose === 'card') return;
    const drift = potted
      ? { vx: (layout.centre.x - x) * 0.06, vy: Math.sign(layout.centre.y - y) * pace * 0.07, ms: 1500 }
      : { vy: -pace * 0.08, ms: 750 };
    this.particles.emit({
      texture: this.label(`+${points}`, pace * (potted ? 0.06 : 0.032)),
      x,
      y: y - (potted ? 0 : pace * 0.04),
      ...drift,
    });
  }

  private onScreen({ x, y }: Point): Point {
    const { camera } = this.model;
    return camera && depthOf(camera, x, y, 0) > camera.near ? project(camera, x, y, 0) : OUT_OF_SIGHT;
  }

  private label(text: string, size: number): Texture {
    const middle = size * 0.4 * (text.length + 1);
    return this.art.once(text, () =>
      this.art.bake(2 * middle, size * 1.5, (pen) => {
        pen.font = font(size, 700);
        const look = { fill: '#ffe29a', outline: 'rgb(10 20 12 / 0.6)', outlineWidth: size / 6 };
        paintOutlinedText(pen, text, middle, size * 1.1, look);
      }),
    );
  }
}

function placeOf(shot: Shot, ball: number, seconds: number): Point {
  return bodyAt(motionAt(at(pathOf(shot).tracks, ball), seconds), seconds, lawsOf(shot.spin));
}
