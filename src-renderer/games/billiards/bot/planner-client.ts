import type { State } from '#core/games/billiards/state.ts';

export interface CoachQuestion {
  state: State;
}

export interface TurnQuestion {
  state: State;
  level: number;
  seed: number;
}

export function spawnPlanner(): Worker {
  return new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' });
}
