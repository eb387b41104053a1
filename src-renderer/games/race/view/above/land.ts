import { Container, Sprite } from 'pixi.js';
import { at } from '#core/at.ts';
import { SIGHT } from '#core/games/race/road.ts';
import { seedFromText } from '#core/run/random.ts';
import { RAIL_OFFSET, TILE_LENGTH } from '../../model/above-camera.ts';
import { nextLine, type RoadMap, stageAt } from '../../model/road-map.ts';
import { t } from '../../text.ts';
import { paintLine, paintStands } from '../art/roadway.ts';
import type { AboveTextures } from './textures.ts';

const STANDS_LENGTH = 20;
const LINE_LENGTH = 24;

/** The road and the land, with the lines painted across it. Its children stand still, in road coordinates. */
export class LandView {
  readonly root = new Container();
  private readonly tiles = this.root.addChild(new Container<Sprite>());
  private readonly line = this.root.addChild(new Sprite({ anchor: 0.5 }));
  private readonly stands = this.root.addChild(new Sprite({ anchor: 0.5 }));
  private readonly textures: AboveTextures;

  constructor(textures: AboveTextures) {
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
    const line = nextLine(map, near - LINE_LENGTH / 2);
    const word = !line || line.kind === 'start' ? '' : t(`road.${line.kind}`);
    const colour = line?.kind === 'checkpoint' ? '#ffd84a' : '#f4f3ee';
    this.line.texture = textures.sheet(`line ${word} ${colour}`, RAIL_OFFSET * 2, LINE_LENGTH, (brush) => {
      paintLine(brush, word, colour);
    });
    this.stands.texture = textures.sheet('stands', textures.halfWidth * 2, STANDS_LENGTH, (brush) => {
      paintStands(brush, textures.halfWidth);
    });
    for (const sprite of [this.line, this.stands]) {
      sprite.visible = line !== undefined && line.at < far + LINE_LENGTH / 2;
      sprite.y = Math.round(-(line?.at ?? 0) * textures.camera.scale);
    }
  }
}
