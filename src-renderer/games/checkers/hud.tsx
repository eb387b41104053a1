import { useLayoutEffect, useMemo } from 'preact/hooks';
import { count, otherSide, piecesOf, type Side } from '#core/games/checkers/board.ts';
import { nearestLimit } from '#core/games/checkers/draws.ts';
import { computerMoves, type State, ticksLeft } from '#core/games/checkers/game.ts';
import { levelOf, type Options, PERSON } from '#core/games/checkers/options.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { formatTime } from '#i18n/format.ts';
import { lastDevice } from '#input/router.ts';
import type { View } from '#runtime/game-module.ts';
import { Replay } from '#runtime/replay.ts';
import { GameLayout, HudButton, Name, Panel } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import { PANEL_COMMANDS } from './commands.ts';
import type { CheckersControls } from './controls.ts';
import { Hand } from './hand.ts';
import { MoveList } from './move-list.tsx';
import type { BoardScene } from './scene/scene.ts';
import { useSteering } from './steering.ts';
import { t } from './text.ts';
import { levelName, type Notice, sideKey } from './words.ts';

const LOW_TIME_TICKS = 20 * TICKS_PER_SECOND;
const DRAW_WARNING_PLIES = 20;

type CheckersView = View<State, Options>;

interface HudProps {
  view: CheckersView;
  scene: BoardScene;
  controls: CheckersControls | undefined;
}

export function Disc({ side, king }: { side: Side; king?: boolean }) {
  return <i class={`checkers-disc ${sideKey(side)} ${king ? 'king' : ''}`} />;
}

function Seat({ view, side }: { view: CheckersView; side: Side }) {
  const { state, options, tick } = view;
  const level = levelOf(options, side);
  const other = otherSide(side);
  const taken = count(piecesOf(state.start, other)) - count(piecesOf(state.position, other));
  const left = Math.ceil(ticksLeft(state, side, tick) / TICKS_PER_SECOND) * TICKS_PER_SECOND;
  const active = state.outcome ? state.outcome.winner === side : state.position.turn === side;
  return (
    <Panel active={active} class={`checkers-seat ${sideKey(side)}`}>
      <div class="row">
        <Disc side={side} />
        <div class="grow">
          <h3>
            <Name>{level === PERSON ? (view.names[side] ?? t(sideKey(side))) : t('computer')}</Name>
          </h3>
          <small>{level === PERSON ? t(sideKey(side)) : t('seat.level', { level, name: levelName(level) })}</small>
        </div>
      </div>
      {state.clockTicks && (
        <strong class={`checkers-clock ${left <= LOW_TIME_TICKS ? 'bad' : ''}`}>{formatTime(left)}</strong>
      )}
      <div class="checkers-taken" role="img" aria-label={t('taken', { count: taken })}>
        {Array.from({ length: taken }, (_, index) => (
          <Disc key={index} side={other} />
        ))}
      </div>
    </Panel>
  );
}

function statusOf({ view: { state }, scene, controls }: HudProps): Notice {
  if (controls?.notice) return controls.notice;
  if (state.outcome) return { text: t('status.over') };
  if (controls?.browsing !== undefined) return { text: t('status.browsing') };
  if (controls && computerMoves(state)) return { text: t('status.thinking') };
  if (scene.entry?.mustCapture()) {
    return { text: t(scene.entry.path.length > 1 ? 'status.go-on' : 'status.must-capture') };
  }
  return { text: t(`status.${sideKey(state.position.turn)}`) };
}

function Status(props: HudProps) {
  const { view, scene, controls } = props;
  if (controls?.asking) {
    return (
      <Panel active class="checkers-status">
        <p>{t(`ask.${controls.asking}`, controls.askedNames)}</p>
        {(['select', 'cancel'] as const).map((action) => (
          <HudButton key={action} onClick={() => controls.onAction(action, true)}>
            {t(action === 'select' ? 'ask.yes' : 'ask.no')}
            <ActionKey view={view} action={action} />
          </HudButton>
        ))}
      </Panel>
    );
  }
  const { text, tone } = statusOf(props);
  const { pliesLeft } = nearestLimit(scene.rules, view.state.draws);
  return (
    <Panel class={`checkers-status ${tone ?? ''}`}>
      <p>{text}</p>
      {!view.state.outcome && pliesLeft <= DRAW_WARNING_PLIES && (
        <small>{t('status.draw-in', { count: Math.ceil(pliesLeft / 2) })}</small>
      )}
    </Panel>
  );
}

/** Kept until something in it changes, since the HUD is rendered after every frame of a turning board. */
function Commands({ view, scene, controls }: HudProps & { controls: CheckersControls }) {
  const byPad = lastDevice.value === 'pad';
  const buttons = PANEL_COMMANDS.map((action, index) => ({
    action,
    label: t(action === 'overhead' && scene.camera.isOverhead ? 'action.angled' : `action.${action}`),
    disabled: !controls.offers(action),
    pressed: controls.panelFocus === index,
  }));
  return useMemo(
    () => (
      <Panel class="checkers-commands">
        {byPad && (
          <div class="row caption">
            <ActionKey view={view} action="panel" />
            {t('action.panel')}
          </div>
        )}
        {buttons.map(({ action, label, ...button }) => (
          <HudButton key={action} {...button} onClick={() => controls.onAction(action, true)}>
            {label}
            <ActionKey view={view} action={action} />
          </HudButton>
        ))}
      </Panel>
    ),
    [controls, byPad, JSON.stringify(buttons)],
  );
}

export function Hud(props: HudProps) {
  const { view, scene, controls } = props;
  const { state } = view;
  useLayoutEffect(() => {
    if (!(view instanceof Replay) || view.purpose !== 'replay') return;
    const hand = new Hand(view, scene);
    view.onPointer = (pointer) => hand.onPointer(pointer);
  }, [view]);
  useSteering(view, scene);
  const near = scene.homeSide;
  const ply = controls?.browsing ?? state.moves.length;
  const left = (
    <>
      <Seat view={view} side={otherSide(near)} />
      <Status {...props} />
      <Seat view={view} side={near} />
    </>
  );
  const right = (
    <>
      <Panel title={t(`mode.${state.rules}`)} class="grow">
        <MoveList line={state} ply={ply} onPick={controls && ((picked) => controls.browse(picked))}>
          {controls && t(lastDevice.value === 'pad' ? 'moves.turn-by-pad' : 'mouse')}
        </MoveList>
        {controls && (
          <div class="checkers-steps">
            <HudButton disabled={ply === 0} onClick={() => controls.browse(ply - 1)}>
              <Icon name="previous" />
              <span class="unseen">{t('action.stepBack')}</span>
              <ActionKey view={view} action="stepBack" />
            </HudButton>
            <HudButton disabled={ply === state.moves.length} onClick={() => controls.browse(ply + 1)}>
              <ActionKey view={view} action="stepOn" />
              <span class="unseen">{t('action.stepOn')}</span>
              <Icon name="next" />
            </HudButton>
          </div>
        )}
      </Panel>
      {controls && <Commands {...props} controls={controls} />}
    </>
  );
  return <GameLayout view={view} class="checkers" left={left} right={right} />;
}
