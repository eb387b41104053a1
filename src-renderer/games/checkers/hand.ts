import { type Square, squareAt } from '#core/games/checkers/board.ts';
import { clamp } from '#graphics/easing.ts';
import type { Pointer } from '#input/pointer.ts';
import type { View } from '#runtime/game-module.ts';
import { type Cell, spotOf } from './scene/camera.ts';
import { HELD_HEIGHT } from './scene/motion.ts';
import type { BoardScene } from './scene/scene.ts';
import { describeCell } from './words.ts';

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

/** What a hand works on. `square` is undefined for a light one. */
export interface Target {
  /** Whether pressing there is meant for a piece: it is chosen at once, and a drag leaves the board still. */
  grabs(square: Square): boolean;
  /** False if it was refused. */
  choose(square: Square | undefined): boolean;
  putBack(): void;
}

interface Press {
  x: number;
  y: number;
  button: number;
  /** `pressed` becomes `turning` once it strays. A `regrabbed` piece was in the air already. A `spent` press does no more. */
  state: 'pressed' | 'turning' | 'grabbed' | 'regrabbed' | 'carrying' | 'spent';
}

/** The pointer and the cursor on the board: they choose squares, carry pieces and turn the board. */
export class Hand {
  /** Absent while the board is only looked at. */
  target: Target | undefined;
  private readonly view: View;
  private readonly scene: BoardScene;
  private press: Press | undefined;

  constructor(view: View, scene: BoardScene, target?: Target) {
    this.view = view;
    this.scene = scene;
    this.target = target;
  }

  /** One square as seen from the camera. False at the board's edge. */
  moveCursor(right: number, up: number): boolean {
    const { scene } = this;
    if (!scene.cursor) return false;
    const step = scene.camera.boardStep(right, up);
    const cell = { file: scene.cursor.file + step.file, rank: scene.cursor.rank + step.rank };
    if (cell.file !== clamp(cell.file, 0, 7) || cell.rank !== clamp(cell.rank, 0, 7)) return false;
    scene.cursor = cell;
    if (scene.entry?.path.length) scene.carriedTo = spotOf(cell, HELD_HEIGHT);
    scene.sound('cursor');
    this.view.announce(describeCell(scene.rules, scene.shown.position, cell));
    this.view.redraw();
    return true;
  }

  chooseAtCursor(): void {
    if (this.scene.cursor) this.choose(this.scene.cursor);
  }

  letGo(): void {
    this.press = undefined;
    this.scene.carriedTo = undefined;
  }

  onPointer(pointer: Pointer): string {
    const { scene } = this;
    const cell = scene.cellAt(pointer.x, pointer.y);
    if (pointer.kind === 'wheel') {
      scene.camera.zoomBy(Math.exp(-pointer.wheel * ZOOM_PER_WHEEL_PX));
      this.view.redraw();
    } else if (pointer.kind === 'down') this.down(pointer, cell);
    else if (pointer.kind === 'move') this.move(pointer, cell);
    else if (pointer.kind === 'up') this.up(cell);
    else this.letGo();

    if (this.press?.state === 'turning' || this.press?.state === 'carrying') return 'grabbing';
    const square = cell && squareAt(cell.file, cell.rank);
    const offered = scene.entry?.path.length && scene.entry.candidates.some(({ path }) => path.includes(square ?? -1));
    return square !== undefined && (offered || this.target?.grabs(square)) ? 'pointer' : 'grab';
  }

  private down({ x, y, button }: Pointer, cell: Cell | undefined): void {
    const square = cell && squareAt(cell.file, cell.rank);
    this.press = { x, y, button, state: 'pressed' };
    if (button !== 0 || !cell || square === undefined) return;
    if (this.scene.entry?.path.at(-1) === square) this.press.state = 'regrabbed';
    else if (this.target?.grabs(square)) this.press.state = this.choose(cell) ? 'grabbed' : 'spent';
  }

  private move({ x, y }: Pointer, cell: Cell | undefined): void {
    const { press, scene } = this;
    if (press && Math.hypot(x - press.x, y - press.y) >= CLICK_PX) {
      if (press.state === 'pressed') press.state = 'turning';
      else if (press.state !== 'turning' && press.state !== 'spent') {
        press.state = scene.entry?.path.length ? 'carrying' : 'spent';
      }
    }
    if (press?.state === 'turning') {
      const radians = RADIANS_PER_SQUARE / scene.camera.scale;
      scene.camera.turnBy((press.x - x) * radians, (y - press.y) * radians * 0.7);
      Object.assign(press, { x, y });
    } else {
      const stays = !cell || !scene.cursor || (cell.file === scene.cursor.file && cell.rank === scene.cursor.rank);
      if (!stays) scene.cursor = cell;
      if (press?.state === 'carrying') {
        const spot = scene.camera.unproject(x, y, HELD_HEIGHT / 2);
        scene.carriedTo = { x: clamp(spot.x, -4.4, 4.4), y: clamp(spot.y, -4.4, 4.4), z: HELD_HEIGHT };
      } else if (stays) return;
    }
    this.view.redraw();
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
    this.view.redraw();
  }

  /** A piece dropped where it may not go returns to its square, unless it is in the middle of a capture. */
  private drop(cell: Cell): void {
    const path = this.scene.entry?.path ?? [];
    const square = squareAt(cell.file, cell.rank);
    const circles = this.scene.entry?.candidates.some((move) => move.path[path.length] === square);
    if (square === path.at(-1)) return;
    const onOwnPiece = square !== undefined && path.length === 1 && !circles && this.target?.grabs(square);
    if ((onOwnPiece || !this.choose(cell)) && path.length === 1) this.target?.putBack();
  }

  private choose(cell: Cell): boolean {
    if (this.scene.cursor) this.scene.cursor = cell;
    const accepted = this.target?.choose(squareAt(cell.file, cell.rank)) ?? false;
    if (accepted) this.scene.carriedTo = undefined;
    this.view.redraw();
    return accepted;
  }
}
