import { useLayoutEffect, useMemo } from 'preact/hooks';
import { tetris } from '#core/games/tetris/game.ts';
import type { Options } from '#core/games/tetris/options.ts';
import { momentsOf } from '#core/games/tetris/review/moments.ts';
import type { Input } from '#core/games/tetris/state.ts';
import { peoplesSeats } from '#core/match/seats.ts';
import { modeOf } from '#core/run/game.ts';
import type { Recording } from '#core/run/recording.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { Segments } from '#widgets/controls.tsx';
import { useKept, useLoaded } from '#widgets/hooks.ts';
import { Page } from '#widgets/layer.tsx';
import { reviewClient } from '../../bot/clients.ts';
import { t } from '../../text.ts';
import { Review } from './review.tsx';
import './review.css';

function SeatReview({ recording, seat, ...tool }: ToolProps & { recording: Recording<Input, Options>; seat: number }) {
  const { rules, mode, moments } = useMemo(() => momentsOf(recording, seat), []);
  const bot = useMemo(reviewClient, []);
  useLayoutEffect(() => () => bot.destroy(), []);
  const placings = () => moments.map(({ sight, played }) => ({ sight, played }));
  const judgements = useLoaded('judgements', () => bot.ask({ mode, placings: placings() }));
  if (moments.length === 0) return <p class="dim">{t('review.empty')}</p>;
  return <Review tool={tool} seat={seat} mode={mode} rules={rules} moments={moments} judgements={judgements} />;
}

export function ReviewScreen(tool: ToolProps) {
  const recording = tool.run?.recording as Recording<Input, Options>;
  const seats = peoplesSeats(modeOf(tetris, recording.mode).seats?.(recording.options));
  const [seat, setSeat] = useKept(tool, 'seat', () => 0);
  const people = seats.map((value) => ({ value, label: tool.run?.names[value] ?? '' }));
  return (
    <Page
      title={`${t('tool.review')} · ${t.find(`mode.${recording.mode}`)}`}
      onBack={tool.back}
      actions={
        seats.length > 1 && <Segments label={t('review.whose')} value={seat} options={people} onChange={setSeat} />
      }
    >
      <SeatReview key={seat} {...tool} recording={recording} seat={seat} />
    </Page>
  );
}
