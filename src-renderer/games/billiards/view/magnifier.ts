import { Container, Sprite } from 'pixi.js';
import { at } from '#core/at.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { along, CENTRE, direction, dot, length, type Point } from '#core/games/billiards/physics/vector.ts';
import type { State } from '#core/games/billiards/state.ts';
import type { Art } from '#graphics/art.ts';
import { disc, font, paintOutlinedText, withStops } from '#graphics/paint.ts';
import { firstContact } from '../model/first-contact.ts';
import { type Layout, overheadCamera } from '../model/layout.ts';
import { magnifierRadius } from '../model/magnifier.ts';
import type { Model } from '../model/model.ts';
import type { Draft } from '../model/stroke.ts';
import { fillCasting, metal, strokePath } from './art/materials.ts';
import { BallLayer } from './ball-layer.ts';
import type { Look } from './look.ts';
import { type Mark, MarkLayer } from './mark-layer.ts';

/** The glass shows this many radii of a ball on each side of the contact. */
const REACH_RADII = 2.7;

/** A round glass with the two balls as they will touch, the ways that they part, and the angle of the cut. */
export class Magnifier {
  readonly root = new Container();
  private readonly art: Art;
  /** Of the glass alone, about its own middle. */
  private readonly layout: Layout;
  private readonly radius: number;
  private readonly balls: BallLayer;
  private readonly marks: MarkLayer;
  private readonly caption = new Sprite({ anchor: 0.5 });
  private drawn: { draft: Draft; ball: number | undefined } | undefined;

  constructor(art: Art, layout: Layout, { table }: State, look: Look) {
    const radius = magnifierRadius(layout);
    const { ballRadius } = TABLES[table];
    const half = Math.ceil(radius * 1.2);
    const glass = art.bake(2 * half, 2 * half, (pen) => {
      pen.translate(half, half);
      const cloth = pen.createRadialGradient(0, -radius / 4, 0, 0, 0, radius);
      pen.fillStyle = withStops(cloth, [0, look.cloth.lit], [0.7, look.cloth.middle], [1, look.cloth.dim]);
      fillCasting(pen, disc(0, 0, radius), radius * 0.14, radius * 0.04, 0.7);
      strokePath(pen, disc(0, 0, radius), metal(pen, look, -radius, -radius, radius, radius), radius * 0.045);
    });
    this.art = art;
    this.radius = radius;
    this.layout = { ...layout, scale: radius / (REACH_RADII * ballRadius), centre: CENTRE };
    this.balls = new BallLayer(art, this.layout.scale, table, look);
    this.marks = new MarkLayer(TABLES[table], Math.max(1.5, radius / 70));
    this.root.addChild(
      new Sprite({ texture: glass, anchor: 0.5 }),
      this.marks.under,
      this.balls.root,
      this.marks.over,
      this.caption,
    );
  }

  show(state: State, { magnifier, draft, animation }: Readonly<Model>): void {
    if (magnifier && this.drawn?.draft !== draft) this.draw(state, draft, animation);
    this.root.visible = magnifier !== null && this.drawn?.ball !== undefined;
    if (magnifier) this.root.position.copyFrom(magnifier);
  }

  private draw(state: State, draft: Draft, { balls }: Model['animation']): void {
    const { ball, way, striker, object } = firstContact(state, draft);
    const last = this.drawn?.ball;
    this.drawn = { draft, ball };
    const { ballRadius } = TABLES[state.table];
    const line = direction(striker, object ?? along(striker, way, 1));
    const camera = overheadCamera(this.layout, 1, along(striker, line, ballRadius));
    if (last !== undefined) this.balls.show(last, null, camera, false);
    if (ball === undefined || !object) return;
    const pose = at(balls, ball).pose;
    this.balls.show(ball, pose && { ...pose, height: 0, alpha: 1 }, camera, false);

    const ray = (from: Point, towards: Point, colour: number, alpha: number): Mark => {
      // It ends just inside the rim.
      const lead = dot(towards, line) * (from === object ? 1 : -1);
      const radii = Math.sqrt(lead * lead - 1 + (0.94 * REACH_RADII) ** 2) - lead;
      return { kind: 'line', points: [from, along(from, towards, radii * ballRadius)], colour, alpha };
    };
    const marks = [ray(striker, { x: -way.x, y: -way.y }, 0xffffff, 0.9), ray(object, line, 0xffd978, 1)];
    if (length(striker.vx, striker.vy) > 0.3)
      marks.push(ray(striker, direction(CENTRE, { x: striker.vx, y: striker.vy }), 0xffffff, 0.45));
    this.marks.show([...marks, { kind: 'ghost', at: striker, colour: 0xffffff, alpha: 1, fill: 0.3 }], camera);

    const { art, radius, caption } = this;
    const text = `${Math.round((Math.acos(Math.min(1, dot(way, line))) * 180) / Math.PI)}°`;
    const size = radius * 0.19;
    caption.y = radius * 0.98;
    caption.texture = art.once(text, () =>
      art.bake(3 * size, 1.6 * size, (pen) => {
        pen.font = font(size);
        pen.fillStyle = '#10142a';
        pen.roundRect(0, 0, 3 * size, 1.6 * size, size);
        pen.fill();
        paintOutlinedText(pen, text, 1.55 * size, 1.15 * size, {
          fill: '#ffe29a',
          outline: '#10142a',
          outlineWidth: 1,
        });
      }),
    );
  }
}
