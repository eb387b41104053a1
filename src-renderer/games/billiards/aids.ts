import * as v from 'valibot';
import type { Advice } from '#core/games/billiards/coach.ts';
import { billiards } from '#core/games/billiards/game.ts';
import { CUE_BALL, type State } from '#core/games/billiards/state.ts';
import { modeOf } from '#core/run/game.ts';
import { gamePreferences } from '#runtime/settings.ts';
import { WorkerClient } from '#runtime/worker-client.ts';
import type { TableControls } from './controls.ts';
import { GUIDES, type Guide } from './hand.ts';

const preferences = gamePreferences('billiards', v.object({ guide: v.picklist(GUIDES) }), { guide: 'lines' });

const NEXT_GUIDE = { lines: 'none', none: 'paths', paths: 'lines' } as const;

/** The aiming guide and the coach. Neither makes a ranked run assisted unless the player asks for it in that run. */
export class Aids {
  readonly coach = new WorkerClient<State, Advice>(
    () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
  );
  /** The guide key has come round to true paths, and waits for a yes. */
  offersPaths = false;
  private readonly controls: TableControls;

  constructor(controls: TableControls) {
    this.controls = controls;
    const { guide } = preferences.value;
    controls.hand.guide = guide === 'paths' && this.isRanked ? 'lines' : guide;
  }

  private get isRanked(): boolean {
    const { assisted, mode } = this.controls.play;
    return !assisted && modeOf(billiards, mode).table !== undefined;
  }

  setGuide(guide: Guide): void {
    const { hand, play } = this.controls;
    this.offersPaths = false;
    if (guide === 'paths') play.assist();
    if (guide === 'none') {
      // The cue stays as the coach set it.
      this.coach.cancel();
      hand.advice = null;
    }
    hand.guide = guide;
    preferences.set({ guide });
    this.controls.tick();
  }

  cycleGuide(): void {
    const next = this.offersPaths ? 'lines' : NEXT_GUIDE[this.controls.hand.guide];
    if (next === 'paths' && this.isRanked) this.offersPaths = true;
    else this.setGuide(next);
  }

  async askCoach(): Promise<void> {
    const { controls } = this;
    const { hand, play } = controls;
    play.assist();
    controls.tick();
    const advice = await this.coach.ask(play.state);
    if (!advice || !controls.canAim) return;
    controls.mouse.cancel();
    if (advice.place) play.act({ type: 'place', ball: CUE_BALL, ...advice.place });
    hand.take(advice.stroke);
    Object.assign(hand, { advice, held: true, pushOut: false });
    controls.tick();
  }

  dropAdvice(): void {
    this.coach.cancel();
    Object.assign(this.controls.hand, { advice: null, held: false });
  }
}
