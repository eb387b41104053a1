import { at } from '#core/at.ts';
import { otherSide, type Position, type Square, WHITE } from '#core/games/checkers/board.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import { computerMoves, type Event, type State } from '#core/games/checkers/game.ts';
import { type Input, moveInput } from '#core/games/checkers/input.ts';
import { startOf } from '#core/games/checkers/moves.ts';
import { levelOf, type Options, PERSON } from '#core/games/checkers/options.ts';
import { clamp } from '#graphics/easing.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Controls, Play } from '#runtime/game-module.ts';
import { isViewCommand, PANEL_COMMANDS, steer, VIEW_COMMANDS } from './commands.ts';
import { Computer } from './computer.ts';
import { Hand, STEPS } from './hand.ts';
import { Mover } from './mover.ts';
import { cellOf } from './scene/camera.ts';
import type { BoardScene } from './scene/scene.ts';
import { t } from './text.ts';
import { lineText, type Notice } from './words.ts';

/** What a person does in a game: moves, commands, and looking back through the list. */
export class CheckersControls implements Controls<Event> {
  notice: Notice | undefined;
  /** What waits for a yes or a no. */
  asking: 'offerDraw' | 'resign' | undefined;
  /** The ply on show while the player looks back through the list. */
  browsing: number | undefined;
  /** The button beside the board that has the cursor keys, if one has. */
  panelFocus: number | undefined;
  private readonly play: Play<State, Input, Options>;
  private readonly scene: BoardScene;
  private readonly mover: Mover;
  private readonly hand: Hand;
  private readonly computer: Computer;
  /** The one whose turn has been begun. */
  private position: Position | undefined;

  constructor(play: Play<State, Input, Options>, scene: BoardScene) {
    this.play = play;
    this.scene = scene;
    this.computer = new Computer(play);
    this.mover = new Mover(scene, {
      moved: (move) => play.act(moveInput(move)),
      refused: (reason) => this.tell(reason && { text: t(`refusal.${reason}`), tone: 'bad' }),
    });
    this.hand = new Hand(play, scene, {
      grabs: (square) => this.mover.grabs(square),
      choose: (square) => this.choose(square),
      putBack: () => this.mover.putBack(),
    });
    scene.cursor = scene.homeSide === WHITE ? { file: 2, rank: 2 } : { file: 5, rank: 5 };
  }

  /** Whether an action would do anything now. */
  offers(action: string): boolean {
    const { state, options } = this.play;
    if (action === 'hint' || action === 'offerDraw') return !state.outcome && !computerMoves(state);
    return action !== 'resign' || (!state.outcome && (options.white === PERSON || options.black === PERSON));
  }

  /** After a mere pause the lifted piece, the hint and the move on show stay as they were. */
  resume(): void {
    const { state } = this.play;
    if (state.position !== this.position) this.beginTurn();
  }

  suspend(): void {
    if (this.computer.busy) this.notice = undefined;
    this.computer.cancel();
    this.hand.letGo();
  }

  destroy(): void {
    this.computer.destroy();
  }

  onEvent(event: Event): void {
    this.beginTurn();
    if (event.kind === 'over') this.scene.cursor = undefined;
  }

  onPointer(pointer: Pointer): string {
    if (pointer.kind === 'down') this.panelFocus = undefined;
    return this.hand.onPointer(pointer);
  }

  update(deltaMs: number): boolean {
    const { play } = this;
    const held = (action: string) => Number(play.isDown(action));
    // A stick is a pair of buttons too, but its own reading is finer.
    const right = play.axis('rightX') || held('turnRight') - held('turnLeft');
    const down = play.axis('rightY') || held('tiltUp') - held('tiltDown');
    return steer(this.scene, right, down, deltaMs);
  }

  onAction(action: string, down: boolean): void {
    if (!down || this.play.paused) return;
    const step = STEPS[action];
    if (this.asking && (action === 'select' || action === 'cancel')) this.answer(action === 'select');
    else if (
      this.panelFocus !== undefined &&
      (step || action === 'select' || action === 'cancel' || action === 'panel')
    ) {
      this.workPanel(this.panelFocus, action);
    } else if (step) this.hand.moveCursor(...step);
    else if (action === 'select') this.hand.chooseAtCursor();
    else if (action === 'cancel') this.cancel();
    else if (action === 'panel') this.focusPanel(0);
    else if (action === 'stepBack' || action === 'stepOn') {
      this.browse((this.browsing ?? this.play.state.moves.length) + (action === 'stepOn' ? 1 : -1));
    } else this.command(action);
    this.play.redraw();
  }

  /** Shows the position after `ply` moves. The game itself stays where it is. */
  browse(wanted: number): void {
    const { state } = this.play;
    const from = this.browsing ?? state.moves.length;
    const ply = clamp(wanted, 0, state.moves.length);
    if (ply === from || this.play.paused) return;
    const live = ply === state.moves.length;
    this.browsing = live ? undefined : ply;
    this.notice = undefined;
    this.mover.expect(live && this.offers('hint') ? state.position : undefined);
    const shown = { position: positionAt(state, ply), last: state.moves[ply - 1] };
    this.scene.stage(live ? undefined : shown, ply === from + 1 ? positionAt(state, from) : undefined);
    if (ply !== from + 1) this.scene.sound('lift');
  }

  private beginTurn(): void {
    const { state } = this.play;
    this.suspend();
    this.position = state.position;
    this.browsing = undefined;
    this.asking = undefined;
    this.notice = undefined;
    this.mover.expect(state.outcome || computerMoves(state) ? undefined : state.position);
    if (this.scene.entry?.mustCapture()) this.play.announce(t('status.must-capture'));
  }

  private choose(square: Square | undefined): boolean {
    this.asking = undefined;
    if (this.browsing === undefined) return this.mover.choose(square);
    this.browse(Number.POSITIVE_INFINITY);
    return true;
  }

  private cancel(): void {
    this.mover.putBack();
    this.browse(Number.POSITIVE_INFINITY);
    this.notice = undefined;
  }

  private command(action: string): void {
    if (!this.offers(action)) this.scene.sound('refuse');
    else if (isViewCommand(action)) {
      VIEW_COMMANDS[action](this.scene);
      this.scene.sound('turn');
    } else if (action === 'hint') void this.hint();
    else if (
      action === 'offerDraw' &&
      levelOf(this.play.options, otherSide(this.play.state.position.turn)) !== PERSON
    ) {
      void this.offerToComputer();
    } else if (action === 'offerDraw' || action === 'resign') {
      this.asking = action;
      this.scene.sound('hint');
      this.play.announce(t(`ask.${action}`, this.askedNames));
    }
  }

  /** For the words of a question. */
  get askedNames(): { mover: string; other: string } {
    const { names, state } = this.play;
    return { mover: names[state.position.turn] ?? '', other: names[otherSide(state.position.turn)] ?? '' };
  }

  private answer(yes: boolean): void {
    const { asking, play } = this;
    this.asking = undefined;
    if (yes) play.act(asking === 'resign' ? (play.entry.game.giveUp(play.state) as Input) : { kind: 'agree' });
    else if (asking === 'offerDraw') this.tell({ text: t('draw.declined', { name: this.askedNames.other }) });
  }

  private focusPanel(index: number): void {
    this.panelFocus = (index + PANEL_COMMANDS.length) % PANEL_COMMANDS.length;
    this.scene.sound('cursor');
    this.play.announce(t(`action.${at(PANEL_COMMANDS, this.panelFocus)}`));
  }

  private workPanel(index: number, action: string): void {
    if (action === 'up' || action === 'down') {
      this.focusPanel(index + (action === 'down' ? 1 : -1));
      return;
    }
    this.panelFocus = undefined;
    if (action === 'select') this.command(at(PANEL_COMMANDS, index));
  }

  private tell(notice: Notice | undefined): void {
    this.notice = notice;
    if (notice) this.play.announce(notice.text);
    if (notice?.tone === 'bad') this.play.rumble(0.35, 70);
    this.play.redraw();
  }

  private async hint(): Promise<void> {
    this.browse(Number.POSITIVE_INFINITY);
    this.tell({ text: t('hint.thinking') });
    const move = await this.computer.bestMove();
    if (!move || this.browsing !== undefined) return;
    this.play.assist();
    this.mover.putBack();
    this.scene.cursor = cellOf(startOf(move));
    this.scene.arrows = [{ move, tone: 'good' }];
    this.scene.sound('hint');
    this.tell({ text: t('hint.move', { move: lineText(this.scene.rules, move) }), tone: 'good' });
  }

  private async offerToComputer(): Promise<void> {
    this.tell({ text: t('draw.offered') });
    const agrees = await this.computer.takesDraw();
    if (agrees === undefined) return;
    if (agrees) this.play.act({ kind: 'agree' });
    else {
      this.scene.sound('refuse');
      this.tell({ text: t('draw.declined', { name: this.askedNames.other }) });
    }
  }
}
