import { strikers, takeable } from '#core/games/billiards/play.ts';
import { isOnTheEight } from '#core/games/billiards/rules/eight-ball.ts';
import { lastDevice } from '#input/router.ts';
import { Panel } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import { isArranging, isAtTable, isLocalTurn } from '../model/model.ts';
import { noticeText } from '../model/notices.ts';
import { t } from '../text.ts';
import { ActionButton, type HudProps, type PlayProps } from './action-button.tsx';
import { activity, guidance } from './words.ts';

/** With more letters than this, the bar's two lines may not be enough at the usual size. */
const LONG_MESSAGE = 130;

function Choices({ view, model, controls }: PlayProps) {
  const { state } = view;
  const { draft, mode } = model;
  const arranging = isArranging(model);
  const button = (action: string, label: string, pressed?: boolean) => (
    <ActionButton view={view} controls={controls} action={action} pressed={pressed}>
      {label}
    </ActionButton>
  );
  if (state.end) return null;
  if (view.status.phase === 'waiting' && !isLocalTurn(view))
    return state.options.opponent ? button('shoot', t('skip')) : null;
  if (view.withFriend && state.roll) return null;
  if (!isAtTable(view, model)) {
    return (
      <span class="row dim">
        {t('help.fast')}
        <ActionKey view={view} action="fast" />
      </span>
    );
  }
  if (mode.kind === 'offering-paths')
    return <>{[button('shoot', t('answer.show')), button('guide', t('answer.no-paths'))]}</>;
  if (takeable(state).length > 0)
    return <>{[button('nextBall', t('action.nextBall')), button('shoot', t('answer.take'))]}</>;
  if (state.question === 'cleared') {
    return (
      <>
        {lastDevice.value !== 'pad' && button('again', t('action.again'))}
        {button('cancel', t('answer.play'))}
        {button('shoot', t('answer.weak-break'))}
      </>
    );
  }
  if (state.question) {
    const refusal = t(state.question === 'push-out' ? 'answer.push-out' : 'answer.weak-break');
    return <>{[button('shoot', t('answer.play')), button('cancel', refusal)]}</>;
  }
  const isPractice = state.mode === 'practice';
  const mayRepeat = isPractice && !arranging && state.shot !== null && lastDevice.value !== 'pad';
  return (
    <>
      {isOnTheEight(state) && !arranging && button('call', t('action.call'))}
      {state.match.mayPushOut && button('pushOut', t('action.pushOut'), draft.pushOut)}
      {mayRepeat && button('again', t('action.again'))}
      {(arranging ? isPractice : !isPractice && strikers(state).length > 1) && button('nextBall', t('action.nextBall'))}
      {isPractice && arranging && draft.ball > 0 && button('cancel', t('answer.take'))}
      {state.inHand &&
        button('move', t(arranging ? 'answer.done' : isPractice ? 'move-balls' : 'action.move'), arranging)}
    </>
  );
}

export function MessageBar({ view, model, controls }: HudProps) {
  const { state } = view;
  const current = controls && !state.end ? activity(view, model) : undefined;
  const notice = current ? '' : noticeText(view);
  const text = current ?? guidance(view, model);
  return (
    <Panel row class="message-bar">
      <p class={notice.length + text.length > LONG_MESSAGE ? 'long' : undefined}>
        {notice && <strong class={state.notices.some(({ bad }) => bad) ? 'bad' : 'good'}>{`${notice} `}</strong>}
        {text}
      </p>
      <div class="row choices">{controls && <Choices view={view} model={model} controls={controls} />}</div>
    </Panel>
  );
}
