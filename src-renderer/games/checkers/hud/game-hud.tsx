import { useMemo } from 'preact/hooks';
import { otherSide } from '#core/games/checkers/board.ts';
import { nearestLimit } from '#core/games/checkers/draws.ts';
import { mustCapture } from '#core/games/checkers/move-entry.ts';
import { computerMoves } from '#core/games/checkers/state.ts';
import { continuation, treeOfLine } from '#core/games/checkers/tree/tree.ts';
import { GameLayout, HudButton, Panel } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import type { GameControls } from '../input/game-controls.ts';
import { useSteering } from '../input/use-steering.ts';
import { questionOf } from '../model/question.ts';
import { type Notice, sideKey } from '../model/words.ts';
import { t } from '../text.ts';
import { Commands, type HudProps } from './commands.tsx';
import { MoveTree } from './move-tree.tsx';
import { Seat } from './seat.tsx';

const DRAW_WARNING_PLIES = 20;

function statusOf({
  view: { state, names, localSeats },
  model: { notice, browsing, board },
  controls,
}: HudProps): Notice {
  if (notice) return notice;
  if (state.outcome) return { text: t('status.over') };
  if (browsing !== undefined) return { text: t('status.browsing') };
  if (state.offer !== null) return { text: t('draw.offered', { name: names[state.offer] ?? '' }) };
  if (controls && computerMoves(state))
    return { text: t('status.thinking', { name: names[state.position.turn] ?? '' }) };
  if (board.entry && mustCapture(board.entry)) {
    return { text: t(board.entry.path.length > 1 ? 'status.go-on' : 'status.must-capture') };
  }
  const alone = board.entry && localSeats.length === 1;
  return { text: t(`status.${alone ? 'yours' : sideKey(state.position.turn)}`) };
}

function Status(props: HudProps) {
  const { view, model, controls } = props;
  const question = questionOf(view, model);
  if (question) {
    return (
      <Panel active class="checkers-status">
        <p>{question}</p>
        {(['select', 'cancel'] as const).map((action) => (
          <HudButton key={action} onClick={() => controls?.press(action)}>
            {t(action === 'select' ? 'ask.yes' : 'ask.no')}
            <ActionKey view={view} action={action} />
          </HudButton>
        ))}
      </Panel>
    );
  }
  const { text, tone } = statusOf(props);
  const { pliesLeft } = nearestLimit(model.board.rules, view.state.draws);
  return (
    <Panel class={`checkers-status ${tone ?? ''}`}>
      <p>{text}</p>
      {!view.state.outcome && pliesLeft <= DRAW_WARNING_PLIES && (
        <small>{t('status.draw-in', { count: Math.ceil(pliesLeft / 2) })}</small>
      )}
    </Panel>
  );
}

export function GameHud(props: HudProps<GameControls>) {
  const { view, model, controls } = props;
  const { state } = view;
  useSteering(view, model.board);
  const near = model.board.home;
  const ply = model.browsing ?? state.moves.length;
  const tree = useMemo(() => treeOfLine(state), [state.moves, state.moves.length]);
  const current = continuation(tree.root)[ply - 1] ?? tree.root;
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
        <MoveTree tree={tree} current={current} onPick={controls && ((picked) => controls.browse(picked.length))} />
        {controls && (
          <div class="checkers-steps">
            <HudButton disabled={ply === 0} onClick={() => controls.browse(ply - 1)}>
              <Icon name="previous" />
              <span class="unseen">{t('action.stepBack')}</span>
            </HudButton>
            <HudButton disabled={ply === state.moves.length} onClick={() => controls.browse(ply + 1)}>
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
