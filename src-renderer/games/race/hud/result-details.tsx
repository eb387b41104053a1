import { isCup } from '#core/games/race/options.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { formatTime } from '#i18n/format.ts';
import { FigureTable } from '#widgets/figure-table.tsx';
import type { RaceView } from '../model/model.ts';
import { t } from '../text.ts';
import { MedalTimes } from './medal-times.tsx';
import { Standings } from './standings.tsx';
import { formatMetres, kmPerHour } from './units.ts';

export function ResultDetails({ view }: { view: RaceView }) {
  const { state, mode, options } = view;
  if (isCup(state)) return <Standings view={view} cup={state} />;
  const finished = state.ending === 'finished';
  const average = (state.distance * TICKS_PER_SECOND) / Math.max(1, state.ticks);
  const rows = {
    car: t(`car.${state.car}`),
    ...(mode === 'endless' && { time: formatTime(state.ticks), checkpoints: state.splits.length }),
    ...(mode !== 'endless' && !finished && { 'to-go': formatMetres(state.stage.end - state.distance) }),
    average: t('unit.speed', { value: kmPerHour(average) }),
    hits: state.hits,
    cans: state.cans,
  };
  const lines = Object.entries(rows).map(([name, value]) => ({
    label: t(`result.${name as keyof typeof rows}`),
    values: [value],
  }));
  return (
    <>
      <FigureTable lines={lines} />
      {options.track && <MedalTimes track={options.track} ticks={finished ? state.ticks : Number.POSITIVE_INFINITY} />}
    </>
  );
}
