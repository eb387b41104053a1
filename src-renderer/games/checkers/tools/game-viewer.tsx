import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import { BLACK, WHITE } from '#core/games/checkers/board.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import { type Options, withPersonOn } from '#core/games/checkers/options.ts';
import type { Annotated, ReadGame } from '#core/games/checkers/pdn/resolve.ts';
import type { Variation } from '#core/games/checkers/pdn/variations.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { Button } from '#widgets/controls.tsx';
import { GameLayout, Name, Panel } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { BoardPage } from '../hud/board-page.tsx';
import { Disc } from '../hud/disc.tsx';
import { MoveList } from '../hud/move-list.tsx';
import { useBoard } from '../hud/use-board.ts';
import { face } from '../model/orbit.ts';
import { sideKey } from '../model/words.ts';
import { t } from '../text.ts';
import { Actions } from './board.tsx';
import type { Listing } from './collection.ts';
import { Notes } from './notes.tsx';
import { playOn } from './play-on.tsx';
import { Review } from './review.tsx';
import { StepButtons, steppingHint, useStepping } from './stepping.tsx';

interface ViewerProps extends Pick<ToolProps, 'loaded' | 'playFrom' | 'back'> {
  listing: Listing;
  game: ReadGame;
  /** Who would play on. */
  players: Options;
  next: (() => void) | undefined;
  exportGame(): void;
}

/** A line that is being read, and the move at which it is taken up. */
interface Place {
  annotated: Annotated | Variation;
  ply: number;
}

function Reader(props: ViewerProps & { rules: RuleSet; review(): void }) {
  const { listing, game, rules, players, next } = props;
  /** The game, then each variation inside the one before. */
  const [places, setPlaces] = useState<readonly Place[]>([{ annotated: game, ply: 0 }]);
  const place = at(places, places.length - 1);
  const { annotated } = place;
  const forksAt = 'forksAt' in annotated ? annotated.forksAt : undefined;
  const line = useMemo(() => ({ ...annotated, rules: rules.id }), [annotated]);
  const board = useBoard(props.loaded, rules.id);
  const stepping = useStepping(board, line, place.ply);
  const { ply } = stepping;
  const note = line.notes[ply];
  const badges = useMemo(
    () =>
      line.notes
        .slice(1)
        .map(({ comment, variations }) =>
          variations.length > 0 ? <Icon name="plus" /> : comment && <Icon name="pencil" />,
        ),
    [line],
  );
  useLayoutEffect(() => {
    if (note?.comment) board.announce(note.comment);
  }, [note]);
  useLayoutEffect(() => face(board.model.orbit, line.start.turn), []);

  const enter = (variation: Variation) =>
    setPlaces([...places.slice(0, -1), { annotated, ply }, { annotated: variation, ply: variation.forksAt + 1 }]);
  const leave = () => setPlaces(places.slice(0, -1));
  const playHere = () => {
    const seated = withPersonOn(positionAt(line, ply).turn, players);
    return playOn({ ...line, moves: line.moves.slice(0, ply) }, seated, props.playFrom);
  };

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
      <Notes rules={rules} line={line} ply={ply} problem={game.problem} enter={enter} />
      <Actions>
        {forksAt !== undefined && (
          <Button icon="left" autofocus onClick={leave}>
            {t('library.leave')}
          </Button>
        )}
        <Button icon="play" autofocus onClick={playHere}>
          {t('play-on')}
        </Button>
        {forksAt === undefined && (
          <>
            <Button icon="search" onClick={props.review}>
              {t('tool.review')}
            </Button>
            <Button icon="export" onClick={props.exportGame}>
              {t('export')}
            </Button>
            <Button icon="next" disabled={!next} onClick={() => next?.()}>
              {t('library.next')}
            </Button>
          </>
        )}
      </Actions>
    </>
  );
  const right = (
    <Panel title={t(forksAt === undefined ? `mode.${rules.id}` : 'library.variation')} class="grow">
      <MoveList line={line} ply={ply} onPick={stepping.goTo} badges={badges} forksAt={forksAt} />
      <StepButtons stepping={stepping} />
    </Panel>
  );
  return (
    <BoardPage
      title={t('library.game', { number: listing.number })}
      board={board}
      hints={[steppingHint()]}
      onBack={forksAt === undefined ? props.back : leave}
      onKey={stepping.onKey}
    >
      <GameLayout view={board} class="checkers" left={left} right={right} />
    </BoardPage>
  );
}

/** One game of a collection, as far as it is legal. */
export function GameViewer(props: ViewerProps) {
  const { game, listing } = props;
  const { rules, start, moves } = game;
  const [reviewing, setReviewing] = useState(false);
  const line = useMemo(() => rules && { rules: rules.id, start, moves }, [game]);
  if (!rules || !line) return null;
  if (!reviewing) return <Reader {...props} rules={rules} review={() => setReviewing(true)} />;
  const names = [listing.white, listing.black];
  return <Review {...props} line={line} names={names} side={start.turn} back={() => setReviewing(false)} />;
}
