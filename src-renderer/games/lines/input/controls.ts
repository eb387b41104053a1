import { at } from '#core/at.ts';
import { type Direction, EMPTY, type Move, stepFrom } from '#core/games/lines/field.ts';
import {
  type FieldState,
  fieldsOf,
  type LinesEvent,
  type LinesInput,
  type LinesOptions,
  type LinesState,
} from '#core/games/lines/state.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Controls, Play } from '#runtime/game-module.ts';
import { botClient } from '../bot/client.ts';
import { cellAt, cellName, type Point } from '../model/layout.ts';
import type { LinesModel } from '../model/model.ts';
import { aimAt, type Pointing, REFUSAL_MS, selectBall } from '../model/pointing.ts';
import { describeCell } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';

const STEPS: Record<string, Direction> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
/** A press that strays less than this share of a cell is a click. */
const DRAG_CELLS = 0.3;

/** It acts on the rules' state, not on the picture, so a move can be entered while the last is still being shown. */
export class LinesControls implements Controls<LinesEvent> {
  private readonly play: Play<LinesState, LinesInput, LinesOptions>;
  private readonly model: LinesModel;
  private readonly hints = botClient();
  /** The left button is down on the selected ball. */
  private press: (Point & { wasSelected: boolean }) | undefined;
  /** Where keys take the cursor up again after the pointer has left the field. */
  private readonly lastTargets: number[];
  /** A move that was entered before its turn, and is made when the turn comes. */
  private early: Move | undefined;
  private usesKeys = true;

  constructor(play: Play<LinesState, LinesInput, LinesOptions>, model: LinesModel) {
    this.play = play;
    this.model = model;
    const { size } = this.field;
    this.lastTargets = model.trays.map(() => Math.floor(size / 2) * (size + 1));
    // Keys and pad show where they will act before their first press. The pointer takes the cursor over by moving.
    this.pointing.target = this.lastTarget;
    this.pointing.byKeys = true;
  }

  /** Two people at this machine share the controls, which pass to whoever is to move. */
  takeTurn(): void {
    const { early } = this;
    this.early = undefined;
    if (early && this.pointing.selection?.cell === early[0]) this.play.act(early);
    if (this.play.localSeats.length === 1) return;
    const other = 1 - this.seat;
    aimAt(at(this.model.trays, other).pointing, at(fieldsOf(this.play.state), other), undefined);
    if (this.usesKeys) this.aim(this.lastTarget, true);
  }

  onAction(action: string, down: boolean): void {
    if (!down) return;
    const step = STEPS[action];
    if (step) this.moveCursor(step);
    else if (action === 'deselect') this.deselect();
    else if (action === 'hint') void this.askForHint();
    else if (action === 'choose') {
      this.aim(this.lastTarget, true);
      if (this.lastTarget === this.pointing.selection?.cell) this.deselect();
      else this.choose(this.lastTarget);
    }
  }

  onPointer(pointer: Pointer): string | undefined {
    const { pointing } = this;
    const { layout } = at(this.model.trays, this.seat);
    if (!layout || pointer.kind === 'wheel') return undefined;
    const cell = pointer.kind === 'leave' ? undefined : cellAt(layout, pointer);
    if (pointer.kind !== 'leave' || !pointing.byKeys) this.aim(cell, false);

    if (pointer.kind === 'leave') this.letGo();
    else if (pointer.kind === 'move') this.drag(pointer, layout.cell);
    else if (pointer.button === 2) this.deselect();
    else if (pointer.button === 0 && pointer.kind === 'up') this.release(cell);
    else if (pointer.button === 0 && cell !== undefined) {
      const wasSelected = cell === pointing.selection?.cell;
      if (!wasSelected) this.choose(cell);
      if (cell === pointing.selection?.cell) this.press = { x: pointer.x, y: pointer.y, wasSelected };
    }

    if (pointing.held) return 'grabbing';
    if (cell === undefined) return undefined;
    if (this.field.cells[cell] !== EMPTY || pointing.path) return 'pointer';
    return pointing.selection && 'not-allowed';
  }

  /** The selection outlasts a pause. When the state jumps, the model drops it. */
  suspend(): void {
    this.hints.cancel();
    this.letGo();
    if (this.play.state.ending === null) return;
    for (const [seat, { pointing }] of this.model.trays.entries()) {
      pointing.target = undefined;
      selectBall(pointing, at(fieldsOf(this.play.state), seat), undefined);
    }
  }

  destroy(): void {
    this.hints.destroy();
  }

  /** Whose field the keys and the pointer work on. */
  private get seat(): number {
    const { localSeats, status } = this.play;
    return localSeats.length > 1 ? (status.toAct ?? 0) : at(localSeats, 0);
  }

  private get field(): FieldState {
    return at(fieldsOf(this.play.state), this.seat);
  }

  private get pointing(): Pointing {
    return at(this.model.trays, this.seat).pointing;
  }

  private get lastTarget(): number {
    return at(this.lastTargets, this.seat);
  }

  private moveCursor(step: Direction): void {
    const { field } = this;
    const { sound } = this.play;
    const cell = stepFrom(field.size, this.lastTarget, step) ?? this.lastTarget;
    this.aim(cell, true);
    sound.play(SOUNDS.cursor);
    const blocked = this.pointing.selection && !this.pointing.path && field.cells[cell] === EMPTY;
    this.play.announce(`${describeCell(field, cell)}${blocked ? ` ${t('no-way')}` : ''}`);
  }

  private aim(target: number | undefined, byKeys: boolean): void {
    const { pointing } = this;
    if (target === pointing.target && byKeys === pointing.byKeys) return;
    this.lastTargets[this.seat] = target ?? this.lastTarget;
    this.usesKeys = byKeys;
    pointing.byKeys = byKeys;
    aimAt(pointing, this.field, target);
    this.play.redraw();
  }

  private select(cell: number | undefined): void {
    this.early = undefined;
    selectBall(this.pointing, this.field, cell);
    this.letGo();
    this.play.redraw();
  }

  private deselect(): void {
    if (this.pointing.selection) this.play.sound.play(SOUNDS.deselect);
    this.select(undefined);
  }

  /** A ball is selected; an empty cell is where the selected ball goes. */
  private choose(cell: number): void {
    const { field } = this;
    const { sound } = this.play;
    const { selection } = this.pointing;
    if (field.cells[cell] !== EMPTY) {
      this.select(cell);
      sound.play(SOUNDS.select);
      this.play.announce(t('say.selected', { what: describeCell(field, cell) }));
    } else if (!selection) {
      sound.play(SOUNDS.cursor);
    } else if (selection.reachable.has(cell)) {
      this.hints.cancel();
      this.letGo();
      this.send([selection.cell, cell]);
    } else {
      this.refuse(cell);
    }
  }

  /** The other side's move changes no ball here, so a move can be entered during it. Its way stays lit until it is made. */
  private send(move: Move): void {
    const { pointing } = this;
    if (this.play.act(move)) return;
    this.early = move;
    this.model.dropped = false;
    pointing.hint = pointing.path;
    this.play.sound.play(SOUNDS.cursor);
    this.play.redraw();
  }

  private refuse(cell: number): void {
    this.pointing.refusal = { cell, leftMs: REFUSAL_MS };
    this.play.sound.play(SOUNDS.cannotMove);
    this.play.rumble(0.5, 90);
    this.play.announce(t('no-way'));
    this.play.redraw();
  }

  private drag({ x, y }: Point, cellSize: number): void {
    const { press, pointing } = this;
    if (!press || (!pointing.held && Math.hypot(x - press.x, y - press.y) < cellSize * DRAG_CELLS)) return;
    pointing.held = { x, y };
    this.play.redraw();
  }

  private release(cell: number | undefined): void {
    const { press } = this;
    const { selection, held } = this.pointing;
    this.letGo();
    if (!press || !selection || cell === undefined) return;
    if (!held) {
      if (press.wasSelected) this.deselect();
    } else if (selection.reachable.has(cell)) {
      this.model.dropped = true;
      this.choose(cell);
    } else if (cell !== selection.cell) {
      this.refuse(cell);
    }
  }

  private letGo(): void {
    if (this.pointing.held) this.play.redraw();
    this.press = undefined;
    this.pointing.held = undefined;
  }

  /** The hint's ball is selected and the cursor put on its cell, so that one more press plays it. */
  private async askForHint(): Promise<void> {
    if (this.hints.busy) return;
    this.model.seekingHint = true;
    const move = await this.hints.ask({ field: this.field });
    this.model.seekingHint = this.hints.busy;
    if (move === undefined) return;
    const { play } = this;
    play.assist();
    play.redraw();
    if (move === null) {
      play.sound.play(SOUNDS.cannotMove);
      play.toast(t('no-solution'));
      return;
    }
    const [from, to] = move;
    this.select(from);
    this.aim(to, true);
    this.pointing.hint = this.pointing.path;
    play.sound.play(SOUNDS.hint);
    play.announce(t('say.hint', { from: cellName(this.field.size, from), to: cellName(this.field.size, to) }));
  }
}
