import type { RaceOptions } from '#core/games/race/race.ts';
import type { Pedal, RaceEvent, RaceInput, RaceState } from '#core/games/race/state.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Controls, Play } from '#runtime/game-module.ts';
import { laneUnder } from '../model/above-camera.ts';
import type { RaceModel } from '../model/model.ts';
import { Mouse } from './mouse.ts';

export class RaceControls implements Controls<RaceEvent> {
  private readonly play: Play<RaceState, RaceInput, RaceOptions>;
  private readonly model: RaceModel;
  private mouse = new Mouse();
  /** Of two pedals held, the later wins. */
  private held: Pedal[] = [];
  private keysUsed = false;

  constructor(play: Play<RaceState, RaceInput, RaceOptions>, model: RaceModel) {
    this.play = play;
    this.model = model;
  }

  onAction(action: string, down: boolean): void {
    if (down) {
      this.mouse.giveWay();
      // A mouse pauses too, from the bar of keys.
      this.keysUsed ||= action !== 'pause';
      this.model.offersMouse = false;
    }
    if (action === 'gas' || action === 'brake') {
      this.held = this.held.filter((pedal) => pedal !== action);
      if (down) this.held.push(action);
    }
    this.pressPedal();
    if (down && action === 'pause') this.play.pause();
    else if (down && (action === 'left' || action === 'right' || action === 'give-up')) this.play.act(action);
  }

  onPointer({ kind, x, buttons }: Pointer): string | undefined {
    const { mouse } = this;
    // A pointer that the system has cancelled has no place, and its buttons are up.
    if (kind === 'leave') mouse.lift();
    else mouse.point(laneUnder(this.model.camera, x * this.model.resolution), buttons);
    this.model.offersMouse = kind !== 'leave' && !mouse.drives && !this.keysUsed;
    if (!mouse.drives) return undefined;
    this.pressPedal();
    this.update();
    return 'ew-resize';
  }

  onEvent(event: RaceEvent): void {
    if (event.type === 'rail') this.mouse.metRail();
  }

  update(): boolean {
    const turn = this.mouse.steer(this.play.state);
    if (turn) this.play.act(turn);
    return false;
  }

  resume(): void {
    for (const pedal of ['gas', 'brake']) if (this.play.isDown(pedal)) this.onAction(pedal, true);
  }

  suspend(): void {
    this.held = [];
    this.mouse = new Mouse();
    this.model.offersMouse = false;
  }

  private pressPedal(): void {
    const pedal = this.mouse.pedal ?? this.held.at(-1) ?? 'coast';
    if (pedal !== this.play.state.pedal) this.play.act(pedal);
  }
}
