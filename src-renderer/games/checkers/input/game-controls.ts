import type { Square } from '#core/games/checkers/board.ts';
import { questionAt } from '#core/games/checkers/bot/review.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import { startOf } from '#core/games/checkers/moves.ts';
import type { Event } from '#core/games/checkers/state.ts';
import { clamp } from '#graphics/easing.ts';
import { ADVICE_NODES, newEngine } from '../bot/engine-client.ts';
import { expectMove, showMove, showPosition } from '../model/board.ts';
import { localSide, mayMove } from '../model/model.ts';
import { cellOf } from '../model/places.ts';
import { answersOffer, questionOf } from '../model/question.ts';
import { lineText } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import { CheckersControls } from './controls.ts';

const LIVE = Number.POSITIVE_INFINITY;

/** A game between two sides adds hints, draws, resigning, and looking back through the list. */
export class GameControls extends CheckersControls {
  readonly panel = [...(this.play.withFriend ? [] : ['hint']), 'offerDraw', 'resign', 'flip', 'overhead', 'resetView'];
  private readonly adviser = newEngine();

  offers(action: string): boolean {
    const { play } = this;
    if (action === 'hint') return mayMove(play) && !play.withFriend;
    if (action === 'offerDraw') return mayMove(play) && play.state.offer === null;
    return action !== 'resign' || (!play.state.outcome && localSide(play) !== undefined);
  }

  override suspend(): void {
    super.suspend();
    if (this.adviser.busy) this.model.notice = undefined;
    this.adviser.cancel();
  }

  destroy(): void {
    this.adviser.destroy();
  }

  onEvent(event: Event): void {
    this.suspend();
    if (event.kind === 'offered') this.ask();
    if (event.kind !== 'declined') return;
    this.tell(this.model.notice);
    if (!this.play.localSeats.includes(event.by)) this.play.sound.play(SOUNDS.refuse);
  }

  /** Shows the position after `wanted` plies. The game itself stays where it is. */
  browse(wanted: number): void {
    const { model, play } = this;
    const { moves } = play.state;
    const from = model.browsing ?? moves.length;
    const ply = clamp(wanted, 0, moves.length);
    if (ply === from || play.paused) return;
    model.browsing = ply === moves.length ? undefined : ply;
    model.notice = undefined;
    const last = moves[ply - 1];
    const playsOut = last !== undefined && ply === from + 1;
    showPosition(model.board, positionAt(play.state, playsOut ? from : ply), last);
    if (playsOut) showMove(model.board, last);
    else play.sound.play(SOUNDS.lift);
    expectMove(model.board, ply === moves.length && mayMove(play));
    play.redraw();
  }

  protected override command(action: string): void {
    const { model, play } = this;
    if (questionOf(play, model) && (action === 'select' || action === 'cancel')) this.answer(action === 'select');
    else if (action === 'stepBack' || action === 'stepOn') {
      this.browse((model.browsing ?? play.state.moves.length) + (action === 'stepOn' ? 1 : -1));
    } else if (action === 'hint') void this.hint();
    else if (action === 'offerDraw') {
      model.resigning = undefined;
      play.act({ kind: 'offer' });
    } else if (action === 'resign') {
      model.resigning = localSide(play);
      this.ask();
    } else {
      if (action === 'cancel') this.browse(LIVE);
      super.command(action);
    }
  }

  protected override choose(square: Square | undefined): boolean {
    const { model, play } = this;
    // Whoever goes on with the game has said no.
    if (model.resigning !== undefined || (answersOffer(play) && mayMove(play))) this.answer(false);
    if (model.browsing === undefined) return super.choose(square);
    this.browse(LIVE);
    return true;
  }

  private ask(): void {
    const question = questionOf(this.play, this.model);
    if (question) this.play.sound.play(SOUNDS.hint);
    this.play.announce(question ?? t('draw.offered', { name: this.play.names[this.play.state.position.turn] ?? '' }));
  }

  private answer(yes: boolean): void {
    const { model, play } = this;
    const side = model.resigning;
    model.resigning = undefined;
    if (side === undefined) play.act({ kind: yes ? 'agree' : 'decline' });
    else if (yes) play.act({ kind: 'resign', side });
  }

  private async hint(): Promise<void> {
    const { model, play } = this;
    this.browse(LIVE);
    this.tell({ text: t('hint.thinking') });
    const question = questionAt(play.state, play.state.moves.length);
    const move = (await this.adviser.ask({ question, nodes: ADVICE_NODES }))?.line[0];
    if (!move || model.browsing !== undefined) return;
    play.assist();
    this.picker.putBack();
    model.board.cursor = cellOf(startOf(move));
    model.board.arrows = [{ path: move.path, tone: 'good' }];
    play.sound.play(SOUNDS.hint);
    this.tell({ text: t('hint.move', { move: lineText(model.board.rules, move) }), tone: 'good' });
  }
}
