import { returnCueBall } from '../placing.ts';
import { ballsOn, CUE_BALL, objectBallsOn } from '../state.ts';
import { eightBallRules } from './eight-ball.ts';
import { levelRules } from './levels.ts';
import { nineBallRules } from './nine-ball.ts';
import { pyramidRules } from './pyramid.ts';
import type { Rules } from './rules.ts';

const RACKED_AS = { 'eight-ball': eightBallRules, 'nine-ball': nineBallRules, pyramid: pyramidRules };

export const practiceRules: Rules = {
  rack(state, random) {
    RACKED_AS[state.options.rack ?? 'eight-ball'].rack(state, random);
    state.match.breaking = false;
    state.inHand = 'anywhere';
  },

  targets: (state) => (state.table === 'pyramid' ? ballsOn(state) : objectBallsOn(state)),

  judge(state, outcome) {
    if (state.table === 'pool') return levelRules.judge(state, outcome);
    return { foul: outcome.firstBall === null ? 'no-hit' : null, gain: outcome.drops.length };
  },

  settle(state, { potted }, _verdict, context) {
    state.score += potted.length;
    state.inHand = 'anywhere';
    const cleared = potted.length > 0 && objectBallsOn(state).length === 0;
    if (cleared && state.rules.asksToRack) state.question = 'cleared';
    if (cleared && !state.question) {
      practiceRules.rack(state, context.random);
      context.emit({ type: 'racked' });
    } else if (state.tray.includes(CUE_BALL)) {
      returnCueBall(state);
    }
  },
};
