import * as v from 'valibot';

/** A tiny game for testing the runner: `add` is a turn, `roll` runs for ten ticks, and time is up at `limit`. */
export const counter = {
  id: 'counter',
  modes: [{ id: 'original', versions: [{}], options: v.object({ limit: v.optional(v.number()) }), defaults: {} }],
  input: v.picklist(['add', 'roll', 'quit']),
  start: (options) => ({ limit: options.limit, total: 0, turns: 0, rolling: 0, over: false }),
  act(state, input, world) {
    if (input === 'quit') state.over = true;
    else if (state.rolling > 0) return false;
    else if (input === 'roll') state.rolling = 10;
    else state.total += 1 + world.random.below(1000);
    state.turns++;
    world.emit(input);
    return true;
  },
  tick(state, world) {
    if (state.rolling === 0) state.over = true;
    else if (--state.rolling === 0) world.emit('stopped');
    state.total += world.random.below(3);
  },
  status: (state) => ({
    phase: state.over ? 'over' : state.rolling > 0 ? 'running' : 'waiting',
    score: state.total,
    wakeAt: state.limit,
  }),
  giveUp: () => 'quit',
  turn: (state) => state.turns,
};
