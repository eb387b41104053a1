import { at } from '#core/at.ts';
import type { Point } from '#core/games/billiards/physics/vector.ts';
import { stateAfter } from '#core/games/billiards/play.ts';
import { outcomeOf, pathOf } from '#core/games/billiards/shot.ts';
import type { Event, Input, Options, State } from '#core/games/billiards/state.ts';
import type { Driver } from '#core/match/seats.ts';
import { clamp, easeInOut, lerp } from '#graphics/easing.ts';
import type { BotSeat } from '#runtime/game-module.ts';
import { WorkerClient } from '#runtime/worker-client.ts';
import { AIMING, adjust, type Model, type TableView } from '../model/model.ts';
import { type Draft, draftOf } from '../model/stroke.ts';
import { spawnPlanner, type TurnQuestion } from './planner-client.ts';

/** How long each input is shown before it is given. */
const SHOWN_MS = { shoot: 1900, place: 900, other: 1300 };
/** Shares of the time that a shot is shown: the cue swings onto its line, and then is drawn back. */
const SWUNG_BY = 0.55;
const DRAWN_FROM = 0.62;

function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** Plays a seat. It starts to think as soon as the shot before its turn is struck, and lines up in the model. */
export class Computer implements Driver<Event> {
  private readonly planner = new WorkerClient<TurnQuestion, Input[]>(spawnPlanner);
  private readonly bot: BotSeat<State, Input, Options>;
  private readonly view: TableView;
  private readonly model: Model;
  /** For the position after this many moves; `inputs` are absent while it thinks. */
  private turn: { moves: number; inputs?: Input[] } | undefined;
  private showing: { ms: number; from: Draft } | undefined;

  constructor(bot: BotSeat<State, Input, Options>, view: TableView, model: Model) {
    this.bot = bot;
    this.view = view;
    this.model = model;
  }

  onEvent({ type }: Event): void {
    const { state } = this.bot.access;
    if (type !== 'struck' || !state.shot) return;
    this.model.hurried = false;
    const next = stateAfter(state, outcomeOf(state.shot, pathOf(state.shot)));
    if (!next.end && next.match.seat === this.bot.seat) void this.think(next);
  }

  takeTurn(): void {
    const { state } = this.bot.access;
    if (this.turn?.moves !== state.moves) void this.think(state);
    this.view.redraw();
  }

  update(deltaMs: number): boolean {
    const { bot, model, turn } = this;
    const input = turn?.inputs?.[0];
    if (!turn || !input || bot.access.status.toAct !== bot.seat) return false;
    // The last ball may still be dropping.
    if (model.animation.stage === 'shot' && !model.hurried) return true;
    this.showing ??= { ms: 0, from: model.draft };
    this.showing.ms += deltaMs;
    const ms = input.type === 'shoot' || input.type === 'place' ? SHOWN_MS[input.type] : SHOWN_MS.other;
    const share = model.hurried ? 1 : clamp(this.showing.ms / ms);
    this.show(input, this.showing.from, share);
    if (share < 1) return true;

    this.showing = undefined;
    model.mode = AIMING;
    const rest = turn.inputs?.slice(1) ?? [];
    this.turn = rest.length > 0 ? { moves: turn.moves + 1, inputs: rest } : undefined;
    if (!bot.access.give(input)) throw new Error(`The computer’s ${input.type} was refused`);
    if (bot.access.status.toAct !== bot.seat) model.hurried = false;
    return true;
  }

  suspend(): void {
    this.planner.cancel();
    if (this.showing) this.model.mode = AIMING;
    this.turn = this.showing = undefined;
    this.model.hurried = false;
  }

  destroy(): void {
    this.planner.destroy();
  }

  private async think(state: State): Promise<void> {
    const { access, level } = this.bot;
    const { moves } = state;
    this.turn = { moves };
    // The seed follows from the position, so pausing or quitting does not give it another slip.
    const inputs = await this.planner.ask({ state, level, seed: access.recording.seed + 7919 * moves });
    if (!inputs) return;
    this.turn = { moves, inputs };
    this.view.redraw();
  }

  private show(input: Input, from: Draft, share: number): void {
    const { model } = this;
    if (input.type === 'take') {
      adjust(model, { ball: input.ball });
    } else if (input.type === 'place') {
      const place = between(at(this.bot.access.state.balls, input.ball), input, easeInOut(share / 0.85));
      model.mode = { kind: 'arranging', carried: { ball: input.ball, at: place, lands: true } };
    } else if (input.type === 'shoot') {
      const swung = easeInOut(share / SWUNG_BY);
      const wanted = draftOf(input);
      const { x, y } = wanted.aim;
      const turn = Math.atan2(from.aim.x * y - from.aim.y * x, from.aim.x * x + from.aim.y * y);
      const angle = Math.atan2(y, x) - turn * (1 - swung);
      model.draft = {
        ...wanted,
        aim: { x: Math.cos(angle), y: Math.sin(angle) },
        tip: between(from.tip, wanted.tip, swung),
        raise: wanted.raise * swung,
        power: lerp(from.power * (1 - swung), wanted.power, easeInOut((share - DRAWN_FROM) / 0.3)),
      };
    }
  }
}
