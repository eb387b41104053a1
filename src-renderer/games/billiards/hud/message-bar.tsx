import { challengeOf } from '../../../../src-core/games/billiards/challenges.ts';
import { isOnTheEight } from '../../../../src-core/games/billiards/rules/eight-ball.ts';
import { isMatch, RULES } from '../../../../src-core/games/billiards/rules/index.ts';
import { hasSpin } from '../../../../src-core/games/billiards/state.ts';
import { lastDevice } from '../../../engine/input/router.ts';
import { Panel } from '../../../ui/kit/hud.tsx';
import { ActionKey } from '../../../ui/kit/key-cap.tsx';
import type { TableControls } from '../controls.ts';
import { t } from '../text.ts';
import type { TableView } from '../types.ts';
import { noticeText } from '../words.ts';
import { ActionButton } from './cue-panel.tsx';

/** With more letters than this, the bar's two lines may not be enough at the usual size. */
const LONG_MESSAGE = 130;

/** What the rules expect next, if there is anything to say. */
function situation({ state, names }: TableView): string | undefined {
  const name = names[state.match.seat] ?? '';
  if (state.mode === 'challenges') return t.find(`lesson.${challengeOf(state.options).id}`);
  if (!isMatch(state.mode)) return undefined;
  if (state.end) return '';
  if (state.roll) return name;
  if (state.question) return t(`ask.${state.question}`, { name });
  if (state.match.breaking) return t('turn.break', { name });
  const { match, mode } = state;
  const group = match.solids === null ? 'open' : match.solids === match.seat ? 'solids' : 'stripes';
  const task =
    mode === 'eight-ball' ? (isOnTheEight(state) ? 'eight' : group) : mode === 'nine-ball' ? 'lowest' : 'any';
  const text = t(`turn.${task}`, { name, lowest: RULES[mode].targets(state)[0] ?? 0 });
  return state.inHand ? `${text} ${t(lastDevice.value === 'pad' ? 'turn.in-hand' : 'turn.in-hand.drag')}` : text;
}

/** A match or a challenge opens with words of its own, which would leave the mouse unexplained. */
function withGesture(text: string | undefined, { state }: TableView): string | undefined {
  const isOpening = state.shots === 0 && state.notices.length === 0 && !state.roll;
  return text && isOpening && lastDevice.value !== 'pad' ? `${text} ${t('help.gesture')}` : text;
}

/** What the controls are doing, which matters more than anything else while it lasts. */
function activity({ hand, scene, mouse, aids, play }: TableControls): string | undefined {
  if (aids.offersPaths) return t('help.paths');
  if (scene.watching) return t('help.watching');
  if (aids.coach.busy) return t('coach.thinking');
  if (hand.arranging) return t(play.mode === 'practice' ? 'help.arranging' : 'help.placing');
  if (mouse.isPulling) return t('help.pulling');
  if (hand.advice)
    return t(hand.advice.pots ? (hand.advice.reliability >= 0.6 ? 'coach.safe' : 'coach.exact') : 'coach.no-pot');
  return hand.held ? t('help.held') : undefined;
}

function Choices({ controls }: { controls: TableControls }) {
  const { hand, play } = controls;
  const { state } = play;
  const button = (action: string, label: string, pressed?: boolean) => (
    <ActionButton controls={controls} action={action} {...(pressed !== undefined && { pressed })}>
      {label}
    </ActionButton>
  );
  if (state.end) return null;
  if (!controls.atTable) {
    return (
      <span class="row dim">
        {t('help.fast')}
        <ActionKey view={play} action="fast" />
      </span>
    );
  }
  if (controls.aids.offersPaths)
    return <>{[button('shoot', t('answer.show')), button('guide', t('answer.no-paths'))]}</>;
  if (state.question === 'penalty') return button('shoot', t('answer.take'));
  if (state.question)
    return <>{[button('shoot', t('answer.play')), button('cancel', t(`answer.${state.question}`))]}</>;
  const isPractice = state.mode === 'practice';
  return (
    <>
      {isOnTheEight(state) && !hand.arranging && button('call', t('action.call'))}
      {state.match.mayPushOut && button('pushOut', t('action.pushOut'), hand.pushOut)}
      {isPractice && !hand.arranging && state.shot && button('again', t('action.again'))}
      {isPractice && hand.arranging && hand.ball > 0 && button('cancel', t('answer.take'))}
      {state.inHand &&
        button('move', t(hand.arranging ? 'answer.done' : isPractice ? 'move-balls' : 'action.move'), hand.arranging)}
    </>
  );
}

export function MessageBar({ view, controls }: { view: TableView; controls: TableControls | undefined }) {
  const { state } = view;
  const notice = noticeText(view);
  const howTo = lastDevice.value !== 'pad' ? 'help.aim' : hasSpin(state.mode) ? 'help.pad-spin' : 'help.pad';
  const fallback = notice ? undefined : t(controls ? howTo : `mode.${state.mode}.goal`);
  const text = (controls ? (activity(controls) ?? withGesture(situation(view), view)) : situation(view)) ?? fallback;
  return (
    <Panel row class="message-bar">
      <p class={notice.length + (text?.length ?? 0) > LONG_MESSAGE ? 'long' : undefined}>
        {notice && <strong class={state.notices.some(({ bad }) => bad) ? 'bad' : 'good'}>{`${notice} `}</strong>}
        {text}
      </p>
      <div class="row choices">{controls && <Choices controls={controls} />}</div>
    </Panel>
  );
}
