import { type Square, squareAt } from '#core/games/checkers/board.ts';
import { candidatesOf } from '#core/games/checkers/move-entry.ts';
import { unproject } from '#graphics/camera.ts';
import { clamp } from '#graphics/easing.ts';
import type { Pointer } from '#input/pointer.ts';
import type { View } from '#runtime/game-module.ts';
import { type Board, cellAt } from '../model/board.ts';
import { boardStep, turnBy, zoomBy } from '../model/orbit.ts';
import { type Cell, HELD_HEIGHT, spotOf } from '../model/places.ts';
import { describeCell } from '../model/words.ts';
import { SOUNDS } from '../view/sounds.ts';

export type Feedback = Pick<View, 'sound' | 'announce' | 'redraw'>;

export const STEPS: Record<string, [right: number, up: number]> = {
  up: [0, 1],
  down: [0, -1],
  left: [-1, 0],
  right: [1, 0],
};

/** A press that strays less than this is a click. */
const CLICK_PX = 6;
const RADIANS_PER_SQUARE = 0.36;
const ZOOM_PER_WHEEL_PX = 0.0008;

/** What chosen squares are for. `square` is undefined for a light one. */
export interface SquareTarget {
  /** Whether pressing there is meant for a piece: it is chosen at once, and a drag leaves the board still. */
  grabs(square: Square): boolean;
  /** False if it was refused. */
  choose(square: Square | undefined): boolean;
  putBack(): void;
  /** Whether a drag with this button draws an arrow. */
  drawsWith?(button: number): boolean;
  /** Called all through such a drag, and with `done` at its end. */
  drawArrow?(from: Square, to: Square, done: boolean, shift: boolean): void;
}

interface Press {
  x: number;
  y: number;
  button: number;
  /** `pressed` becomes `turning` once it strays. A `regrabbed` piece was in the air already. A `spent` press does no more. */
  state: 'pressed' | 'turning' | 'grabbed' | 'regrabbed' | 'carrying' | 'spent';
}

/** The pointer and the cursor on the board: they choose squares, carry pieces and turn the board. */
export class BoardInput {
  /** Absent while the board is only looked at. */
  target: SquareTarget | undefined;
  private readonly feedback: Feedback;
  private readonly board: Board;
  private press: Press | undefined;
  private arrow: { from: Square; to: Square } | undefined;

  constructor(feedback: Feedback, board: Board, target?: SquareTarget) {
    this.feedback = feedback;
    this.board = board;
    this.target = target;
  }

  /** One square as seen from the camera. False at the board's edge. */
  moveCursor(right: number, up: number): boolean {
    const { board } = this;
    if (!board.cursor) return false;
    const step = boardStep(board.orbit, right, up);
    const cell = { file: board.cursor.file + step.file, rank: board.cursor.rank + step.rank };
    if (cell.file !== clamp(cell.file, 0, 7) || cell.rank !== clamp(cell.rank, 0, 7)) return false;
    board.cursor = cell;
    if (board.entry?.path.length) board.carriedTo = spotOf(cell, HELD_HEIGHT);
    this.feedback.sound.play(SOUNDS.cursor);
    this.feedback.announce(describeCell(board.rules, board.position, cell));
    this.feedback.redraw();
    return true;
  }

  chooseAtCursor(): void {
    if (this.board.cursor) this.choose(this.board.cursor);
  }

  letGo(): void {
    if (this.arrow) this.board.arrows = [];
    this.arrow = undefined;
    this.press = undefined;
    this.board.carriedTo = undefined;
  }

  onPointer(pointer: Pointer): string {
    const { board } = this;
    const cell = cellAt(board, pointer.x, pointer.y);
    const square = cell && squareAt(cell.file, cell.rank);
    if (this.drawArrow(pointer, square)) return 'crosshair';
    if (pointer.kind === 'wheel') {
      zoomBy(board.orbit, Math.exp(-pointer.wheel * ZOOM_PER_WHEEL_PX));
      this.feedback.redraw();
    } else if (pointer.kind === 'down') this.down(pointer, cell);
    else if (pointer.kind === 'move') this.move(pointer, cell);
    else if (pointer.kind === 'up') this.up(cell);
    else this.letGo();

    if (this.press?.state === 'turning' || this.press?.state === 'carrying') return 'grabbing';
    if (square !== undefined && this.target?.drawsWith?.(0)) return 'crosshair';
    const offered =
      board.entry?.path.length && candidatesOf(board.entry).some(({ path }) => path.includes(square ?? -1));
    return square !== undefined && (offered || this.target?.grabs(square)) ? 'pointer' : 'grab';
  }

  /** False unless the pointer is drawing. Over a light square the arrow keeps its last end. */
  private drawArrow({ kind, button, shift }: Pointer, square: Square | undefined): boolean {
    const free = !this.press && !this.board.entry?.path.length;
    if (kind === 'down' && free && square !== undefined && this.target?.drawsWith?.(button)) {
      this.arrow ??= { from: square, to: square };
    }
    const { arrow } = this;
    if (!arrow || kind === 'leave') return false;
    arrow.to = square ?? arrow.to;
    if (kind === 'up') this.arrow = undefined;
    this.target?.drawArrow?.(arrow.from, arrow.to, kind === 'up', shift);
    this.feedback.redraw();
    return true;
  }

  private down({ x, y, button }: Pointer, cell: Cell | undefined): void {
    const square = cell && squareAt(cell.file, cell.rank);
    this.press = { x, y, button, state: 'pressed' };
    if (button !== 0 || !cell || square === undefined) return;
    if (this.board.entry?.path.at(-1) === square) this.press.state = 'regrabbed';
    else if (this.target?.grabs(square)) this.press.state = this.choose(cell) ? 'grabbed' : 'spent';
  }

  private move({ x, y }: Pointer, cell: Cell | undefined): void {
    const { press, board } = this;
    if (press && Math.hypot(x - press.x, y - press.y) >= CLICK_PX) {
      if (press.state === 'pressed') press.state = 'turning';
      else if (press.state !== 'turning' && press.state !== 'spent') {
        press.state = board.entry?.path.length ? 'carrying' : 'spent';
      }
    }
    if (press?.state === 'turning') {
      const radians = RADIANS_PER_SQUARE / board.orbit.scale;
      turnBy(board.orbit, (press.x - x) * radians, (y - press.y) * radians * 0.7);
      Object.assign(press, { x, y });
    } else {
      const stays = !cell || !board.cursor || (cell.file === board.cursor.file && cell.rank === board.cursor.rank);
      if (!stays) board.cursor = cell;
      if (press?.state === 'carrying') {
        const spot = unproject(board.orbit.camera, x, y, HELD_HEIGHT / 2);
        board.carriedTo = { x: clamp(spot.x, -4.4, 4.4), y: clamp(spot.y, -4.4, 4.4), z: HELD_HEIGHT };
      } else if (stays) return;
    }
    this.feedback.redraw();
  }

  private up(cell: Cell | undefined): void {
    const { press } = this;
    if (!press || press.state === 'turning' || press.state === 'grabbed' || press.state === 'spent') {
      this.press = undefined;
      return;
    }
    if (!cell || press.button !== 0) this.target?.putBack();
    else if (press.state !== 'carrying') this.choose(cell);
    else this.drop(cell);
    this.letGo();
    this.feedback.redraw();
  }

  /** A piece dropped where it may not go returns to its square, unless it is in the middle of a capture. */
  private drop(cell: Cell): void {
    const path = this.board.entry?.path ?? [];
    const square = squareAt(cell.file, cell.rank);
    const circles =
      this.board.entry && candidatesOf(this.board.entry).some((move) => move.path[path.length] === square);
    if (square === path.at(-1)) return;
    const onOwnPiece = square !== undefined && path.length === 1 && !circles && this.target?.grabs(square);
    if ((onOwnPiece || !this.choose(cell)) && path.length === 1) this.target?.putBack();
  }

  private choose(cell: Cell): boolean {
    if (this.board.cursor) this.board.cursor = cell;
    const accepted = this.target?.choose(squareAt(cell.file, cell.rank)) ?? false;
    if (accepted) this.board.carriedTo = undefined;
    this.feedback.redraw();
    return accepted;
  }
}
