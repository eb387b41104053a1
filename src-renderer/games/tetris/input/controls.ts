import { at } from '#core/at.ts';
import { sightOf } from '#core/games/tetris/bot/bot.ts';
import { findRoute } from '#core/games/tetris/bot/routes.ts';
import { positionOf } from '#core/games/tetris/deal.ts';
import { withSolution, withTry } from '#core/games/tetris/drills/schedule.ts';
import type { Options } from '#core/games/tetris/options.ts';
import { isSamePosition, type Position } from '#core/games/tetris/position.ts';
import type { Event, Input, State } from '#core/games/tetris/state.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Controls, Desktop, Play } from '#runtime/game-module.ts';
import { hintClient } from '../bot/clients.ts';
import type { Model } from '../model/model.ts';
import { drillRecords } from '../model/preferences.ts';
import { HINT, REFUSAL } from '../view/sounds.ts';
import { inputFor, seatOf } from './actions.ts';
import { Mouse } from './mouse.ts';

/** Resolves to the position as the player left it, or to undefined if the editor was closed for them. */
export type EditPosition = (position: Position, desktop: Desktop) => Promise<Position | undefined>;

export class TetrisControls implements Controls<Event> {
  private readonly play: Play<State, Input, Options>;
  private readonly model: Model;
  private readonly editPosition: EditPosition;
  private readonly mouse: Mouse;
  private readonly hints = hintClient();
  /** It waits here until play goes on, since a paused game takes no input. */
  private edited: Position | undefined;

  constructor(play: Play<State, Input, Options>, model: Model, editPosition: EditPosition) {
    this.play = play;
    this.model = model;
    this.editPosition = editPosition;
    this.mouse = new Mouse(play, model.mouse);
  }

  onAction(action: string, down: boolean, heldMs = 0): void {
    const { play } = this;
    const seat = seatOf(action, play.localSeats);
    const input = inputFor(action, down, play.localSeats);
    if (input && down) this.mouse.yieldTo(seat);
    if (input && !play.act(input) && down) play.sound.play(REFUSAL);
    if (!down) return;
    const isDirection = input?.[1] === 'left' || input?.[1] === 'right';
    if (isDirection && heldMs > at(play.state.wells, seat).handling.dasMs) play.act([seat, 'charge']);
    else if (action === 'hint') void this.suggest();
    else if (action === 'retry') play.act([0, 'retry']);
    else if (action === 'edit') void this.edit();
  }

  onPointer(pointer: Pointer): string | undefined {
    return this.model.layout && this.mouse.onPointer(pointer, this.model.layout);
  }

  onEvent(event: Event): void {
    this.mouse.onEvent(event);
    // An answer about a piece that has gone would be wrong for the next.
    if (event.type === 'lock' || event.type === 'hold' || event.type === 'set-up') this.hints.cancel();
    this.recordDrill(event);
  }

  update(deltaMs: number): boolean {
    return this.mouse.update(deltaMs);
  }

  resume(): void {
    if (this.edited) this.play.act([0, this.edited]);
    this.edited = undefined;
  }

  suspend(): void {
    this.mouse.stop();
    this.hints.cancel();
  }

  destroy(): void {
    this.hints.destroy();
  }

  private recordDrill(event: Event): void {
    const { rules, wells } = this.play.state;
    if (rules.drillId === undefined) return;
    if (event.type === 'lock' && wells[0].tally.pieces === 1)
      drillRecords.set(withTry(drillRecords.value, rules.drillId));
    if (event.type === 'over' && event.ending === 'solved' && !this.play.assisted) {
      drillRecords.set(withSolution(drillRecords.value, rules.drillId));
    }
  }

  private async edit(): Promise<void> {
    this.play.pause();
    const before = positionOf(this.play.state.wells[0]);
    const after = await this.editPosition(before, this.play.desktop);
    if (!after) return;
    this.edited = isSamePosition(before, after) ? undefined : after;
    this.play.resume();
  }

  private async suggest(): Promise<void> {
    const { state } = this.play;
    if (this.hints.busy || this.play.paused || typeof state.goal === 'string') return;
    const [well] = state.wells;
    const answer = await this.hints.ask({ sight: sightOf(state, well), goal: state.goal });
    if (!answer) return;
    // The piece may have fallen past some of the places.
    const move = answer.moves.find((each) => each.hold || findRoute(well.stack.rows, well.falling, each));
    if (!move && !state.goal) return;
    this.model.hint = {
      move: move ?? answer.moves[0],
      perfectIn: move === answer.moves[0] ? answer.perfectIn : undefined,
    };
    this.play.assist();
    this.play.sound.play(HINT);
    this.play.redraw();
  }
}
