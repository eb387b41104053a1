import type { Advice } from '#core/games/billiards/bot/coach.ts';
import { billiards } from '#core/games/billiards/game.ts';
import { CUE_BALL } from '#core/games/billiards/state.ts';
import { modeOf } from '#core/run/game.ts';
import { WorkerClient } from '#runtime/worker-client.ts';
import { type CoachQuestion, spawnPlanner } from '../bot/planner-client.ts';
import { canAim, interrupt } from '../model/model.ts';
import { type Guide, prefer, preferences } from '../model/preferences.ts';
import { draftOf } from '../model/stroke.ts';
import type { Cue } from './cue.ts';

const NEXT_GUIDE = { lines: 'none', none: 'paths', paths: 'lines' } as const;

/** The aiming guide and the coach. Neither makes a ranked run assisted unless the player asks for it in that run. */
export class Aids {
  private readonly coach = new WorkerClient<CoachQuestion, Advice>(spawnPlanner);
  private readonly cue: Cue;

  constructor(cue: Cue) {
    this.cue = cue;
    const { guide } = preferences.value;
    cue.model.guide = guide === 'paths' && (this.isRanked || cue.play.withFriend) ? 'lines' : guide;
  }

  private get isRanked(): boolean {
    const { assisted, mode } = this.cue.play;
    return !assisted && modeOf(billiards, mode).table !== undefined;
  }

  setGuide(guide: Guide): void {
    const { model, play } = this.cue;
    if (model.mode.kind === 'offering-paths') model.mode = model.mode.task;
    if (guide === 'paths') play.assist();
    // The cue stays as the coach set it.
    if (guide === 'none') model.advice = null;
    model.guide = guide;
    prefer({ guide });
    this.cue.confirm();
  }

  cycleGuide(): void {
    const { model, play } = this.cue;
    const backToLines = model.mode.kind === 'offering-paths' || (play.withFriend && model.guide === 'none');
    const next = backToLines ? 'lines' : NEXT_GUIDE[model.guide];
    if (next === 'paths' && this.isRanked) {
      this.cue.cancelGesture();
      interrupt(model, { kind: 'offering-paths' });
    } else {
      this.setGuide(next);
    }
  }

  async askCoach(): Promise<void> {
    const { cue } = this;
    const { model, play } = cue;
    play.assist();
    model.advice = 'thinking';
    cue.confirm();
    const advice = await this.coach.ask({ state: play.state });
    if (!advice || model.advice !== 'thinking') return;
    model.advice = null;
    play.redraw();
    if (!canAim(play, model)) return;
    cue.cancelGesture();
    if (advice.place) play.act({ type: 'place', ball: CUE_BALL, ...advice.place });
    model.draft = draftOf(advice.stroke);
    model.advice = advice;
    model.mode = { kind: 'held' };
    cue.parkPointer();
    cue.confirm();
  }

  stopCoach(): void {
    this.coach.cancel();
    if (this.cue.model.advice === 'thinking') this.cue.model.advice = null;
  }

  destroy(): void {
    this.coach.destroy();
  }
}
