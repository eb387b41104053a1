import { at } from '#core/at.ts';
import type { World } from '#core/run/game.ts';
import { MAX_SEED, Random, seedFromText } from '#core/run/random.ts';
import { EMPTY, LINE_LENGTH, type Move } from './field.ts';
import { isBare, moveBall, plant, sprout, startFrom } from './rules.ts';
import {
  type DuelRules,
  type DuelState,
  type LinesEvent,
  NEW_BALLS,
  NO_CELL,
  type Position,
  type Rules,
} from './state.ts';

type Surroundings = Pick<World<LinesEvent>, 'random' | 'emit'>;

export function startDuel(
  rules: DuelRules,
  field: Rules,
  bare: Position,
  first: number,
  people: number,
  random: Random,
): DuelState {
  const seed = random.below(MAX_SEED);
  const side = () => ({
    ...startFrom(field, structuredClone(bare), new Random(seed)),
    deals: 0,
    streak: 0,
    sent: 0,
    bestSent: 0,
  });
  return { rules, seed, fields: [side(), side()], toMove: first, people, ending: null, winner: null };
}

/** `streak` counts this move too. */
export function ballsSent(rules: DuelRules, cleared: number, streak: number): number {
  return rules.forLine + rules.forExtraBall * (cleared - LINE_LENGTH) + rules.forStreak * (streak - 1);
}

/** Deals grow, so that a duel between two good players ends too. */
export function dealSize(rules: DuelRules, deals: number): number {
  return NEW_BALLS + Math.floor(deals / rules.dealsPerExtraBall);
}

/** Sent balls arrive as seedlings, so their cells show beforehand and a line holds them off. */
function send(duel: DuelState, from: number, cleared: number, { random, emit }: Surroundings): void {
  const seat = 1 - duel.toMove;
  const [sender, target] = [at(duel.fields, duel.toMove), at(duel.fields, seat)];
  const waiting = target.seedlings.length;
  const room = duel.rules.mostWaiting - target.seedlings.filter(({ sent }) => sent).length;
  const count = Math.min(room, ballsSent(duel.rules, cleared, sender.streak));
  if (count === 0) return;
  plant(target, waiting + count, { random, emit() {} });
  target.seedlings = target.seedlings.map((seedling, index) =>
    index < waiting ? seedling : { ...seedling, sent: true },
  );
  sender.sent += count;
  sender.bestSent = Math.max(sender.bestSent, count);
  emit({ kind: 'sent', seat, from, count, seedlings: [...target.seedlings] });
}

export function moveInDuel(duel: DuelState, move: Move, world: Surroundings): boolean {
  const seat = duel.toMove;
  const field = at(duel.fields, seat);
  const own = { random: world.random, emit: (event: LinesEvent) => world.emit({ seat, ...event }) };
  const cleared = moveBall(field, move, own);
  if (cleared === undefined) return false;
  field.streak = cleared > 0 ? field.streak + 1 : 0;
  if (cleared > 0) send(duel, move[1], cleared, own);
  for (let due = cleared === 0; due || isBare(field); due = false) {
    sprout(field, due ? move[1] : NO_CELL, own);
    // A deal depends on its number alone, so both fields get the same colours whenever each takes it.
    const random = new Random(seedFromText(`${duel.seed} ${++field.deals}`));
    plant(field, dealSize(duel.rules, field.deals), { ...own, random });
  }
  duel.toMove = 1 - seat;
  if (!field.cells.includes(EMPTY)) endDuel(duel, 'filled', seat);
  return true;
}

export function endDuel(duel: DuelState, ending: 'filled' | 'resigned', loser: number): void {
  duel.ending = ending;
  duel.winner = 1 - loser;
  at(duel.fields, loser).ending = 'full';
}
