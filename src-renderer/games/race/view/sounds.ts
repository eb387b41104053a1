import type { Hum, Sound, Voice } from '#audio/voice.ts';
import { at } from '#core/at.ts';
import type { CarId } from '#core/games/race/cars.ts';
import { isCup, type RaceState, racersOf } from '#core/games/race/options.ts';
import { isSolid } from '#core/games/race/road.ts';
import { isOnLooseGround, isRepairing, type RaceEvent, topSpeed } from '#core/games/race/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { clamp } from '#graphics/easing.ts';
import { isLowOnFuel, isLowOnTime } from '../model/notices.ts';
import { isBraking } from './car-signs.ts';

const ENGINE_HZ: Record<CarId, number> = { swift: 74, spark: 88, bison: 52 };
const GEARS = 4;
const BEAT_TICKS = TICKS_PER_SECOND / 4;

function tune(wave: Voice['wave'], stepMs: number, ms: number, ...notes: number[]): Voice[] {
  return notes.map((hz, index) => ({ wave, hz, ms, gain: 0.17, delayMs: index * stepMs, lowpassHz: 3200 }));
}

const CRASH: Voice[] = [
  { wave: 'sine', hz: 130, toHz: 38, ms: 320, gain: 0.55 },
  { wave: 'noise', hz: 1300, toHz: 260, ms: 380, gain: 0.55, q: 0.5 },
  { wave: 'square', hz: 470, toHz: 310, ms: 130, gain: 0.08 },
  { wave: 'noise', hz: 5200, ms: 260, gain: 0.16, q: 4, delayMs: 50 },
];
const BLAST: Voice[] = [
  { wave: 'noise', hz: 600, toHz: 50, ms: 1500, gain: 0.9, q: 0.4 },
  { wave: 'sine', hz: 90, toHz: 25, ms: 900, gain: 0.5 },
];
const SCRAPE: Voice[] = [
  { wave: 'noise', hz: 3600, toHz: 2200, ms: 320, gain: 0.4, q: 5 },
  { wave: 'triangle', hz: 190, toHz: 90, ms: 140, gain: 0.3 },
];
const SWERVE: Voice[] = [{ wave: 'noise', hz: 1500, toHz: 950, ms: 170, gain: 0.2, q: 5, attackMs: 25 }];
const SPLASH: Voice[] = [{ wave: 'noise', hz: 700, toHz: 2400, ms: 260, gain: 0.3, q: 2 }];
const PASS: Voice[] = [{ wave: 'noise', hz: 900, toHz: 300, ms: 300, gain: 0.22, attackMs: 50 }];
const RATCHET: Voice[] = [0, 45, 90].map((delayMs) => ({ wave: 'noise', hz: 2800, ms: 30, gain: 0.3, q: 6, delayMs }));
const BUMP: Voice[] = [
  { wave: 'sine', hz: 150, toHz: 70, ms: 130, gain: 0.4 },
  { wave: 'noise', hz: 900, ms: 70, gain: 0.25, q: 1 },
];
const BOOST: Voice[] = [
  { wave: 'noise', hz: 400, toHz: 2600, ms: 900, gain: 0.4, q: 0.8, attackMs: 60 },
  { wave: 'sawtooth', hz: 110, toHz: 330, ms: 700, gain: 0.12, lowpassHz: 1400 },
];
const NEAR_MISS = tune('sine', 45, 130, 1175, 1568);
const LIGHT = tune('square', 0, 200, 440);
const GO = tune('square', 0, 600, 880);
const REFUEL = tune('sine', 55, 170, 392, 523, 659, 880);
const SUCCESS = tune('triangle', 90, 320, 659, 880, 1319);
const SPLIT = tune('sine', 70, 160, 988, 1319);
const FANFARE = tune('square', 120, 480, 523, 659, 784, 1047, 784, 1047);
const FAILURE = tune('triangle', 190, 420, 392, 330, 262, 196);
const FUEL_WARNING = tune('triangle', 130, 150, 587, 440);
const TIME_WARNING = tune('square', 0, 90, 1175);

/** One person's engine, tyres and wind, and a sound for each of their events. */
export class Sounds {
  private readonly sound: Sound;
  private readonly racer: number;
  /** The starting lights sound once, however many panes there are. */
  private readonly isFirst: boolean;
  /** Two engines together are no louder than one. */
  private readonly volume: number;
  private readonly engine: Hum;
  private readonly wind: Hum;
  private readonly tyres: Hum;
  private last: { beat: number; distance: number; light: number | undefined } | undefined;

  constructor(sound: Sound, state: RaceState, racer: number, pane: number, panes: number) {
    const hz = ENGINE_HZ[at(racersOf(state), racer).car] * (1 + 0.12 * pane);
    this.sound = sound;
    this.racer = racer;
    this.isFirst = pane === 0;
    this.volume = 1 / Math.sqrt(panes);
    this.engine = sound.hum([
      { wave: 'sawtooth', hz, ms: 0, gain: 0.08, lowpassHz: 750 },
      { wave: 'sawtooth', hz: hz * 1.505, ms: 0, gain: 0.03, lowpassHz: 1100 },
      { wave: 'square', hz: hz / 2, ms: 0, gain: 0.05, lowpassHz: 260 },
    ]);
    this.wind = sound.hum([{ wave: 'noise', hz: 700, ms: 0, gain: 0.1, q: 0.6 }]);
    this.tyres = sound.hum([{ wave: 'noise', hz: 1900, ms: 0, gain: 0.4, q: 16 }]);
  }

  reset(): void {
    this.last = undefined;
  }

  onEvent(event: RaceEvent): void {
    const { sound } = this;
    if (event.type === 'steer') sound.play(SWERVE, { pan: event.direction * 0.4 });
    else if (event.type === 'hit') sound.play(CRASH, { gain: 0.5 + event.damage / 60, pitch: 1.4 - event.damage / 60 });
    else if (event.type === 'rail') sound.play(SCRAPE, { pan: event.direction * 0.7 });
    else if (event.type === 'skid') sound.play(SPLASH, { pitch: event.kind === 'ice' ? 2.2 : 1 });
    else if (event.type === 'fuel') sound.play(REFUEL);
    else if (event.type === 'bump') sound.play(BUMP);
    else if (event.type === 'boost') sound.play(BOOST);
    else if (event.type === 'near-miss') sound.play(NEAR_MISS);
    else if (event.type === 'split') sound.play(SPLIT);
    else if (event.type !== 'end') sound.play(SUCCESS);
    else if (event.ending === 'finished') sound.play(FANFARE, { gain: 0.6 });
    else sound.play(event.ending === 'wrecked' ? BLAST : FAILURE);
  }

  follow(state: RaceState): void {
    const racer = at(racersOf(state), this.racer);
    // A boost or a slipstream takes the car past its top speed, and the note up with it.
    const share = racer.speed / topSpeed(racer, state.stage);
    const gear = Math.min(GEARS - 1, Math.floor(share * GEARS));
    const live = racer.ending || state.ending ? 0 : this.volume;
    const loose = isOnLooseGround(racer);
    const braking = isBraking(state, this.racer);
    const squeals = racer.skid !== null || (braking && racer.speed > 12);
    const pulling = racer.pedal === 'gas' || (isCup(state) && state.raceClass.automatic && !braking);
    const load = racer.litres === 0 ? 0 : pulling ? 1 : 0.6;
    // The note climbs through each gear, and every gear starts higher than the one before.
    this.engine.set({ gain: live * load, pitch: 0.75 + gear * 0.25 + (share * GEARS - gear) * 0.7 });
    this.wind.set({ gain: live * (loose ? 3 * share : share * share), pitch: loose ? 0.45 : 0.5 + share });
    this.tyres.set({ gain: squeals ? live : 0, pitch: 0.7 + share * 0.4 });

    const { last } = this;
    const beat = Math.floor(state.ticks / BEAT_TICKS);
    const light = isCup(state) && state.phase === 'grid' ? Math.floor(state.phaseTicks / TICKS_PER_SECOND) : undefined;
    this.last = { beat, distance: racer.distance, light: isCup(state) && state.phaseTicks === 0 ? last?.light : light };
    if (!last) return;
    if (this.isFirst && this.last.light !== last.light) this.sound.play(light === undefined ? GO : LIGHT);
    for (const thing of state.things) {
      if (thing.at <= last.distance || thing.at > racer.distance || thing.spentTick !== undefined) continue;
      const pan = thing.x - racer.x;
      if (isSolid(thing.kind) && Math.abs(pan) < 1.2) this.sound.play(PASS, { gain: clamp(share), pan });
    }
    if (beat === last.beat) return;
    if (isRepairing(racer)) this.sound.play(RATCHET);
    if (beat % 4 === 0 && isLowOnTime(state, racer)) this.sound.play(TIME_WARNING, { gain: 0.5 });
    if (beat % 8 === 2 && isLowOnFuel(state, racer)) this.sound.play(FUEL_WARNING);
  }
}
