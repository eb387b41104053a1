import { signal } from '@preact/signals';
import { Container } from 'pixi.js';
import type { Move } from '#core/games/tetris/bot/search.ts';
import { VISIBLE_ROWS } from '#core/games/tetris/stack.ts';
import { type Event, isBot } from '#core/games/tetris/state.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene } from '#runtime/game-module.ts';
import { isDuel } from './actions.ts';
import { calloutsFor } from './callouts.ts';
import { type Layout, layOut } from './layout.ts';
import { dangerOf, type TetrisView } from './progress.ts';
import { HEARTBEAT, soundOf } from './sounds.ts';
import { t } from './text.ts';
import { Textures } from './textures.ts';
import { PULSE_TICKS, WellView } from './well-view.ts';

export class TetrisScene implements Scene<Event> {
  readonly root = new Container();
  /** The bot's suggestion for the falling piece. */
  hint: Move | undefined;
  /** The HUD puts its plates by it. */
  readonly layout = signal<Layout | undefined>(undefined);
  private readonly view: TetrisView;
  private art: Textures | undefined;
  private wells: WellView[] = [];
  private lastPulse = 0;

  constructor(view: TetrisView) {
    this.view = view;
  }

  resize(size: SceneSize): void {
    this.dismantle();
    const layout = layOut(size, this.view.state, this.view.purpose === 'card');
    const art = new Textures(layout);
    this.layout.value = layout;
    this.art = art;
    this.root.scale.set(1 / size.resolution);
    this.wells = layout.origins.map((origin, index) => {
      const well = new WellView(this.view, index === 0 ? 0 : 1, art);
      well.position.copyFrom(origin);
      well.overlay.position.copyFrom(origin);
      return well;
    });
    this.root.addChild(...this.wells, ...this.wells.map((well) => well.overlay));
  }

  reset(): void {
    this.hint = undefined;
    for (const well of this.wells) well.settle();
  }

  onEvent(event: Event): void {
    if (event.type === 'lock') this.hint = undefined;
    const well = this.wells[event.seat];
    const rival = this.wells[1 - event.seat];
    well?.show(event, rival && { x: rival.x - well.x, y: (VISIBLE_ROWS - 1) * (this.art?.cell ?? 0) });
    this.sound(event);
    if (isBot(this.view.state, event.seat)) return;
    this.rumble(event);
    if (event.type !== 'lock') return;
    const words = [
      ...calloutsFor(event.clear).map(({ text }) => text),
      ...(event.clear.perfect ? [t('call.perfect')] : []),
    ];
    if (words.length > 0) this.view.announce(words.join(', '));
  }

  draw(frame: Frame): boolean {
    const pulse = Math.floor(this.view.tick / PULSE_TICKS);
    if (pulse === this.lastPulse + 1 && frame.deltaMs > 0) this.warn();
    this.lastPulse = pulse;
    return this.wells.map((well) => well.draw(frame, this.hint?.piece)).includes(true);
  }

  destroy(): void {
    this.dismantle();
    this.root.destroy();
  }

  private panOf(seat: number): number {
    return this.view.state.wells.length > 1 ? seat - 0.5 : 0;
  }

  private sound(event: Event): void {
    const { drill, mode } = this.view.state;
    const bot = isBot(this.view.state, event.seat);
    const unheard = event.type === 'fault' ? !drill : event.type === 'level' ? mode === 'versus' : false;
    if (unheard || (bot && ['shift', 'step', 'turn', 'hold'].includes(event.type))) return;
    const gain = bot && event.type !== 'over' ? 0.4 : 1;
    this.view.sound.play(soundOf(event, !bot), { gain, pan: this.panOf(event.seat) });
  }

  private rumble(event: Event): void {
    const { view } = this;
    const pad = isDuel(view.mode, view.options) ? event.seat : undefined;
    if (event.type === 'drop') view.rumble(0.2, 40, pad);
    else if (event.type === 'rise') view.rumble(0.7, 100 + 20 * event.rows, pad);
    else if (event.type === 'over') view.rumble(0.8, 400, pad);
    else if (event.type === 'lock' && event.clear.rows > 0) view.rumble(0.2 + 0.2 * event.clear.rows, 140, pad);
  }

  private warn(): void {
    for (const well of this.view.state.wells) {
      const danger = isBot(this.view.state, well.seat) ? 0 : dangerOf(well);
      if (danger > 0) this.view.sound.play(HEARTBEAT, { gain: 0.5 + danger / 2, pan: this.panOf(well.seat) });
    }
  }

  private dismantle(): void {
    for (const well of this.wells) well.overlay.clear();
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    this.wells = [];
    this.art?.destroy();
  }
}
