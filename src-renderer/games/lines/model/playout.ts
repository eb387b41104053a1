import { at } from '#core/at.ts';
import { type Ball, EMPTY } from '#core/games/lines/field.ts';
import { fieldsOf, type LinesEvent, type LinesState } from '#core/games/lines/state.ts';

/** With this many events waiting, as in a fast replay, the oldest are no longer shown. */
const MAX_BACKLOG = 12;

/** A field as it is shown. The balls that the present step moves are not in `cells`. */
export interface ShownField {
  cells: number[];
  seedlings: Ball[];
  /** The seedlings that the panel announces. They stay until the next are planted. */
  announced: Ball[];
  score: number;
}

/** The showing of one event. */
export interface Step {
  event: LinesEvent;
  /** Hops along a path, balls vanishing or flying one by one, or else one. */
  beats: number;
  ms: number;
  /** From 0 to 1. */
  progress: number;
}

/** A moment of a step that has a sound. */
export interface Beat {
  event: LinesEvent;
  index: number;
}

/** The rules finish a move at once. This follows them an event at a time, and faster when the player is ahead of it. */
export interface Playout {
  /** One for each seat. */
  fields: ShownField[];
  step: Step | undefined;
  queue: Step[];
  beatsPassed: number;
}

export function playoutAt(state: LinesState): Playout {
  const fields = fieldsOf(state).map(({ cells, seedlings, score }) => {
    return { cells: [...cells], seedlings: [...seedlings], announced: [...seedlings], score };
  });
  return { fields, step: undefined, queue: [], beatsPassed: 0 };
}

function stepOf(event: LinesEvent): Step {
  if (event.kind === 'moved') {
    const beats = event.path.length - 1;
    return { event, beats, ms: Math.min(620, 70 + 65 * beats), progress: 0 };
  }
  if (event.kind === 'sent') return { event, beats: event.count, ms: 520 + 40 * event.count, progress: 0 };
  if (event.kind === 'cleared') return { event, beats: event.cells.length, ms: 430, progress: 0 };
  return { event, beats: 1, ms: event.kind === 'sprouted' ? 220 : 140, progress: 0 };
}

/** An event that the player has `seen` happen, by dragging the ball, takes no time. */
export function queueEvent(playout: Playout, event: LinesEvent, seen: boolean): void {
  playout.queue.push(seen ? { event, beats: 1, ms: 1, progress: 1 } : stepOf(event));
  while (playout.queue.length > MAX_BACKLOG) nextStep(playout);
}

export function isBehind({ step, queue }: Playout): boolean {
  return step !== undefined || queue.length > 0;
}

/** Returns the beats that this time holds. */
export function advancePlayout(playout: Playout, deltaMs: number, hurried: boolean): Beat[] {
  const beats: Beat[] = [];
  const movesWaiting = playout.queue.filter(({ event }) => event.kind === 'moved').length - (playout.step ? 0 : 1);
  let leftMs = deltaMs * (1 + (hurried ? 1 : 0) + 2 * Math.max(0, movesWaiting));
  for (let step = playout.step ?? nextStep(playout); step; step = nextStep(playout)) {
    step.progress += leftMs / step.ms;
    while (playout.beatsPassed < step.beats && playout.beatsPassed <= step.progress * step.beats) {
      beats.push({ event: step.event, index: playout.beatsPassed++ });
    }
    if (step.progress < 1) break;
    leftMs = (step.progress - 1) * step.ms;
  }
  return beats;
}

function nextStep(playout: Playout): Step | undefined {
  if (playout.step) finish(playout, playout.step.event);
  playout.step = playout.queue.shift();
  playout.beatsPassed = 0;
  if (playout.step) begin(playout, playout.step.event);
  return playout.step;
}

function begin(playout: Playout, event: LinesEvent): void {
  const field = at(playout.fields, event.seat ?? 0);
  if (event.kind === 'moved') field.cells[at(event.path, 0)] = EMPTY;
  else if (event.kind === 'sprouted') field.seedlings = [];
  else if (event.kind === 'planted') field.announced = event.seedlings;
  else if (event.kind === 'cleared') {
    for (const cell of event.cells) field.cells[cell] = EMPTY;
    field.score += event.points;
  }
}

function finish(playout: Playout, event: LinesEvent): void {
  const field = at(playout.fields, event.seat ?? 0);
  if (event.kind === 'moved') field.cells[at(event.path, event.path.length - 1)] = event.colour;
  else if (event.kind === 'sprouted') for (const { cell, colour } of event.balls) field.cells[cell] = colour;
  else if (event.kind === 'planted') field.seedlings = event.seedlings;
  else if (event.kind === 'sent') field.seedlings = field.announced = event.seedlings;
}
