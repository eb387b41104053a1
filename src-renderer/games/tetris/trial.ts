import { playNow } from '#audio/sound-channel.ts';
import { at } from '#core/at.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { type Handling, STANDARD_HANDLING } from '#core/games/tetris/options.ts';
import { cellsOf, KINDS, type Piece } from '#core/games/tetris/pieces.ts';
import { landed, paintAt, VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import { GameClock } from '#core/match/clock.ts';
import { Simulation } from '#core/run/simulation.ts';
import { type Pen, paintCanvas } from '#graphics/paint.ts';
import { liveActions } from '#input/bindings.ts';
import { GameInput } from '#input/game-input.ts';
import { inputFor } from './actions.ts';
import { drawBlock, drawGhost } from './block-art.ts';
import { tetrisEntry } from './description.ts';
import { rowTop } from './piece-view.ts';
import { soundOf } from './sounds.ts';
import { ART_MARGIN } from './textures.ts';
import { drawGlass, drawPlinth } from './well-art.ts';

const CELL = 32;
export const TRIAL_SIZE = { width: (WIDTH + 2 * ART_MARGIN) * CELL, height: (VISIBLE_ROWS + 2 * ART_MARGIN) * CELL };
const SETUP = { mode: 'practice', options: { level: 0, drill: false, handling: STANDARD_HANDLING }, seed: 1 };

function tiles(draw: (pen: Pen, paint: number) => void): HTMLCanvasElement[] {
  return KINDS.map((kind) => paintCanvas(100, 100, CELL / 100, (pen) => draw(pen, kind)));
}

/** A small practice well for trying a handling. It has its own canvas, since a paused game may hold the stage. */
export class Trial {
  private readonly run = new Simulation(tetris, SETUP);
  private readonly clock = new GameClock();
  private readonly input: GameInput;
  private readonly canvas: HTMLCanvasElement;
  private readonly blocks = tiles(drawBlock);
  private readonly ghosts = tiles(drawGhost);
  private readonly glass = paintCanvas(TRIAL_SIZE.width, TRIAL_SIZE.height, 1, (pen) => {
    pen.translate(ART_MARGIN * CELL, ART_MARGIN * CELL);
    drawGlass(pen, CELL);
    pen.translate(0, VISIBLE_ROWS * CELL);
    drawPlinth(pen, CELL);
  });
  private frameRequest: number | undefined;

  /** `leave` is called when the player asks for the menu back. */
  constructor(canvas: HTMLCanvasElement, leave: () => void) {
    this.canvas = canvas;
    this.input = new GameInput(() => liveActions(tetrisEntry, SETUP.mode, SETUP.options), {
      action: (action, down, timeMs) => (action === 'menu' ? leave() : this.onAction(action, down, timeMs)),
      stick: () => {},
      interrupted: leave,
    });
    this.run.onEvent = (event) => event.type === 'fault' || playNow(soundOf(event, true));
    this.draw();
  }

  /** Takes the keys and the pad from the menus. Returns the way to give them back. */
  start(handling: Handling): () => void {
    this.run.state.wells[0].handling = handling;
    this.input.capture();
    return () => {
      this.input.release();
      this.run.act('release');
    };
  }

  private onAction(action: string, down: boolean, timeMs: number): void {
    const input = inputFor(action, down);
    if (!input) return;
    if (this.frameRequest === undefined) this.clock.start(timeMs, this.run.tick);
    this.run.advanceTo(this.clock.read(timeMs, true));
    this.run.act(input);
    this.frameRequest ??= requestAnimationFrame((nowMs) => this.frame(nowMs));
  }

  /** With no gravity, nothing moves unless a key is held. */
  private frame(nowMs: number): void {
    this.run.advanceTo(this.clock.read(nowMs, true));
    this.clock.framed(nowMs);
    this.draw();
    const held = Object.values(this.run.state.wells[0].down).includes(true);
    this.frameRequest = held ? requestAnimationFrame((next) => this.frame(next)) : undefined;
  }

  private draw(): void {
    const pen = this.canvas.getContext('2d');
    if (!pen) return;
    const { stack, falling } = this.run.state.wells[0];
    const put = (tile: HTMLCanvasElement, x: number, y: number) =>
      pen.drawImage(tile, (ART_MARGIN + x) * CELL, ART_MARGIN * CELL + rowTop(y, CELL));
    const putPiece = (set: HTMLCanvasElement[], piece: Piece) => {
      for (const [x, y] of cellsOf(piece)) put(at(set, piece.kind), x, y);
    };
    pen.reset();
    pen.drawImage(this.glass, 0, 0);
    for (const [y, row] of stack.rows.entries()) {
      for (let x = 0; row >> x !== 0; x++)
        if ((row >> x) & 1) put(at(this.blocks, paintAt(at(stack.paint, y), x)), x, y);
    }
    putPiece(this.ghosts, landed(stack.rows, falling.piece));
    putPiece(this.blocks, falling.piece);
  }
}
