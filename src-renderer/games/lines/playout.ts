import { at } from '#core/at.ts';
import { type Ball, EMPTY } from '#core/games/lines/field.ts';
import type { LinesEvent, LinesState } from '#core/games/lines/state.ts';

/** With this many events waiting, as in a fast replay, the oldest are no longer shown. */
const MAX_BACKLOG = 12;

export interface Act {
  event: LinesEvent;
  /** Hops along a path, balls vanishing one by one, or else one. */
  beats: number;
  ms: number;
  /** From 0 to 1. */
  progress: number;
}

function actOf(event: LinesEvent): Act {
  if (event.kind === 'moved') {
    const beats = event.path.length - 1;
    return { event, beats, ms: Math.min(620, 70 + 65 * beats), progress: 0 };
  }
  if (event.kind === 'cleared') return { event, beats: event.cells.length, ms: 430, progress: 0 };
  return { event, beats: 1, ms: event.kind === 'sprouted' ? 220 : 140, progress: 0 };
}

/**
 * The field as it is shown. The rules finish a move at once; this follows them an event at a time, and faster when
 * the player is ahead of it. The balls that the present act moves are not in `cells`.
 */
export class Playout {
  cells: number[] = [];
  seedlings: Ball[] = [];
  /** The seedlings that the panel announces. They stay until the next are planted. */
  announced: Ball[] = [];
  score = 0;
  act: Act | undefined;
  private queue: Act[] = [];
  private beatsHeard = 0;
  private readonly onBeat: (event: LinesEvent, beat: number) => void;

  constructor(state: LinesState, onBeat: (event: LinesEvent, beat: number) => void) {
    this.onBeat = onBeat;
    this.reset(state);
  }

  reset(state: LinesState): void {
    this.cells = [...state.cells];
    this.seedlings = [...state.seedlings];
    this.announced = this.seedlings;
    this.score = state.score;
    this.act = undefined;
    this.queue = [];
  }

  /** An event that the player has `seen` happen, by dragging the ball, takes no time. */
  push(event: LinesEvent, seen: boolean): void {
    this.queue.push(seen ? { event, beats: 1, ms: 1, progress: 1 } : actOf(event));
    while (this.queue.length > MAX_BACKLOG) this.next();
  }

  /** True until the picture has caught up. */
  advance(deltaMs: number, hurried: boolean): boolean {
    const movesWaiting = this.queue.filter(({ event }) => event.kind === 'moved').length - (this.act ? 0 : 1);
    let leftMs = deltaMs * (1 + (hurried ? 1 : 0) + 2 * Math.max(0, movesWaiting));
    for (let act = this.act ?? this.next(); act; act = this.next()) {
      act.progress += leftMs / act.ms;
      while (this.beatsHeard < act.beats && this.beatsHeard <= act.progress * act.beats) {
        this.onBeat(act.event, this.beatsHeard++);
      }
      if (act.progress < 1) return true;
      leftMs = (act.progress - 1) * act.ms;
    }
    return false;
  }

  private next(): Act | undefined {
    if (this.act) this.finish(this.act.event);
    this.act = this.queue.shift();
    this.beatsHeard = 0;
    if (this.act) this.begin(this.act.event);
    return this.act;
  }

  private begin(event: LinesEvent): void {
    if (event.kind === 'moved') this.cells[at(event.path, 0)] = EMPTY;
    else if (event.kind === 'sprouted') this.seedlings = [];
    else if (event.kind === 'planted') this.announced = event.seedlings;
    else {
      for (const cell of event.cells) this.cells[cell] = EMPTY;
      this.score += event.points;
    }
  }

  private finish(event: LinesEvent): void {
    if (event.kind === 'moved') this.cells[at(event.path, event.path.length - 1)] = event.colour;
    else if (event.kind === 'sprouted') for (const { cell, colour } of event.balls) this.cells[cell] = colour;
    else if (event.kind === 'planted') this.seedlings = event.seedlings;
  }
}
