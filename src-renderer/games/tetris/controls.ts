import { at } from '#core/at.ts';
import { type Question, STRENGTHS, sightOf } from '#core/games/tetris/bot/bot.ts';
import { Pilot } from '#core/games/tetris/bot/pilot.ts';
import { findRoute } from '#core/games/tetris/bot/routes.ts';
import type { Move } from '#core/games/tetris/bot/search.ts';
import { BOT_STRENGTHS, type Options } from '#core/games/tetris/options.ts';
import type { Event, Input, State, Well } from '#core/games/tetris/state.ts';
import type { Controls, Play, Pointer } from '#runtime/game-module.ts';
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
  private pilot: Pilot | undefined;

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
    if (this.play.state.bot === 0 && (event.type === 'lock' || event.type === 'hold')) this.thinker.cancel();
    if (event.type === 'hold' && this.scene.hint) {
      this.scene.hint = this.scene.hint.hold ? { ...this.scene.hint, hold: false } : undefined;
    }
  }

  update(deltaMs: number): boolean {
    this.moveBot();
    return this.mouse.update(deltaMs);
  }

  suspend(): void {
    this.mouse.stop();
    this.thinker.cancel();
    this.pilot = undefined;
  }

  destroy(): void {
    this.thinker.destroy();
  }

  private moveBot(): void {
    const { state, tick } = this.play;
    const well = state.wells[1];
    if (!well || state.bot === 0) return;
    for (const command of this.pilotFor(well).commands(well, tick)) this.play.act([1, command]);
    if (!state.ending) this.pilotFor(well);
  }

  /** The bot starts on each piece as soon as it appears. */
  private pilotFor(well: Well): Pilot {
    if (this.pilot?.pieceNumber === well.tally.pieces) return this.pilot;
    const { state, tick } = this.play;
    const pilot = new Pilot(well, tick, at(STRENGTHS, state.bot - 1));
    this.pilot = pilot;
    void this.thinker
      .ask({ sight: sightOf(state, well), strength: state.bot })
      .then((moves) => moves && pilot.follow(moves));
    return pilot;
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
