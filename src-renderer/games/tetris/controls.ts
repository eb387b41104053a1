import { type Question, sightOf } from '#core/games/tetris/bot/bot.ts';
import { findRoute } from '#core/games/tetris/bot/routes.ts';
import type { Move } from '#core/games/tetris/bot/search.ts';
import { BOT_STRENGTHS, type Options } from '#core/games/tetris/options.ts';
import type { Event, Input, State } from '#core/games/tetris/state.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Controls, Play } from '#runtime/game-module.ts';
import { WorkerClient } from '#runtime/worker-client.ts';
import { inputFor, seatOf } from './actions.ts';
import { Mouse } from './mouse.ts';
import type { TetrisScene } from './scene.ts';
import { HINT, REFUSAL } from './sounds.ts';

export class TetrisControls implements Controls<Event> {
  readonly mouse: Mouse;
  private readonly play: Play<State, Input, Options>;
  private readonly scene: TetrisScene;
  private readonly thinker = new WorkerClient<Question, Move[]>(
    () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
  );

  constructor(play: Play<State, Input, Options>, scene: TetrisScene) {
    this.play = play;
    this.scene = scene;
    this.mouse = new Mouse(play);
  }

  onAction(action: string, down: boolean): void {
    if (down) this.mouse.yieldTo(seatOf(action));
    if (action === 'hint' && down) void this.suggest();
    const input = inputFor(action, down);
    if (input && !this.play.act(input) && down) this.play.sound.play(REFUSAL);
  }

  onPointer(pointer: Pointer): string | undefined {
    const layout = this.scene.layout.peek();
    return layout && this.mouse.onPointer(pointer, layout);
  }

  onEvent(event: Event): void {
    this.mouse.onEvent(event);
    // An answer about a piece that has gone would be wrong for the next.
    if (event.type === 'lock' || event.type === 'hold') this.thinker.cancel();
    if (event.type === 'hold' && this.scene.hint) {
      this.scene.hint = this.scene.hint.hold ? { ...this.scene.hint, hold: false } : undefined;
    }
  }

  update(deltaMs: number): boolean {
    return this.mouse.update(deltaMs);
  }

  suspend(): void {
    this.mouse.stop();
    this.thinker.cancel();
  }

  destroy(): void {
    this.thinker.destroy();
  }

  private async suggest(): Promise<void> {
    if (this.thinker.busy) return;
    const { state } = this.play;
    const [well] = state.wells;
    const moves = await this.thinker.ask({ sight: sightOf(state, well), strength: BOT_STRENGTHS });
    // The piece may have fallen past some of the places.
    const hint = moves?.find((move) => move.hold || findRoute(well.stack.rows, well.falling, move));
    if (!hint) return;
    this.scene.hint = hint;
    this.play.assist();
    this.play.sound.play(HINT);
    this.play.redraw();
  }
}
