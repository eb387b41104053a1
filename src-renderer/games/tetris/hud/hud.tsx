import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import { GameLayout, Name, Panel } from '#widgets/hud.tsx';
import { aspectOf, type Layout, PLINTH, TRAY_GAP, trayHeight, WALL } from '../model/layout.ts';
import type { Model } from '../model/model.ts';
import type { TetrisView } from '../model/views.ts';
import { t } from '../text.ts';
import { KeyLegend, MouseIcon, MouseLegend } from './legends.tsx';
import { ClearsPanel, CoachPanel, Figures, GoalPanel, LevelPanel, RecordPanel } from './panels.tsx';

interface AroundProps {
  layout: Layout;
  seat: number;
  plate: ComponentChildren;
  left?: ComponentChildren;
  right?: ComponentChildren;
  /** How many pieces the tray above `right` shows. */
  previews?: number;
}

/** The words on a well's plinth, and panels in the columns of its trays. */
function AroundWell({ layout, seat, plate, left, right, previews = 5 }: AroundProps) {
  const { cell, tray, resolution, origins } = layout;
  const origin = origins[seat] ?? { x: 0, y: 0 };
  const box = (x: number, y: number, width: number, height: number) => ({
    left: `${(origin.x + x * cell) / resolution}px`,
    top: `${(origin.y + y * cell) / resolution}px`,
    width: `${(width * cell) / resolution}px`,
    height: `${(height * cell) / resolution}px`,
    '--cell': `${cell / resolution}px`,
  });
  const underTray = trayHeight(tray, previews) + 0.45;
  return (
    <>
      <div class="tetris-plate" style={box(0, VISIBLE_ROWS + 0.2, WIDTH, PLINTH - 0.2)}>
        {plate}
      </div>
      <div class="tetris-column" style={box(-WALL - TRAY_GAP - tray, 0, tray, VISIBLE_ROWS)}>
        {left}
      </div>
      <div class="tetris-column" style={box(WIDTH + WALL + TRAY_GAP, underTray, tray, VISIBLE_ROWS - underTray)}>
        {right}
      </div>
    </>
  );
}

const LIVE_FIGURES = ['pace', 'attackRate', 'faults'] as const;

interface HudProps {
  view: TetrisView;
  model: Readonly<Model>;
}

export function Hud({ view, model }: HudProps) {
  const { state, names } = view;
  const { layout, mouse } = model;
  // Looking up fourteen bindings on every frame would cost more than all the rest of the panels.
  const legends = useMemo(() => [0, 1].map((seat) => <KeyLegend key={seat} view={view} seat={seat} />), [view]);
  const mouseLegend = (seat: number) => mouse.seat === seat && <MouseLegend holds={state.mode !== 'original'} />;
  const plate = (seat: number) =>
    mouse.offered === seat ? (
      <span class="tetris-offer row">
        <MouseIcon lit="left" />
        {t(state.drill ? 'mouse.not-in-drill' : 'mouse.offer')}
      </span>
    ) : (
      names[seat] && <Name>{names[seat]}</Name>
    );
  const frame = { view, aspect: aspectOf(state), class: `tetris tetris-${state.mode}` };

  if (state.mode === 'original') {
    const left = (
      <>
        <ClearsPanel view={view} />
        <RecordPanel view={view} />
        {mouseLegend(0)}
      </>
    );
    const right = <LevelPanel view={view} />;
    return (
      <GameLayout {...frame}>
        {layout && <AroundWell layout={layout} seat={0} plate={plate(0)} left={left} right={right} previews={1} />}
      </GameLayout>
    );
  }

  if (state.mode === 'versus') {
    const showKeys = view.purpose === 'play' && view.localSeats.length > 1;
    return (
      <GameLayout {...frame}>
        {layout &&
          state.wells.map((well) => (
            <AroundWell
              key={well.seat}
              layout={layout}
              seat={well.seat}
              plate={plate(well.seat)}
              left={mouseLegend(well.seat) || (showKeys && legends[well.seat])}
              right={
                <Panel>
                  <Figures view={view} well={well} ids={LIVE_FIGURES} />
                </Panel>
              }
            />
          ))}
      </GameLayout>
    );
  }

  const left = (
    <>
      <GoalPanel view={view} />
      {state.mode === 'practice' ? <CoachPanel view={view} hint={model.hint} /> : <RecordPanel view={view} />}
    </>
  );
  const right = (
    <>
      <Panel>
        <Figures view={view} ids={LIVE_FIGURES} />
      </Panel>
      <ClearsPanel view={view} />
    </>
  );
  return (
    <GameLayout {...frame} left={left} right={right}>
      {layout && <AroundWell layout={layout} seat={0} plate={plate(0)} left={mouseLegend(0)} />}
    </GameLayout>
  );
}
