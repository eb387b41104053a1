import { Container, Sprite } from 'pixi.js';
import { at } from '#core/at.ts';
import { SIGHT } from '#core/games/race/road.ts';
import { seedFromText } from '#core/run/random.ts';
import { RAIL_OFFSET, TILE_LENGTH } from '../../model/above-camera.ts';
import { type RoadMap, stageAt } from '../../model/road-map.ts';
import { t } from '../../text.ts';
import { paintLine, paintStands } from '../art/roadway.ts';
import type { Textures } from '../textures.ts';

const START_LINE = 6;
const STANDS_LENGTH = 20;
const LINE_LENGTH = 24;

/** The road and the land, with the lines painted across it. Its children stand still, in road coordinates. */
export class LandView {
  readonly root = new Container();
  private readonly tiles = this.root.addChild(new Container<Sprite>());
  private readonly line = this.root.addChild(new Sprite({ anchor: 0.5 }));
  private readonly stands = this.root.addChild(new Sprite({ anchor: 0.5 }));
  private readonly textures: Textures;

  constructor(textures: Textures) {
    this.textures = textures;
  }

  draw(distance: number, map: RoadMap): void {
    const { scale, height } = this.textures.camera;
    // A little more than the picture, for a shake.
    const far = distance + SIGHT + 2;
    const near = far - height / scale - 4;
    const first = Math.floor(near / TILE_LENGTH);
    const count = Math.floor(far / TILE_LENGTH) - first + 1;
    while (this.tiles.children.length < count) this.tiles.addChild(new Sprite({ anchor: 0.5 }));
    for (const [offset, sprite] of this.tiles.children.entries()) {
      const index = first + Math.min(offset, count - 1);
      const middle = (index + 0.5) * TILE_LENGTH;
      const choices = this.textures.tilesOf(stageAt(map, middle).setting);
      // Odd and even places draw on different tiles, so that none follows itself.
      const own = choices.filter((_, choice) => choice % 2 === Math.abs(index % 2));
      sprite.texture = at(own, (seedFromText(`${index} tile`) >>> 8) % own.length);
      sprite.y = Math.round(-middle * scale);
      sprite.visible = offset < count;
    }
    this.drawLine(near, far, map);
  }

  private drawLine(near: number, far: number, map: RoadMap): void {
    const { textures } = this;
    const behind = near - LINE_LENGTH / 2;
    const atStart = behind < START_LINE;
    const place = atStart ? START_LINE : stageAt(map, behind).end;
    const endless = map.course.route === 'endless';
    const word = atStart ? '' : t(endless ? 'road.checkpoint' : 'road.finish');
    const colour = endless && !atStart ? '#ffd84a' : '#f4f3ee';
    this.line.texture = textures.sheet(`line ${word} ${colour}`, RAIL_OFFSET * 2, LINE_LENGTH, (brush) => {
      paintLine(brush, word, colour);
    });
    this.stands.texture = textures.sheet('stands', textures.halfWidth * 2, STANDS_LENGTH, (brush) => {
      paintStands(brush, textures.halfWidth);
    });
    for (const sprite of [this.line, this.stands]) {
      sprite.visible = place > behind && place < far + LINE_LENGTH / 2;
      sprite.y = Math.round(-place * textures.camera.scale);
    }
  }
}
