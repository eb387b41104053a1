import type { ComponentChildren } from 'preact';
import { VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import { isBot, type Well } from '#core/games/tetris/state.ts';
import { rivalAt } from '#core/run/awards.ts';
import { GameLayout, Name, Panel } from '#widgets/hud.tsx';
import { Portrait } from '#widgets/portrait.tsx';
import type { TetrisControls } from '../input/controls.ts';
import { aspectOf, type Layout, PLINTH, TRAY_GAP, trayHeight, WALL } from '../model/layout.ts';
import type { Model } from '../model/model.ts';
import { sceneOf } from '../model/scenes.ts';
import type { TetrisView } from '../model/views.ts';
import { t } from '../text.ts';
import { lightingOf } from '../view/lighting.ts';
import { Coach, TrainingButtons } from './coach.tsx';
import { liveFigures } from './figures.ts';
import { KeyLegend, MouseLegend, MouseOffer } from './legends.tsx';
import { ClearsPanel, Figures, LevelPanel, Record } from './panels.tsx';
import { Scenery } from './scenery.tsx';

/** In cells. Beside a lone well, figures may reach past the trays. */
const OPEN_COLUMN = 10;

interface WellProps {
  view: TetrisView;
  model: Readonly<Model>;
  well: Well;
}

/** What stands in the columns on either side of a well. */
function columnsOf({ view, model, well }: WellProps): { left: ComponentChildren; right: ComponentChildren } {
  const { state } = view;
  const { main, minor } = liveFigures(state);
  const mouse = model.mouse.seat === well.seat && <MouseLegend holds={state.rules.hold} />;
  const figures = <Figures view={view} well={well} ids={minor} />;
  if (state.mode === 'original') {
    const left = (
      <>
        <ClearsPanel view={view} />
        {view.champion && (
          <Panel>
            <Record view={view} />
          </Panel>
        )}
        {mouse}
      </>
    );
    return { left, right: <LevelPanel view={view} /> };
  }
  if (state.mode === 'versus') {
    const showsKeys = view.purpose === 'play' && view.localSeats.length > 1;
    const rival = isBot(state, well.seat) && rivalAt(view.entry.game, state.bot);
    const keys = showsKeys && <KeyLegend view={view} seat={well.seat} />;
    return { left: rival ? <Portrait rival={rival} /> : mouse || keys, right: figures };
  }
  const right = mouse || (
    <>
      {figures}
      <Record view={view} />
    </>
  );
  return { left: <Figures view={view} ids={main} main />, right };
}

/** The words on a well's plinth, and what stands in the columns of its trays. */
function AroundWell({ layout, ...props }: WellProps & { layout: Layout }) {
  const { view, model, well } = props;
  const { state } = view;
  const { cell, tray, resolution, origins } = layout;
  const origin = origins[well.seat] ?? { x: 0, y: 0 };
  const box = (x: number, y: number, width: number, height: number) => ({
    left: `${(origin.x + x * cell) / resolution}px`,
    top: `${(origin.y + y * cell) / resolution}px`,
    width: `${(width * cell) / resolution}px`,
    height: `${(height * cell) / resolution}px`,
    '--cell': `${cell / resolution}px`,
    '--accent': lightingOf(state).colour,
  });
  const { left, right } = columnsOf(props);
  const width = state.mode === 'original' || state.mode === 'versus' ? tray : OPEN_COLUMN;
  const underTray = trayHeight(tray, state.rules.previews) + 0.45;
  const name = view.names[well.seat];
  return (
    <>
      <div class="tetris-plate" style={box(0, VISIBLE_ROWS + 0.2, WIDTH, PLINTH - 0.2)}>
        {model.mouse.offered === well.seat ? (
          <MouseOffer text={t(state.rules.finesseDrill ? 'mouse.not-in-drill' : 'mouse.offer')} />
        ) : (
          name && <Name>{name}</Name>
        )}
      </div>
      <div class="tetris-column tetris-left" style={box(-WALL - TRAY_GAP - width, 0, width, VISIBLE_ROWS)}>
        {left}
      </div>
      <div class="tetris-column" style={box(WIDTH + WALL + TRAY_GAP, underTray, width, VISIBLE_ROWS - underTray)}>
        {right}
      </div>
    </>
  );
}

export function Hud({ view, model, controls }: Omit<WellProps, 'well'> & { controls: TetrisControls | undefined }) {
  const { state } = view;
  const { layout } = model;
  const scene = sceneOf(state);
  const isTraining = state.mode === 'practice' || state.mode === 'drills';
  return (
    <>
      <GameLayout
        view={view}
        aspect={aspectOf(state)}
        class={`tetris tetris-${state.mode === 'original' || state.mode === 'versus' ? state.mode : 'solo'}`}
        left={isTraining && <Coach view={view} hint={model.hint} guide={model.guide} />}
        right={isTraining && <TrainingButtons view={view} controls={controls} />}
      >
        {layout &&
          state.wells.map((well) => (
            <AroundWell key={well.seat} view={view} model={model} well={well} layout={layout} />
          ))}
      </GameLayout>
      {scene !== undefined && <Scenery view={view} model={model} scene={scene} />}
    </>
  );
}
