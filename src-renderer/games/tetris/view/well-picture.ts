import { SoundChannel } from '#audio/sound-channel.ts';
import { tetris } from '#core/games/tetris/game.ts';
import type { Options } from '#core/games/tetris/options.ts';
import type { Event, Input, State } from '#core/games/tetris/state.ts';
import { type Setup, Simulation } from '#core/run/simulation.ts';
import type { Stage } from '#graphics/stage.ts';
import type { Pointer } from '#input/pointer.ts';
import { announce } from '#runtime/announcer.ts';
import { FrameLoop } from '#runtime/frame-loop.ts';
import { type Model, modelKeeper } from '../model/model.ts';
import type { WellsView } from '../model/views.ts';
import { TetrisScene } from './scene.ts';

/** Whoever plays or edits the well in a picture. */
export interface PictureUser {
  /** Once a frame. True asks for another. */
  advance?(nowMs: number, deltaMs: number): boolean;
  /** May return the CSS cursor to show. */
  onPointer?(pointer: Pointer): string | undefined;
  onEvent?(event: Event): void;
}

/** The game's own scene around one well that has no run behind it: nothing is recorded or stored. */
export class WellPicture implements WellsView {
  readonly purpose = 'replay';
  readonly paused = false;
  readonly ghost = null;
  readonly localSeats = [0];
  readonly sound = new SoundChannel(true, () => true);
  readonly announce = announce;
  readonly model: Model;
  readonly frames: FrameLoop;
  run: Simulation<State, Input, Event, Options>;
  user: PictureUser | undefined;
  private readonly scene: TetrisScene;

  constructor(stage: Stage, setup: Setup<Options>, cropped: boolean) {
    this.run = this.simulate(setup);
    this.model = { ...modelKeeper.create(this), cropped };
    this.scene = new TetrisScene(this, this.model);
    this.frames = new FrameLoop(stage, {
      root: () => this.scene.root,
      resize: (size) => {
        modelKeeper.resize(this.model, size, this);
        this.scene.resize();
      },
      model: () => this.model,
      animates: () => true,
      advance: (nowMs, deltaMs) => ({ deltaMs, alpha: 0, more: this.user?.advance?.(nowMs, deltaMs) === true }),
      draw: (frame) => [modelKeeper.advance(this.model, frame, this), this.scene.draw(frame)].includes(true),
      pointer: (pointer) => this.user?.onPointer?.(pointer),
    });
  }

  get state(): State {
    return this.run.state;
  }

  get status() {
    return this.run.status;
  }

  get tick(): number {
    return this.run.tick;
  }

  /** Starts afresh, with the same trays. */
  load(setup: Setup<Options>): void {
    this.run = this.simulate(setup);
    modelKeeper.reset(this.model, this);
    this.scene.reset();
    this.redraw();
  }

  act(input: Input): boolean {
    this.redraw();
    return this.run.act(input);
  }

  attach(element: HTMLElement): () => void {
    return this.frames.attach(element);
  }

  redraw(): void {
    this.frames.redraw();
  }

  rumble(): void {}

  close(): void {
    this.frames.close();
    this.sound.close();
    this.scene.destroy();
  }

  private simulate(setup: Setup<Options>) {
    const run = new Simulation(tetris, setup);
    run.onEvent = (event) => {
      modelKeeper.onEvent(this.model, event, this);
      this.scene.onEvent(event);
      this.user?.onEvent?.(event);
    };
    return run;
  }
}
