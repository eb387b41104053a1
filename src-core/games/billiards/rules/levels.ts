import { inRows, numbersUpTo, rackUp, returnCueBall } from '../placing.ts';
import { CUE_BALL, objectBallsOn } from '../state.ts';
import type { Rules } from './rules.ts';

export const STARTING_LIVES = 4;
const LAST_LEVEL = 99;
const WRAP_BONUS = 10_000;

/** Original and Pro. */
export const levelRules: Rules = {
  rack(state, random) {
    rackUp(state, inRows(random.shuffle(numbersUpTo(10)), [1, 2, 3, 4]), random);
  },

  targets: objectBallsOn,

  judge: (_state, { scratched, potted }) => ({ foul: scratched ? 'scratch' : null, gain: potted.length }),

  score({ levels }, { kind, ball }) {
    if (kind === 'ball') return ball === CUE_BALL ? 1 : 0;
    if (kind !== 'pocket') return 0;
    if (ball !== CUE_BALL) return 10 * ++levels.pottedThisShot * levels.level;
    levels.lives--;
    return 0;
  },

  settle(state, { scratched }, _verdict, context) {
    const { levels, notices } = state;
    const cleared = objectBallsOn(state).length === 0;
    levels.pottedThisShot = 0;
    if (scratched) notices.push({ id: 'life-lost', bad: true, values: { lives: levels.lives } });
    if (cleared) {
      const bonus = 100 * levels.level + (levels.level === LAST_LEVEL ? WRAP_BONUS : 0);
      state.score += bonus;
      levels.cleared++;
      notices.push({ id: 'level-cleared', values: { level: levels.level, bonus } });
    }
    if (levels.lives === 0) {
      state.end = { ending: 'no-lives' };
    } else if (cleared) {
      levels.level = (levels.level % LAST_LEVEL) + 1;
      if (levels.level % 3 === 0) {
        levels.lives++;
        notices.push({ id: 'extra-life' });
      }
      levelRules.rack(state, context.random);
      context.emit({ type: 'racked' });
    } else if (scratched) {
      returnCueBall(state);
    }
  },
};
