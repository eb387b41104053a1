import { sightOf } from '#core/games/tetris/bot/bot.ts';
import { findRoute } from '#core/games/tetris/bot/routes.ts';
import { BOT_STRENGTHS, type Options } from '#core/games/tetris/options.ts';
import type { Event, Input, State } from '#core/games/tetris/state.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Controls, Play } from '#runtime/game-module.ts';
import { botClient } from '../bot/client.ts';
import type { Model } from '../model/model.ts';
import { HINT, REFUSAL } from '../view/sounds.ts';
import { inputFor, seatOf } from './actions.ts';
import { Mouse } from './mouse.ts';

export class TetrisControls implements Controls<Event> {
  private readonly play: Play<State, Input, Options>;
  private readonly model: Model;
  private readonly mouse: Mouse;
  private readonly bot = botClient();

  constructor(play: Play<State, Input, Options>, model: Model) {
    this.play = play;
    this.model = model;
    this.mouse = new Mouse(play, model.mouse);
  }

  onAction(action: string, down: boolean): void {
    const { localSeats } = this.play;
    if (down) this.mouse.yieldTo(seatOf(action, localSeats));
    if (action === 'hint' && down) void this.suggest();
    const input = inputFor(action, down, localSeats);
    if (input && !this.play.act(input) && down) this.play.sound.play(REFUSAL);
  }

  onPointer(pointer: Pointer): string | undefined {
    return this.model.layout && this.mouse.onPointer(pointer, this.model.layout);
  }

  onEvent(event: Event): void {
    this.mouse.onEvent(event);
    // An answer about a piece that has gone would be wrong for the next.
    if (event.type === 'lock' || event.type === 'hold') this.bot.cancel();
  }

  update(deltaMs: number): boolean {
    return this.mouse.update(deltaMs);
  }

  suspend(): void {
    this.mouse.stop();
    this.bot.cancel();
  }

  destroy(): void {
    this.bot.destroy();
  }

  private async suggest(): Promise<void> {
    if (this.bot.busy) return;
    const { state } = this.play;
    const [well] = state.wells;
    const moves = await this.bot.ask({ sight: sightOf(state, well), strength: BOT_STRENGTHS });
    // The piece may have fallen past some of the places.
    const hint = moves?.find((move) => move.hold || findRoute(well.stack.rows, well.falling, move));
    if (!hint) return;
    this.model.hint = hint;
    this.play.assist();
    this.play.sound.play(HINT);
    this.play.redraw();
  }
}
