import { Container, Sprite } from 'pixi.js';
import type { Rules } from '#core/games/tetris/rules.ts';
import { WIDTH } from '#core/games/tetris/stack.ts';
import type { Well } from '#core/games/tetris/state.ts';
import { TRAY_GAP, TRAY_TITLE, traySlot, WALL } from '../model/layout.ts';
import type { WellMotion } from '../model/well-motion.ts';
import { t } from '../text.ts';
import { PieceView } from './piece-view.ts';
import type { Textures } from './textures.ts';

/** The held piece on the left of a well, and the coming ones on its right. */
export class Trays extends Container {
  private readonly art: Textures;
  private readonly held = new PieceView();
  private readonly previews: PieceView[];
  private readonly holdX: number;
  private readonly nextX: number;

  constructor(art: Textures, { hold, previews }: Rules) {
    super();
    this.art = art;
    this.holdX = Math.round(-(WALL + TRAY_GAP + art.tray) * art.cell);
    this.nextX = Math.round((WIDTH + WALL + TRAY_GAP) * art.cell);
    if (hold) this.addChild(new Sprite({ texture: art.trayBox(t('tray.hold'), 1), x: this.holdX }));
    if (previews > 0) this.addChild(new Sprite({ texture: art.trayBox(t('tray.next'), previews), x: this.nextX }));
    this.addChild(this.held);
    this.previews = Array.from({ length: previews }, () => this.addChild(new PieceView()));
  }

  draw(well: Well, { queue }: WellMotion): void {
    const { art } = this;
    const lag = queue.left ** 2;
    const middle = (art.tray * art.cell) / 2;
    const slotY = (slot: number) => (TRAY_TITLE + 0.2 + (slot + 0.5) * traySlot(art.tray)) * art.cell;
    this.held.visible = well.held !== null;
    if (well.held !== null) {
      this.held.showCentred(
        well.held,
        well.canHold ? art.preview(well.held) : art.spent(),
        this.holdX + middle,
        slotY(0),
      );
    }
    for (const [slot, view] of this.previews.entries()) {
      const kind = well.queue[slot];
      view.visible = kind !== undefined;
      if (kind === undefined) continue;
      const last = slot === this.previews.length - 1;
      view.showCentred(kind, art.preview(kind), this.nextX + middle, slotY(slot + lag / 2));
      view.alpha = last ? 1 - lag : 1;
    }
  }
}
