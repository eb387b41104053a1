import { Container, Sprite } from 'pixi.js';
import { at } from '#core/at.ts';
import { fallSpeed, isResting, LOCK_DELAY_TICKS } from '#core/games/tetris/motion.ts';
import { ORIGINAL_POINTS } from '#core/games/tetris/scoring.ts';
import { landed, VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import type { Event, SeatIndex, Well } from '#core/games/tetris/state.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { TRAY_GAP, trayHeight, WALL } from '../model/layout.ts';
import type { Model } from '../model/model.ts';
import { dangerOf } from '../model/progress.ts';
import type { WellsView } from '../model/views.ts';
import { t } from '../text.ts';
import { calloutsFor, SPIN_COLOUR } from './callouts.ts';
import { Effects } from './effects.ts';
import { Gauges } from './gauges.ts';
import { Marks } from './marks.ts';
import { Motes } from './motes.ts';
import { DANGER, GOLD } from './palette.ts';
import { PieceView } from './piece-view.ts';
import { StackView } from './stack-view.ts';
import { ART_MARGIN, type Textures } from './textures.ts';
import { Trays } from './trays.ts';

type Lock = Extract<Event, { type: 'lock' }>;

const CALLOUT_MS = 1700;
export const PULSE_TICKS = 100;

/** One player's well with its trays, with the origin at the top left corner of its inside. */
export class WellView extends Container {
  /** Drawn above every well, since shots cross from one to the other. */
  readonly overlay: Effects;
  private readonly view: WellsView;
  private readonly seat: SeatIndex;
  private readonly art: Textures;
  /** What a jolt moves. */
  private readonly body = this.addChild(new Container());
  private readonly stack: StackView;
  private readonly gauges: Gauges;
  private readonly trays: Trays | undefined;
  private readonly alarm: Sprite;
  private readonly ghost = new PieceView();
  private readonly marks: Marks;
  private readonly motes: Motes;
  private readonly piece = new PieceView();
  private readonly glow = new PieceView();
  private callouts: (() => void)[] = [];

  constructor(view: WellsView, seat: SeatIndex, art: Textures) {
    super();
    const { cell } = art;
    this.view = view;
    this.seat = seat;
    this.art = art;
    this.overlay = new Effects(art);
    this.stack = new StackView(art);
    this.gauges = new Gauges(art);
    this.marks = new Marks(art);
    this.motes = new Motes(art);
    this.trays = art.tray > 0 ? this.addChild(new Trays(art, view.state.rules)) : undefined;
    this.alarm = new Sprite({ texture: art.fade(`${DANGER}b0`, `${DANGER}38`, `${DANGER}00`) });
    this.alarm.setSize(WIDTH * cell, 8 * cell);
    const margin = -ART_MARGIN * cell;
    this.body.addChild(
      new Sprite({ texture: art.glass(), x: margin, y: margin }),
      ...[this.motes, this.alarm, this.gauges, this.stack, this.marks, this.ghost, this.piece, this.glow],
      new Sprite({ texture: art.plinth(), x: margin, y: VISIBLE_ROWS * cell }),
    );
  }

  private get well(): Well {
    return at(this.view.state.wells, this.seat);
  }

  /** `rival` is the foot of the other well's garbage meter, in this well's pixels. */
  show(event: Event, rival: { x: number; y: number } | undefined): void {
    const lively = !reducedMotion.value;
    const effects = this.overlay;
    if (event.type === 'lock') this.showLock(event, rival);
    else if (event.type === 'level' && this.view.state.mode !== 'versus') {
      this.showBanner(t('call.level', { level: event.level }), this.art.lighting.colour, 4);
    } else if (event.type === 'wipe') this.showBanner(t('call.wipe'), this.art.lighting.colour, 7);
    else if (event.type === 'fault' && this.view.state.rules.finesseDrill) this.showBanner(t('call.again'), GOLD, 7);
    else if (!lively) return;
    else if (event.type === 'drop') {
      if (event.rows > 0) effects.trail(event.piece, event.rows);
    } else if (event.type === 'turn' && event.spin !== 'none') {
      const { x, y } = this.well.falling.piece;
      effects.firework(x + 1.5, y + 1.5, 8, 5);
    } else if (event.type === 'over' && ['complete', 'time-up', 'won', 'solved'].includes(event.ending)) {
      for (let shot = 0; shot < 6; shot++)
        effects.firework(2 + ((shot * 5) % 7), 9 + ((shot * 3) % 8), 18, 6 + shot, shot);
    }
  }

  /** True while any effect is left. */
  draw({ deltaMs, alpha }: Frame, model: Readonly<Model>): boolean {
    const { well, art, view } = this;
    const playing = view.status.phase !== 'over';
    this.drawPiece(well, playing && !model.painting && !model.played, view.paused ? 0 : alpha);

    this.marks.draw(view.state, well, model);
    // Without gravity most frames are not drawn, so the motes would start and stop.
    this.motes.visible = view.state.mode !== 'original' && well.rowsPerTick > 0 && !reducedMotion.value;
    if (this.motes.visible) this.motes.draw(well, deltaMs);

    const danger = playing && !model.painting ? dangerOf(well) : 0;
    const pulse = reducedMotion.value ? 1 : 0.75 + 0.25 * Math.cos((2 * Math.PI * view.tick) / PULSE_TICKS);
    this.alarm.visible = danger > 0;
    this.alarm.alpha = (0.4 + 0.6 * danger) * pulse;

    const motion = at(model.motions, this.seat);
    this.body.y = Math.round(motion.jolt.cells * art.cell * Math.sin(Math.PI * motion.jolt.left ** 3));
    this.stack.draw(well.stack, motion);
    this.gauges.draw(motion.gauges);
    this.trays?.draw(well, motion);
    return this.overlay.advance(deltaMs);
  }

  private drawPiece(well: Well, playing: boolean, alpha: number): void {
    const { art } = this;
    const { piece, fall, restTicks } = well.falling;
    const resting = isResting(well);
    this.piece.visible = playing;
    this.ghost.visible = playing && !resting && this.view.state.mode !== 'original';
    this.glow.visible = playing && resting && well.rowsPerTick > 0;
    if (!playing) return;
    const floor = landed(well.stack.rows, piece);
    const y = Math.max(floor.y, piece.y - Math.max(0, fall) - alpha * Math.min(1, fallSpeed(well)));
    this.piece.showInWell({ ...piece, y }, art.lit(piece.kind));
    if (this.ghost.visible) this.ghost.showInWell(floor, art.ghost(piece.kind));
    // The piece whitens as its lock delay runs out.
    if (this.glow.visible) this.glow.showInWell(piece, art.flash());
    this.glow.alpha = (0.45 * restTicks) / LOCK_DELAY_TICKS;
  }

  private showLock(lock: Lock, rival: { x: number; y: number } | undefined): void {
    const { piece, cleared, clear, sent } = lock;
    const effects = this.overlay;
    const original = this.view.state.mode === 'original';
    this.callOut(lock);
    if (clear.perfect) this.showBanner(t('call.perfect'), GOLD, 9);
    const [lowest] = cleared;
    if (lowest && original) {
      const words = {
        text: `+${at(ORIGINAL_POINTS, clear.rows)}`,
        size: 0.8 + clear.rows * 0.2,
        colour: GOLD,
      };
      const place = { x: WIDTH / 2, y: Math.max(3, VISIBLE_ROWS - lowest.y - clear.rows - 1), width: 6, rise: 2 };
      effects.say(words, place, 1000, reducedMotion.value);
    }
    if (reducedMotion.value) {
      for (const row of cleared) effects.dissolve(row);
      return;
    }
    effects.flash(piece, cleared);
    if (!lowest) return;
    const big = clear.rows === 4 || clear.spin !== 'none';
    for (const row of cleared)
      effects.burst(row, piece.x + 1, clear.spin === 'none' ? this.art.lighting.colour : SPIN_COLOUR, big ? 2 : 1);
    if (rival && sent > 0) effects.shoot(piece.x + 1.5, lowest.y, rival, 1.2 + Math.min(sent, 6) * 0.25);
  }

  /** Under the hold tray, where the words hide nothing. */
  private callOut({ clear }: Lock): void {
    const { tray } = this.art;
    const lines = calloutsFor(clear);
    if (tray === 0 || lines.length === 0) return;
    if (this.view.state.mode === 'original') {
      if (clear.rows === 4) this.showBanner(t('call.rows', { rows: 4 }), this.art.lighting.colour, 7);
      return;
    }
    for (const takeDown of this.callouts) takeDown();
    let y = trayHeight(tray, 1) + 0.6;
    this.callouts = lines.map((words) => {
      const place = { x: -WALL - TRAY_GAP - tray / 2, y: y + words.size * 0.65, width: tray + TRAY_GAP };
      y += words.size * 1.3;
      return this.overlay.say(words, place, CALLOUT_MS, reducedMotion.value);
    });
  }

  private showBanner(text: string, colour: string, y: number): void {
    const place = { x: WIDTH / 2, y, width: WIDTH, rise: 0.8 };
    this.overlay.say({ text, size: 1.2, colour }, place, 1200, reducedMotion.value);
    if (!reducedMotion.value) this.overlay.sweep(colour);
  }
}
