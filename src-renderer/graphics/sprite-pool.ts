import { Container, Sprite, Texture } from 'pixi.js';

/** Centred sprites that are dealt out afresh on every frame, from back to front, and reused from one to the next. */
export class SpritePool extends Container<Sprite> {
  private dealt = 0;

  /** The sprite keeps the pose of its last use. */
  deal(texture: Texture): Sprite {
    const sprite = this.children[this.dealt++] ?? this.addChild(new Sprite({ anchor: 0.5 }));
    sprite.texture = texture;
    sprite.visible = true;
    return sprite;
  }

  /** Ends a frame, putting away the sprites that it did not deal. */
  finish(): void {
    for (const sprite of this.children.slice(this.dealt)) {
      sprite.visible = false;
      sprite.texture = Texture.EMPTY;
    }
    this.dealt = 0;
  }

  /** Call it before the textures are freed. */
  clear(): void {
    this.dealt = 0;
    this.finish();
  }
}
