import { at } from '#core/at.ts';
import { isCup, type RaceOptions, type RaceState, racersOf } from '#core/games/race/options.ts';
import { type Control, inputOf, type Pedal, type RaceEvent, type RaceInput } from '#core/games/race/state.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Controls, Play } from '#runtime/game-module.ts';
import type { RaceModel } from '../model/model.ts';
import { lanePointedAt, type Viewpoint } from '../model/pane.ts';
import { type Driving, drivingOf } from './actions.ts';
import { Mouse } from './mouse.ts';

const MIDDLE_BUTTON = 1;

/** The first set of keys and the mouse drive the first local seat. */
export class RaceControls implements Controls<RaceEvent> {
  private readonly play: Play<RaceState, RaceInput, RaceOptions>;
  private readonly model: RaceModel;
  private readonly onViewpoint: (viewpoint: Viewpoint) => void;
  private mouse = new Mouse();
  /** Of two pedals held for one seat, the later wins. */
  private held: { action: string; seat: number; pedal: Pedal }[] = [];
  private keysUsed = false;

  constructor(play: RaceControls['play'], model: RaceModel, onViewpoint: (viewpoint: Viewpoint) => void) {
    this.play = play;
    this.model = model;
    this.onViewpoint = onViewpoint;
  }

  onAction(action: string, down: boolean): void {
    const driving = drivingOf(action);
    if (driving) this.drive(action, driving.id, this.play.localSeats[driving.set] ?? this.firstSeat, down);
    else if (down && action === 'pause') this.play.pause();
    else if (down && action === 'give-up') this.give(this.firstSeat, action);
    else if (down && action === 'view') {
      this.model.viewpoint = this.model.viewpoint === 'chase' ? 'above' : 'chase';
      this.onViewpoint(this.model.viewpoint);
    }
  }

  onPointer({ kind, x, button, buttons }: Pointer): string | undefined {
    const { mouse, model, firstSeat } = this;
    if (kind === 'wheel' || (kind === 'down' && button === MIDDLE_BUTTON)) this.give(firstSeat, 'boost');
    if (kind === 'down' && isCup(this.play.state)) this.give(firstSeat, 'next');
    // A pointer that the system has cancelled has no place, and its buttons are up.
    if (kind === 'leave') mouse.lift();
    else mouse.point(lanePointedAt(model.panes, model.viewpoint, x * model.resolution), buttons);
    model.offersMouse = kind !== 'leave' && !mouse.drives && !this.keysUsed;
    if (!mouse.drives) return undefined;
    this.pressPedal(firstSeat);
    this.update();
    return 'ew-resize';
  }

  onEvent(event: RaceEvent): void {
    if (event.type === 'rail' && (event.racer ?? 0) === this.firstSeat) this.mouse.metRail();
  }

  update(): boolean {
    const { state } = this.play;
    const turn = this.mouse.steer(at(racersOf(state), this.firstSeat), state, this.play.tick);
    if (turn) this.give(this.firstSeat, turn);
    return false;
  }

  suspend(): void {
    this.held = [];
    this.mouse = new Mouse();
    this.model.offersMouse = false;
  }

  private get firstSeat(): number {
    return at(this.play.localSeats, 0);
  }

  private give(seat: number, control: Control): boolean {
    return this.play.act(inputOf(seat, control));
  }

  private drive(action: string, id: Driving, seat: number, down: boolean): void {
    // A hand on the mouse may boost with a key, or from the bar of keys.
    if (down && id !== 'boost' && seat === this.firstSeat) {
      this.mouse.giveWay();
      this.keysUsed = true;
      this.model.offersMouse = false;
    }
    if (id === 'gas' || id === 'brake') {
      this.held = this.held.filter((each) => each.action !== action);
      if (down) this.held.push({ action, seat, pedal: id });
    }
    this.pressPedal(seat);
    if (!down || id === 'gas' || id === 'brake') return;
    if (!this.give(seat, id) && id === 'boost') this.give(seat, 'next');
  }

  private pressPedal(seat: number): void {
    const byMouse = seat === this.firstSeat ? this.mouse.pedal : undefined;
    const pedal = byMouse ?? this.held.findLast((each) => each.seat === seat)?.pedal ?? 'coast';
    if (pedal !== at(racersOf(this.play.state), seat).pedal) this.give(seat, pedal);
  }
}
