import { isCup, type RaceState } from '#core/games/race/options.ts';
import { GameLayout } from '#widgets/hud.tsx';
import { isForTwo, pairActionId } from '../input/actions.ts';
import type { RaceModel, RaceView } from '../model/model.ts';
import type { Pane } from '../model/pane.ts';
import { t } from '../text.ts';
import { Clock, Split } from './clock.tsx';
import { Interval, Outcome, PairKeys, Place, StartingLights } from './cup-hud.tsx';
import { Dashboard } from './dashboard.tsx';
import { Progress } from './progress.tsx';

interface Props {
  view: RaceView;
  model: Readonly<RaceModel>;
}

/** The figures change fifteen times a second: faster, they could not be read, and would cost a layout on every frame. */
const READING_TICKS = 8;

function boostAction({ options, withFriend }: RaceView, set: number): string {
  return isForTwo(options, withFriend) ? pairActionId('boost', set) : 'boost';
}

interface PaneProps extends Props {
  state: RaceState;
  /** The tick of the latest reading. */
  reading: number;
  pane: Readonly<Pane>;
  /** The number of its set of keys. */
  set: number;
  offersMouse: boolean;
}

function PaneHud({ view, model, state, reading, pane, set, offersMouse }: PaneProps) {
  const own = pane.racer;
  const shared = { view, reading };
  const showsKeys = isCup(state) && state.phase === 'grid' && model.panes.length > 1 && view.purpose === 'play';
  return (
    <div class="race-pane">
      {isCup(state) ? (
        <>
          <Place {...shared} cup={state} own={own} paints={model.paints} listed={model.panes.length === 1} />
          <Outcome {...shared} cup={state} own={own} />
        </>
      ) : (
        <Clock {...shared} state={state} ghost={model.ghost} />
      )}
      <Progress stage={state.stage} model={model} own={own} reading={reading} />
      <div class="race-foot">
        {!isCup(state) && <Split {...shared} state={state} ghost={model.ghost} />}
        {showsKeys ? (
          <PairKeys view={view} cup={state} set={set} />
        ) : (
          <Dashboard {...shared} state={state} pane={pane} boostAction={boostAction(view, set)} />
        )}
        {offersMouse && (
          <p class="race-chip mouse">
            {t(isCup(state) && state.raceClass.automatic ? 'notice.mouse-steers' : 'notice.mouse')}
          </p>
        )}
      </div>
    </div>
  );
}

export function Hud({ view, model }: Props) {
  const { state, tick, paused } = view;
  // Two panes are read in turn, so that no frame has to lay out both.
  const readingOf = (set: number) =>
    paused || state.ending ? tick : tick - ((tick + (set * READING_TICKS) / 2) % READING_TICKS);
  const shared = { view, reading: readingOf(0) };
  const between = isCup(state) && (state.phase === 'standings' || state.phase === 'podium');
  return (
    <GameLayout view={view} class={`race ${model.look.panels}`}>
      {between ? (
        !state.ending && <Interval {...shared} cup={state} boostAction={boostAction(view, 0)} />
      ) : (
        <div class={model.panes.length > 1 ? 'race-panes split' : 'race-panes'}>
          {model.panes.map((pane, set) => (
            <PaneHud
              key={pane.racer}
              view={view}
              reading={readingOf(set)}
              model={model}
              state={state}
              pane={pane}
              set={set}
              offersMouse={model.offersMouse && set === 0}
            />
          ))}
          {isCup(state) && <StartingLights {...shared} cup={state} />}
        </div>
      )}
    </GameLayout>
  );
}
