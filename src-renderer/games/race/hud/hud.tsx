import { CARS } from '#core/games/race/cars.ts';
import { checkpointTicks, SPLITS } from '#core/games/race/driving.ts';
import type { Ghost } from '#core/games/race/ghost.ts';
import { damageShare, type RaceState, range, topSpeed } from '#core/games/race/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { formatGap, formatTime } from '#i18n/format.ts';
import { GameLayout, Meter, Name, Panel, Stat } from '#widgets/hud.tsx';
import type { RaceModel, RaceView } from '../model/model.ts';
import { nextService } from '../model/road-map.ts';
import { isLowOnFuel, isLowOnTime, noticeFor } from '../model/warnings.ts';
import { t } from '../text.ts';
import { Dial } from './dial.tsx';
import { MedalTimes } from './medal-times.tsx';
import { ProgressStrip, ServiceBadge } from './progress-strip.tsx';
import { formatMetres, kmPerHour } from './units.ts';

interface Props {
  view: RaceView;
  model: Readonly<RaceModel>;
}

const SPEED_MARKS = [0, 40, 80, 120, 160, 200, 240, 280];
const FULL_SCALE = Math.max(...SPEED_MARKS);
const HEAVY_DAMAGE = 0.7;
const SPLIT_SHOWN_TICKS = 3 * TICKS_PER_SECOND;

/** Against the ghost, when both have passed that mark. */
function Gap({ state, ghost, index }: { state: RaceState; ghost: Ghost | undefined; index: number }) {
  const [own, rival] = [state.splits[index], ghost?.splits[index]];
  if (own === undefined || rival === undefined) return null;
  return <span class={own > rival ? 'bad' : 'good'}>{formatGap(own - rival)}</span>;
}

function Clock({ view }: Props) {
  const { state, mode, options } = view;
  const left = state.limitTicks - state.ticks;
  const tone = isLowOnTime(state) ? 'bad' : undefined;
  const used = formatTime(state.ticks, state.ending ? 2 : 1);
  return (
    <Panel>
      <div class="race-heading">
        <Name>{view.names[0]}</Name>
        <small>{options.track ? t(`variant.${options.track}`) : t(`setting.${state.stage.setting}`)}</small>
      </div>
      <Stat label={t(mode === 'endless' ? 'hud.time-left' : 'hud.time')} size="large" tone={tone}>
        {mode === 'endless' ? formatTime(left, 1) : used}
      </Stat>
      {mode === 'endless' ? (
        <Stat label={t('hud.distance')} tone="accent">
          {formatMetres(state.distance)}
        </Stat>
      ) : (
        <>
          <Meter label={t('hud.time-left')} share={left / state.limitTicks} tone={tone} />
          <Stat label={t('hud.allowed')} size="line">
            {formatTime(state.limitTicks)}
          </Stat>
        </>
      )}
      {options.track && <MedalTimes track={options.track} ticks={state.ticks} />}
    </Panel>
  );
}

function Splits({ view, model: { ghost } }: Props) {
  const { state, mode } = view;
  const first = Math.max(0, state.splits.length - SPLITS + (mode === 'endless' ? 1 : 0));
  return (
    <Panel title={t(mode === 'endless' ? 'hud.checkpoints' : 'hud.splits')}>
      <div class="race-splits">
        {Array.from({ length: SPLITS }, (_, row) => {
          const index = first + row;
          const own = state.splits[index];
          const shown = own ?? ghost?.splits[index];
          return (
            <div key={index} class={own === undefined ? 'dim' : undefined}>
              <small>{mode === 'endless' ? index + 1 : `${((index + 1) * 100) / SPLITS}%`}</small>
              <span>{shown === undefined ? '–' : formatTime(shown, 2)}</span>
              <Gap state={state} ghost={ghost} index={index} />
            </div>
          );
        })}
      </div>
      {view.ghost && (
        <div class="race-heading">
          <small>
            {t('hud.ghost')} <Name>{view.ghost.name}</Name>
          </small>
          {mode === 'endless' && <span>{formatMetres(view.ghost.score)}</span>}
          {ghost?.finished && <span>{formatTime(view.ghost.score, 2)}</span>}
        </div>
      )}
    </Panel>
  );
}

function Dashboard({ view: { state } }: Props) {
  const damage = damageShare(state);
  const speed = state.ending ? 0 : state.speed;
  return (
    <Panel class="race-dashboard">
      <Dial
        label={t('hud.speed')}
        reading={String(kmPerHour(speed))}
        share={(speed * 3.6) / FULL_SCALE}
        marks={SPEED_MARKS.map(String)}
        danger={[kmPerHour(topSpeed(state)) / FULL_SCALE, 1]}
      />
      <Dial
        label={t('hud.fuel')}
        reading={t('unit.litres', { value: Math.ceil(state.litres) })}
        share={state.litres / CARS[state.car].tankLitres}
        marks={['0', '½', '1']}
        danger={[0, 0.25]}
        alarm={isLowOnFuel(state)}
      />
      <Dial
        label={t('hud.damage')}
        reading={`${Math.ceil(damage * 100)}%`}
        share={damage}
        marks={['0', '½', '1']}
        danger={[HEAVY_DAMAGE, 1]}
        alarm={damage > HEAVY_DAMAGE}
      />
    </Panel>
  );
}

/** In round tens, which can be read at speed. */
function roughly(metres: number): string {
  return formatMetres(Math.round(metres / 10) * 10);
}

function Ahead({ view: { state }, model }: Props) {
  return (
    <Panel class="race-ahead">
      <Stat label={t('hud.range')} size="line" tone={isLowOnFuel(state) ? 'bad' : undefined}>
        {roughly(range(state))}
      </Stat>
      {(['can', 'bay'] as const).map((kind) => {
        const next = nextService(model.map, kind, state.distance);
        return (
          <div key={kind} class="row">
            <ServiceBadge kind={kind} />
            <Stat label={t(`hud.next-${kind}`)} size="line">
              {next ? roughly(next.at - state.distance) : '–'}
            </Stat>
          </div>
        );
      })}
    </Panel>
  );
}

/** Behind the car, where they are near the eye and hide nothing that is coming. */
function Notices(props: Props) {
  const { state, mode } = props.view;
  const index = state.splits.length - 1;
  const split = state.splits[index];
  const warning =
    noticeFor(state, props.model.map) ??
    (props.model.offersMouse ? { text: t('notice.mouse'), tone: 'tip' } : undefined);
  return (
    <div class="race-notices">
      {split !== undefined && state.ticks - split < SPLIT_SHOWN_TICKS && !state.ending && (
        <p key={index}>
          {mode === 'endless'
            ? t('notice.checkpoint', { seconds: checkpointTicks(state.stage.index) / TICKS_PER_SECOND })
            : formatTime(split, 2)}
          <Gap state={state} ghost={props.model.ghost} index={index} />
        </p>
      )}
      {warning && (
        <p key={warning.tone} class={warning.tone}>
          {warning.text}
        </p>
      )}
    </div>
  );
}

export function Hud(props: Props) {
  return (
    <GameLayout
      view={props.view}
      class="race"
      left={
        <>
          <Clock {...props} />
          <Splits {...props} />
        </>
      }
      right={
        <>
          <Dashboard {...props} />
          <Ahead {...props} />
        </>
      }
    >
      <ProgressStrip {...props} />
      <Notices {...props} />
    </GameLayout>
  );
}
