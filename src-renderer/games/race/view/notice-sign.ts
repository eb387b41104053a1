import { Sprite, Texture } from 'pixi.js';
import { Art } from '#graphics/art.ts';
import { font, paintOutlinedText } from '#graphics/paint.ts';
import type { Notice } from '../model/notices.ts';

const INKS = {
  alarm: { fill: '#fff4ea', outline: '#c4180f' },
  bay: { fill: '#ffffff', outline: '#0f5aa3' },
  done: { fill: '#ffffff', outline: '#12793c' },
};
/** For each letter, as a share of the text's size. It is generous, since Cyrillic capitals are wide. */
const LETTER_WIDTH = 0.74;

/** A warning written on the road ahead of the car. It lies under whatever stands there, so it hides nothing. */
export class NoticeSign {
  readonly root = new Sprite({ anchor: 0.5 });
  private readonly art = new Art();
  private text: string | undefined;

  /** `size` is the height of its letters. */
  show(notice: Notice | undefined, x: number, y: number, size: number): void {
    this.root.position.set(Math.round(x), Math.round(y));
    if (notice?.text === this.text) return;
    this.text = notice?.text;
    this.root.texture = Texture.EMPTY;
    this.art.reset();
    if (!notice) return;
    const width = 2 * Math.ceil((notice.text.length * LETTER_WIDTH + 1) * size * 0.5);
    const height = 2 * Math.ceil(size * 0.8);
    this.root.texture = this.art.bake(width, height, (pen) => {
      pen.font = font(size, 800);
      pen.textBaseline = 'middle';
      paintOutlinedText(pen, notice.text, width / 2, height / 2, { ...INKS[notice.tone], outlineWidth: size * 0.3 });
    });
  }

  free(): void {
    this.show(undefined, 0, 0, 0);
  }
}
