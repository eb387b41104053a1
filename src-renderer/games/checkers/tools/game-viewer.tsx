import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { BLACK, WHITE } from '../../../../src-core/games/checkers/board.ts';
import type { Line } from '../../../../src-core/games/checkers/bot/review.ts';
import type { ReadGame } from '../../../../src-core/games/checkers/pdn/resolve.ts';
import type { ToolProps } from '../../../engine/game-module.ts';
import { Button } from '../../../ui/kit/controls.tsx';
import { GameLayout, Name, Panel } from '../../../ui/kit/hud.tsx';
import { Icon } from '../../../ui/kit/icon.tsx';
import { Page } from '../../../ui/kit/layer.tsx';
import { Disc } from '../hud.tsx';
import { MoveList } from '../move-list.tsx';
import { t } from '../text.ts';
import { sideKey, wordProblem } from '../words.ts';
import { Actions, useBoard } from './board.tsx';
import type { Listing } from './collection.ts';
import { playOn } from './play-on.tsx';
import { Review } from './review.tsx';
import { StepButtons, useStepping } from './stepping.tsx';

interface ViewerProps extends Pick<ToolProps, 'loaded' | 'playFrom' | 'back'> {
  listing: Listing;
  game: ReadGame;
  next: (() => void) | undefined;
  exportGame(): void;
}

function Reader({
  listing,
  game,
  line,
  next,
  exportGame,
  review,
  ...tool
}: ViewerProps & { line: Line; review(): void }) {
  const board = useBoard(tool.loaded, line.rules);
  const stepping = useStepping(board, line);
  const { ply } = stepping;
  const comment = game.comments[ply];
  const badges = useMemo(() => game.comments.slice(1).map((text) => text && <Icon name="pencil" />), [game]);
  useLayoutEffect(() => {
    if (comment) board.view.announce(comment);
  }, [ply]);
  useLayoutEffect(() => board.scene.camera.face(line.start.turn), []);

  const left = (
    <>
      <Panel class="checkers-players">
        {([WHITE, BLACK] as const).map((side) => (
          <div key={side} class="row">
            <Disc side={side} />
            <Name>{listing[sideKey(side)] || t(sideKey(side))}</Name>
          </div>
        ))}
        <small>{[listing.event, listing.date, listing.result].filter(Boolean).join(' · ').slice(0, 120)}</small>
      </Panel>
      <Panel class="grow checkers-comment">
        <div key={ply} class="scrolls" tabIndex={comment ? 0 : -1}>
          {game.problem && <p class="bad">{wordProblem(game.problem)}</p>}
          <p class={comment ? '' : 'dim'}>
            {comment || t(line.moves.length > 0 ? 'library.step' : `status.${sideKey(line.start.turn)}`)}
          </p>
        </div>
      </Panel>
      <Actions>
        <Button
          icon="play"
          autofocus
          onClick={() => playOn({ ...line, moves: line.moves.slice(0, ply) }, tool.playFrom)}
        >
          {t('play-on')}
        </Button>
        <Button icon="search" onClick={review}>
          {t('tool.review')}
        </Button>
        <Button icon="export" onClick={exportGame}>
          {t('export')}
        </Button>
        <Button icon="next" disabled={!next} onClick={() => next?.()}>
          {t('library.next')}
        </Button>
      </Actions>
    </>
  );
  const right = (
    <Panel title={t(`mode.${line.rules}`)} class="grow">
      <MoveList line={line} ply={ply} onPick={stepping.goTo} badges={badges} />
      <StepButtons stepping={stepping} />
    </Panel>
  );
  return (
    <Page
      title={t('library.game', { number: listing.number })}
      class="checkers-tool"
      onBack={tool.back}
      onKey={stepping.onKey}
    >
      <GameLayout view={board.view} class="checkers" left={left} right={right} />
    </Page>
  );
}

/** One game of a collection, as far as it is legal. */
export function GameViewer(props: ViewerProps) {
  const { rules, start, moves } = props.game;
  const [reviewing, setReviewing] = useState(false);
  const line = useMemo(() => rules && { rules: rules.id, start, moves }, [props.game]);
  if (!line) return null;
  if (reviewing) return <Review {...props} line={line} side={start.turn} back={() => setReviewing(false)} />;
  return <Reader {...props} line={line} review={() => setReviewing(true)} />;
}
