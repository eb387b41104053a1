import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Playback } from '#core/run/playback.ts';
import { modelRun } from '#tests/support/players.ts';

/** The tick just before the move that scores most. */
function beforeBestMove({ game, recording }) {
  const playback = new Playback(game, recording);
  const gains = recording.inputs.map(([tick], index) => {
    const before = playback.status.score;
    playback.playTo(tick, index + 1);
    return { tick, gain: playback.status.score - before };
  });
  return gains.reduce((best, each) => (each.gain > best.gain ? each : best)).tick - 1;
}

/**
 * Each game at its busiest. The model player's inputs are fed to a real run, autosave and all, at their own ticks.
 * Once the scene has begun, the inputs that `isBots` picks are left to the real bot. A scene with a
 * `secondView` is measured again after its key.
 */
const SCENES = {
  checkers: {
    mode: 'russian',
    options: { white: 6, black: 6 },
    played: 0,
    from: () => 0,
    seconds: 5,
    held: 'KeyE',
  },
  tetris: {
    mode: 'versus',
    options: { bot: 5 },
    played: 40,
    from: () => 20 * TICKS_PER_SECOND,
    seconds: 8,
    isBots: ([seat]) => seat === 1,
  },
  billiards: {
    mode: 'eight-ball',
    options: {},
    played: 8,
    from: ({ recording }) => recording.inputs[0][0] - 1,
    seconds: 4,
    secondView: { name: 'down-the-cue', key: 'KeyC' },
  },
  lines: { mode: 'classic', options: {}, played: 400, from: beforeBestMove, seconds: 3 },
  race: {
    mode: 'single',
    options: { car: 'swift', secondCar: 'spark', class: 'hard', track: 'night-shift' },
    played: 40,
    from: () => 6 * TICKS_PER_SECOND,
    seconds: 8,
  },
};

/** Runs in the page: takes the run to `fromTick` and has it go on with `inputs`. */
function feed({ inputs, fromTick, hasBot }) {
  const { view, match } = window.igroteka;
  const { runner } = match;
  const advanceTo = Object.getPrototypeOf(runner).advanceTo.bind(runner);
  const waiting = inputs.values();
  let next = waiting.next().value;
  runner.advanceTo = (tick) => {
    for (; next && next[0] <= tick; next = waiting.next().value) {
      advanceTo(next[0]);
      // A bot's garbage may stand in the way of a key.
      if (!runner.act(next[1]) && !(hasBot && next[0] > fromTick)) throw new Error('The run has left its script');
    }
    advanceTo(tick);
  };
  const listener = runner.onEvent;
  runner.onEvent = undefined;
  runner.cutTo({ tick: 0, inputCount: 0 });
  runner.advanceTo(fromTick);
  runner.onEvent = listener;
  view.reset();
  match.clock.start(performance.now(), fromTick);
}

/** Runs in the page: frames a second over `seconds`. A game is made to draw every one of them. */
export function countFrames(seconds) {
  return new Promise((resolve) => {
    let startMs = 0;
    let count = 0;
    const frame = (nowMs) => {
      console.timeStamp('frame');
      startMs ||= nowMs;
      if (nowMs - startMs >= seconds * 1000) return resolve((count * 1000) / (nowMs - startMs));
      count++;
      requestAnimationFrame(frame);
      window.igroteka?.view.redraw();
    };
    requestAnimationFrame(frame);
  });
}

/** `waiting` is the run to store. Once it is on screen, `play` shows the scene and returns its frames a second. */
export function busyScene(player) {
  const { id, modes } = player.game;
  const { mode, played, from, held, isBots, ...scene } = SCENES[id];
  const options = { ...modes.find((each) => each.id === mode).defaults, ...scene.options };
  const script = modelRun(player, mode, played * TICKS_PER_SECOND, { options });
  const fromTick = from(script);
  const inputs = script.recording.inputs.filter(([tick, input]) => tick <= fromTick || !isBots?.(input));
  const feeding = { inputs, fromTick, hasBot: isBots !== undefined };
  return {
    id,
    secondView: scene.secondView,
    waiting: modelRun(player, mode, 0, { options }),
    async play(page, seconds = scene.seconds) {
      if (held) await page.keyboard.down(held);
      if (played > 0) await page.evaluate(feed, feeding);
      const rate = await page.evaluate(countFrames, seconds);
      if ((await page.getAttribute('body', 'data-screen')) !== 'playing') throw new Error(`${id} stopped playing`);
      if (held) await page.keyboard.up(held);
      return rate;
    },
  };
}
