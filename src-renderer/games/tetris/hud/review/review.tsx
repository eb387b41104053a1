import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import type { Move } from '#core/games/tetris/bot/search.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { type Judgement, judge, MISTAKE_LOSS, worstOf } from '#core/games/tetris/review/judge.ts';
import type { Moment } from '#core/games/tetris/review/moments.ts';
import type { ModeId, Rules } from '#core/games/tetris/rules.ts';
import type { Event } from '#core/games/tetris/state.ts';
import { MAX_SEED } from '#core/run/random.ts';
import { newRecording } from '#core/run/recording.ts';
import { formatTime } from '#i18n/format.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { Button, Tiles } from '#widgets/controls.tsx';
import { useKept } from '#widgets/hooks.ts';
import { Playfield } from '#widgets/hud.tsx';
import { Prompt } from '#widgets/key-cap.tsx';
import { startTrial } from '../../input/trial.ts';
import { preferences } from '../../model/preferences.ts';
import { t } from '../../text.ts';
import { PieceIcon } from '../sandbox/piece-icon.tsx';
import { useWellPicture } from '../use-well-picture.ts';
import { Timeline } from './timeline.tsx';

/** Within this loss a move is as good as the bot's. */
const GOOD_LOSS = MISTAKE_LOSS / 4;

interface ReviewProps {
  tool: ToolProps;
  seat: number;
  mode: ModeId;
  rules: Rules;
  moments: readonly Moment[];
  /** Undefined while the bot thinks. */
  judgements: readonly Judgement[] | undefined;
}

function verdictOf(judgement: Judgement | undefined): string {
  if (!judgement) return t('review.thinking');
  if (judgement.loss === 0) return t('review.best');
  return judgement.loss < MISTAKE_LOSS ? t('review.fair') : t(`review.${judgement.flaw}`);
}

/** How a second try compares with the bot's move and with the first. */
function outcomeOf(again: Judgement, first: Judgement | undefined) {
  if (again.loss <= GOOD_LOSS) return 'solved';
  return first && again.loss < first.loss - GOOD_LOSS ? 'better' : 'unsolved';
}

export function Review({ tool, seat, mode, rules, moments, judgements }: ReviewProps) {
  const worst = useMemo(() => worstOf(judgements ?? []), [judgements]);
  const [chosen, setChosen] = useKept<number | undefined>(tool, `piece of ${seat}`, () => undefined);
  /** Try again: undefined before it, and then the piece is in the player's hands, or has been placed. */
  const [retry, setRetry] = useState<'playing' | ReturnType<typeof outcomeOf>>();
  const index = chosen ?? worst[0] ?? 0;
  const moment = at(moments, index);
  const judgement = judgements?.[index];
  const options = { level: 0, position: moment.position, handling: preferences.value.handling };
  const setup = { mode: 'custom', options: { ...options, previews: rules.previews, hold: rules.hold }, seed: 1 };
  const picture = useWellPicture(tool.loaded.stage, setup);

  useLayoutEffect(() => {
    if (retry && retry !== 'playing') return;
    picture.load(setup);
    if (retry === undefined) {
      picture.model.played = moment.played.piece;
      if (judgement?.loss) picture.model.hint = { move: judgement.best, perfectIn: undefined };
      return;
    }
    let placed = false;
    const onEvent = (event: Event) => {
      if (event.type !== 'lock' || placed) return;
      placed = true;
      const played: Move = { hold: false, piece: event.piece, spin: event.clear.spin };
      setRetry(outcomeOf(judge(mode, { sight: moment.sight, played }), judgement));
    };
    return startTrial(picture, {
      entry: tool.loaded.entry,
      leave: () => setRetry(undefined),
      withMouse: true,
      onEvent,
    });
  }, [index, judgement, retry]);

  const goTo = (to: number) => {
    setChosen(to);
    setRetry(undefined);
  };
  const practise = () => {
    const seed = Math.floor(Math.random() * MAX_SEED);
    tool.playFrom(newRecording(tetris, 'practice', { ...options, drill: false }, seed));
  };
  const mistakes = worst.map((value, rank) => ({
    value,
    label: t('review.mistake', { number: rank + 1 }),
    content: (
      <>
        <span class="row">
          <b>{rank + 1}</b>
          <PieceIcon kind={at(moments, value).played.piece.kind} />
        </span>
        <small>{formatTime(at(moments, value).tick)}</small>
      </>
    ),
  }));
  const nextMistake = worst.find((each) => each > index);

  return (
    <div class="tetris-review">
      <div class="tetris-reviewed">
        <Playfield view={picture} label={t('name')} />
      </div>
      <div class="column">
        <Timeline moments={moments} isOriginal={mode === 'original'} worst={worst} index={index} onChange={goTo} />
        <span class="caption">{t(judgements && worst.length === 0 ? 'review.flawless' : 'review.worst')}</span>
        <Tiles
          label={t('review.worst')}
          class="tetris-mistakes"
          columns={6}
          value={index}
          options={mistakes}
          onChange={goTo}
        />
        <section class={`panel tetris-verdict ${retry === 'playing' ? 'active' : ''}`}>
          <span class="caption">
            {`${t('review.piece', { number: index + 1, count: moments.length })} · ${formatTime(moment.tick)}`}
          </span>
          <h3 aria-live="polite" class={retry === 'solved' ? 'good' : undefined}>
            {retry ? t(`review.${retry}`) : verdictOf(judgement)}
          </h3>
          <small class="row">
            {retry === 'playing' && <Prompt binding={{ keys: ['Escape'], buttons: ['Start'] }} />}
            {retry === 'playing' && t('review.stop')}
            {!retry && !!judgement?.loss && t(judgement.best.hold ? 'review.legend-hold' : 'review.legend')}
          </small>
          <footer class="buttons">
            <Button kind="quiet" icon="pencil" onClick={practise}>
              {t('review.practise')}
            </Button>
            {retry === 'solved' && nextMistake !== undefined ? (
              <Button kind="primary" icon="next" isDefault onClick={() => goTo(nextMistake)}>
                {t('review.next')}
              </Button>
            ) : (
              <Button kind="primary" icon="again" isDefault onClick={() => setRetry('playing')}>
                {t('review.try-again')}
              </Button>
            )}
          </footer>
        </section>
      </div>
    </div>
  );
}
