import type { Texture } from 'pixi.js';
import { entryOf } from '#core/games/tetris/deal.ts';
import { type Cell, cellsOf } from '#core/games/tetris/pieces.ts';
import type { State, Well } from '#core/games/tetris/state.ts';
import { SpritePool } from '#graphics/sprite-pool.ts';
import type { Model } from '../model/model.ts';
import { dangerOf } from '../model/progress.ts';
import { rowTop } from './piece-view.ts';
import type { Textures } from './textures.ts';

const CROSSES_FROM_DANGER = 0.3;

/** Cells that are pointed out: an opener's guide, a hint, a lesson, a reviewed piece, a cursor and the danger of a full well. */
export class Marks extends SpritePool {
  private readonly art: Textures;

  constructor(art: Textures) {
    super();
    this.art = art;
  }

  draw(state: State, well: Well, { guide, hint, played, painting }: Readonly<Model>): void {
    const { art } = this;
    const { goal } = state;
    if (guide > 0 && typeof goal === 'object' && goal?.kind === 'opener') {
      for (const { piece } of goal.bags[0] ?? []) {
        const isDue = piece.kind === well.falling.piece.kind;
        this.mark(cellsOf(piece), art.block(piece.kind), guide * (isDue ? 0.6 : 0.33));
      }
    }
    if (played) this.mark(cellsOf(played), art.lit(played.kind));
    if (played) this.mark(cellsOf(played), art.played());
    // A hint was asked for after the lesson began, so it takes the lesson's place.
    const target = hint?.move?.piece ?? well.lesson?.target;
    if (target && !state.ending) this.mark(cellsOf(target), art.target());
    if (painting?.cursor) this.mark([painting.cursor], art.target());
    // Crosses mark the cells that the next piece needs.
    const next = state.rules.previews > 0 ? well.queue[0] : undefined;
    if (next !== undefined && !state.ending && !painting && dangerOf(well) > CROSSES_FROM_DANGER) {
      this.mark(cellsOf(entryOf(state.mode, next)), art.cross());
    }
    this.finish();
  }

  private mark(cells: readonly Cell[], texture: Texture, alpha = 1): void {
    const { cell } = this.art;
    for (const [x, y] of cells) {
      const sprite = this.deal(texture);
      sprite.position.set((x + 0.5) * cell, rowTop(y, cell) + cell / 2);
      sprite.alpha = alpha;
    }
  }
}
