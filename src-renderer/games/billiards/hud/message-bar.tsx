import { isOnTheEight } from '#core/games/billiards/rules/eight-ball.ts';
import { lastDevice } from '#input/router.ts';
import { Panel } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import type { TableControls } from '../controls.ts';
import { t } from '../text.ts';
import type { TableView } from '../types.ts';
import { activity, guidance, noticeText } from '../words.ts';
import { ActionButton } from './cue-panel.tsx';

/** With more letters than this, the bar's two lines may not be enough at the usual size. */
const LONG_MESSAGE = 130;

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
  if (state.question === 'penalty')
    return <>{[button('nextBall', t('action.nextBall')), button('shoot', t('answer.take'))]}</>;
  if (state.question)
    return <>{[button('shoot', t('answer.play')), button('cancel', t(`answer.${state.question}`))]}</>;
  const isPractice = state.mode === 'practice';
  const mayRepeat = isPractice && !hand.arranging && state.shot !== null && lastDevice.value !== 'pad';
  return (
    <>
      {isOnTheEight(state) && !hand.arranging && button('call', t('action.call'))}
      {state.match.mayPushOut && button('pushOut', t('action.pushOut'), hand.pushOut)}
      {mayRepeat && button('again', t('action.again'))}
      {isPractice && hand.arranging && button('nextBall', t('action.nextBall'))}
      {isPractice && hand.arranging && hand.ball > 0 && button('cancel', t('answer.take'))}
      {state.inHand &&
        button('move', t(hand.arranging ? 'answer.done' : isPractice ? 'move-balls' : 'action.move'), hand.arranging)}
    </>
  );
}

export function MessageBar({ view, controls }: { view: TableView; controls: TableControls | undefined }) {
  const { state } = view;
  const doing = controls && !state.end ? activity(controls) : undefined;
  const notice = doing ? '' : noticeText(view);
  const text = doing ?? guidance(view);
  return (
    <Panel row class="message-bar">
      <p class={notice.length + text.length > LONG_MESSAGE ? 'long' : undefined}>
        {notice && <strong class={state.notices.some(({ bad }) => bad) ? 'bad' : 'good'}>{`${notice} `}</strong>}
        {text}
      </p>
      <div class="row choices">{controls && <Choices controls={controls} />}</div>
    </Panel>
  );
}
