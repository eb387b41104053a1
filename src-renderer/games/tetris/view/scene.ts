import { Container } from 'pixi.js';
import { VISIBLE_ROWS } from '#core/games/tetris/stack.ts';
import type { Event } from '#core/games/tetris/state.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene } from '#runtime/game-module.ts';
import type { Model } from '../model/model.ts';
import { dangerOf } from '../model/progress.ts';
import { sceneOf } from '../model/scenes.ts';
import type { WellsView } from '../model/views.ts';
import { t } from '../text.ts';
import { blockLook } from './block-look.ts';
import { calloutsFor } from './callouts.ts';
import { lightingOf } from './lighting.ts';
import { HEARTBEAT, pitchInScene, soundOf } from './sounds.ts';
import { Textures } from './textures.ts';
import { PULSE_TICKS, WellView } from './well-view.ts';

export class TetrisScene implements Scene<Event> {
  readonly root = new Container();
  private readonly view: WellsView;
  private readonly model: Readonly<Model>;
  private art: Textures | undefined;
  private wells: WellView[] = [];
  private lastPulse = 0;

  constructor(view: WellsView, model: Readonly<Model>) {
    this.view = view;
    this.model = model;
  }

  resize(): void {
    this.dismantle();
    const { layout } = this.model;
    if (!layout) return;
    const art = new Textures(layout, blockLook.value, lightingOf(this.view.state));
    this.art = art;
    this.root.scale.set(1 / layout.resolution);
    this.wells = layout.origins.map((origin, index) => {
      const well = new WellView(this.view, index === 0 ? 0 : 1, art);
      well.position.copyFrom(origin);
      well.overlay.position.copyFrom(origin);
      return well;
    });
    this.root.addChild(...this.wells, ...this.wells.map((well) => well.overlay));
  }

  reset(): void {
    for (const well of this.wells) well.overlay.clear();
  }

  onEvent(event: Event): void {
    const well = this.wells[event.seat];
    const rival = this.wells[1 - event.seat];
    well?.show(event, rival && { x: rival.x - well.x, y: (VISIBLE_ROWS - 1) * (this.art?.cell ?? 0) });
    this.sound(event);
    if (!this.isOurs(event.seat)) return;
    this.rumble(event);
    if (event.type !== 'lock') return;
    const words = [
      ...calloutsFor(event.clear).map(({ text }) => text),
      ...(event.clear.perfect ? [t('call.perfect')] : []),
    ];
    if (words.length > 0) this.view.announce(words.join(', '));
  }

  draw(frame: Frame): boolean {
    const lighting = lightingOf(this.view.state);
    if (this.art?.look !== blockLook.value) this.resize();
    else if (this.art.lighting !== lighting) this.art.relight(lighting);
    const pulse = Math.floor(this.view.tick / PULSE_TICKS);
    if (pulse === this.lastPulse + 1 && frame.deltaMs > 0) this.warn();
    this.lastPulse = pulse;
    return this.wells.map((well) => well.draw(frame, this.model)).includes(true);
  }

  destroy(): void {
    this.dismantle();
    this.root.destroy();
  }

  private isOurs(seat: number): boolean {
    return this.view.localSeats.includes(seat);
  }

  private panOf(seat: number): number {
    if (this.view.state.wells.length === 1) return 0;
    return seat === this.view.localSeats[0] ? -0.5 : 0.5;
  }

  private sound(event: Event): void {
    const { state } = this.view;
    const ours = this.isOurs(event.seat);
    const unheard =
      event.type === 'fault' ? !state.rules.finesseDrill : event.type === 'level' ? state.mode === 'versus' : false;
    if (unheard || (!ours && ['shift', 'step', 'turn', 'hold'].includes(event.type))) return;
    const gain = ours || event.type === 'over' ? 1 : 0.4;
    this.view.sound.play(soundOf(event, ours), {
      gain,
      pan: this.panOf(event.seat),
      pitch: pitchInScene(sceneOf(state)),
    });
  }

  private rumble(event: Event): void {
    const { view } = this;
    const pad = view.localSeats.length > 1 ? event.seat : undefined;
    if (event.type === 'drop') view.rumble(0.2, 40, pad);
    else if (event.type === 'rise') view.rumble(0.7, 100 + 20 * event.rows, pad);
    else if (event.type === 'over') view.rumble(0.8, 400, pad);
    else if (event.type === 'lock' && event.clear.rows > 0) view.rumble(0.2 + 0.2 * event.clear.rows, 140, pad);
  }

  private warn(): void {
    for (const well of this.view.state.wells) {
      const danger = this.isOurs(well.seat) ? dangerOf(well) : 0;
      if (danger > 0) this.view.sound.play(HEARTBEAT, { gain: 0.5 + danger / 2, pan: this.panOf(well.seat) });
    }
  }

  private dismantle(): void {
    this.reset();
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    this.wells = [];
    this.art?.destroy();
  }
}
