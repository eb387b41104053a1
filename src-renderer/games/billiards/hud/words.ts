import { challengeOf } from '#core/games/billiards/challenges.ts';
import { isOnTheEight } from '#core/games/billiards/rules/eight-ball.ts';
import { isMatch, RULES } from '#core/games/billiards/rules/index.ts';
import { lastDevice } from '#input/router.ts';
import {
  followedAdvice,
  isArranging,
  isDownTheCue,
  isLocalTurn,
  type Model,
  type TableView,
  taskOf,
} from '../model/model.ts';
import { t } from '../text.ts';

/** The coach calls a shot forgiving when it survives this share of slips. */
const FORGIVING = 0.6;

/** What comes next, and for a player how to do it. */
export function guidance(view: TableView, model: Readonly<Model>): string {
  const { state } = view;
  const expected = situation(view);
  const isQuiet = state.notices.length === 0;
  if (view.purpose !== 'play') return expected ?? (isQuiet ? t(`mode.${state.mode}.goal`) : '');
  if (state.end) return '';
  const byDragging = isDownTheCue(model) && lastDevice.value !== 'pad' ? t('help.down-the-cue') : undefined;
  if (expected === undefined) return isQuiet ? (byDragging ?? howTo('aim')) : '';
  if (state.roll || state.question) return expected;
  if (!isLocalTurn(view))
    return state.inHand === 'anywhere' && state.table === 'pool' ? `${expected} ${t('pad.in-hand')}` : expected;
  if (state.tallies[state.match.seat].shots === 0 && isQuiet) return `${expected} ${byDragging ?? howTo('shoot')}`;
  if (state.inHand === 'anywhere') return `${expected} ${howTo('in-hand')}`;
  return state.mode === 'pyramid' && lastDevice.value !== 'pad' ? `${expected} ${t('help.choose')}` : expected;
}

/** In words that fit the device in hand. */
function howTo(task: 'aim' | 'shoot' | 'in-hand' | 'placing' | 'arranging' | 'watching' | 'advised') {
  return t(lastDevice.value === 'pad' ? `pad.${task}` : `help.${task}`);
}

/** What the rules expect next, in the modes that have something to say. */
function situation({ state, names }: TableView): string | undefined {
  const { match, mode } = state;
  const name = names[match.seat] ?? '';
  if (mode === 'challenges') return t.find(`lesson.${challengeOf(state.options).id}`);
  if (state.question === 'cleared') return t('ask.cleared');
  if (!isMatch(mode)) return undefined;
  if (state.end) return '';
  if (state.roll) return t('turn.rolling', { name });
  if (state.question) return t(`ask.${state.question}`, { name });
  if (match.breaking) return t('turn.break', { name });
  if (state.inHand && state.inHand !== 'anywhere') return t('turn.house', { name });
  if (mode === 'neva' && state.inHand) return t('turn.no-in-off', { name });
  if (mode === 'moscow' || mode === 'neva') return t('turn.coloured', { name });
  const group = match.solids === null ? 'open' : match.solids === match.seat ? 'solids' : 'stripes';
  const task =
    mode === 'eight-ball' ? (isOnTheEight(state) ? 'eight' : group) : mode === 'nine-ball' ? 'lowest' : 'any';
  return t(`turn.${task}`, { name, lowest: RULES[mode].targets(state)[0] ?? 0 });
}

/** What the controls are doing, which matters more than anything else while it lasts. */
export function activity(view: TableView, model: Readonly<Model>): string | undefined {
  const { mode } = model;
  if (!isLocalTurn(view)) return undefined;
  if (mode.kind === 'offering-paths') return t('help.paths');
  if (mode.kind === 'watching') return howTo('watching');
  if (model.advice === 'thinking') return t('coach.thinking');
  if (isArranging(model)) return howTo(view.mode === 'practice' ? 'arranging' : 'placing');
  if (mode.kind === 'pulling' && mode.moved) return t('help.pulling');
  const advice = followedAdvice(model);
  if (advice) {
    const { place, pots, reliability, next } = advice;
    const verdict = t(pots ? (reliability >= FORGIVING ? 'coach.safe' : 'coach.exact') : 'coach.no-pot');
    return `${place ? t('coach.placed') : ''} ${verdict} ${next ? t('coach.next') : howTo('advised')}`.trim();
  }
  return taskOf(model).kind === 'held' && !isDownTheCue(model) && lastDevice.value !== 'pad'
    ? t('help.held')
    : undefined;
}
