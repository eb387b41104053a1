import { at } from '#core/at.ts';
import type { Square } from '#core/games/checkers/board.ts';
import { type Input, moveInput } from '#core/games/checkers/input.ts';
import { mustCapture } from '#core/games/checkers/move-entry.ts';
import type { Event, State } from '#core/games/checkers/state.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Controls, Play } from '#runtime/game-module.ts';
import type { Model } from '../model/model.ts';
import type { Notice } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import { BoardInput, type SquareTarget, STEPS } from './board-input.ts';
import { movePicker } from './move-picker.ts';
import { isViewCommand, steer, VIEW_COMMANDS } from './view-commands.ts';

export type CheckersPlay = Play<State, Input, unknown>;

/** What the controls of every mode do: the cursor, the pointer, the view, and the buttons beside the board. */
export abstract class CheckersControls implements Controls<Event> {
  /** The actions of those buttons, in their order. */
  abstract readonly panel: readonly string[];
  protected readonly play: CheckersPlay;
  protected readonly model: Model;
  protected readonly picker: SquareTarget;
  private readonly input: BoardInput;

  constructor(play: CheckersPlay, model: Model) {
    this.play = play;
    this.model = model;
    this.picker = movePicker(play, model.board, {
      moved: (move) => play.act(moveInput(move)),
      tell: (notice) => this.tell(notice),
    });
    this.input = new BoardInput(play, model.board, { ...this.picker, choose: (square) => this.choose(square) });
  }

  /** Whether an action would do anything now. */
  abstract offers(action: string): boolean;

  /** For the mouse, which can click a button at any time. */
  press(action: string): void {
    this.model.panelFocus = undefined;
    this.onAction(action, true);
  }

  takeTurn(): void {
    const { entry } = this.model.board;
    if (entry && mustCapture(entry)) this.play.announce(t('status.must-capture'));
  }

  /** After a mere pause the lifted piece, the hint and the move on show stay as they were. */
  suspend(): void {
    this.input.letGo();
  }

  onPointer(pointer: Pointer): string {
    if (pointer.kind === 'down') this.model.panelFocus = undefined;
    return this.input.onPointer(pointer);
  }

  update(deltaMs: number): boolean {
    const { play } = this;
    const held = (action: string) => Number(play.isDown(action));
    // A stick is a pair of buttons too, but its own reading is finer.
    const right = play.axis('rightX') || held('turnRight') - held('turnLeft');
    const down = play.axis('rightY') || held('tiltUp') - held('tiltDown');
    return steer(this.model.board, right, down, deltaMs);
  }

  onAction(action: string, down: boolean): void {
    if (!down || this.play.paused) return;
    const { panelFocus } = this.model;
    const step = STEPS[action];
    if (panelFocus !== undefined && (step || ['select', 'cancel', 'panel'].includes(action))) {
      this.workPanel(panelFocus, action);
    } else if (step) this.input.moveCursor(...step);
    else if (action === 'panel') this.focusPanel(0);
    else this.carryOut(action);
    this.play.redraw();
  }

  /** A mode takes the actions that are its own, and leaves the others to this. */
  protected command(action: string): void {
    if (action === 'select') this.input.chooseAtCursor();
    else if (action === 'cancel') {
      this.picker.putBack();
      this.model.notice = undefined;
    } else if (isViewCommand(action)) {
      VIEW_COMMANDS[action](this.model.board);
      this.play.sound.play(SOUNDS.turn);
    }
  }

  protected choose(square: Square | undefined): boolean {
    return this.picker.choose(square);
  }

  protected tell(notice: Notice | undefined): void {
    this.model.notice = notice;
    if (notice) this.play.announce(notice.text);
    if (notice?.tone === 'bad') this.play.rumble(0.35, 70);
    this.play.redraw();
  }

  private carryOut(action: string): void {
    if (this.offers(action)) this.command(action);
    else this.play.sound.play(SOUNDS.refuse);
  }

  private focusPanel(index: number): void {
    const focus = (index + this.panel.length) % this.panel.length;
    this.model.panelFocus = focus;
    this.play.sound.play(SOUNDS.cursor);
    this.play.announce(t.find(`action.${at(this.panel, focus)}`) ?? '');
  }

  private workPanel(index: number, action: string): void {
    if (action === 'up' || action === 'down') {
      this.focusPanel(index + (action === 'down' ? 1 : -1));
      return;
    }
    this.model.panelFocus = undefined;
    if (action === 'select') this.carryOut(at(this.panel, index));
  }
}
