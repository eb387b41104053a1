import { Container, Sprite, type Texture } from 'pixi.js';
import { at } from '#core/at.ts';
import { type Piece, shapeOf } from '#core/games/tetris/pieces.ts';
import { VISIBLE_ROWS } from '#core/games/tetris/stack.ts';

/** The pixel row of the top of the well's row `y`. */
export function rowTop(y: number, cell: number): number {
  return Math.round((VISIBLE_ROWS - 1 - y) * cell);
}

/** Four blocks in a piece's shape. */
export class PieceView extends Container {
  private readonly blocks = [0, 1, 2, 3].map(() => this.addChild(new Sprite()));

  /** In the well. `piece.y` may have a fraction. */
  showInWell(piece: Piece, texture: Texture): void {
    this.arrange(piece.kind, piece.facing, texture);
    this.position.set(piece.x * texture.width, rowTop(piece.y, texture.width));
  }

  showCentred(kind: number, texture: Texture, x: number, y: number): void {
    const { left, right, bottom, top } = shapeOf(kind, 0);
    const side = texture.width;
    this.arrange(kind, 0, texture);
    this.position.set(Math.round(x - ((left + right + 1) * side) / 2), Math.round(y + ((bottom + top - 1) * side) / 2));
  }

  private arrange(kind: number, facing: number, texture: Texture): void {
    for (const [index, [x, y]] of shapeOf(kind, facing).cells.entries()) {
      const block = at(this.blocks, index);
      block.texture = texture;
      block.position.set(x * texture.width, -y * texture.width);
    }
  }
}
