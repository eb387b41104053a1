import { BLACK, WHITE } from '#core/games/checkers/board.ts';
import type { Listing } from '#core/library-api.ts';
import { Name } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { shownName, wordProblem } from '../model/words.ts';
import { t } from '../text.ts';

export const RESULT_KEYS = { 0: 'library.white-won', 1: 'library.black-won', draw: 'library.draw' } as const;

/** Books of problems name their sides by colour, and tell the problems apart by the event. */
const NO_NAME = /^(white|black|red|белые|ч[её]рные|білі|чорні|)$/i;

function Player({ game, side }: { game: Listing; side: typeof WHITE | typeof BLACK }) {
  const colour = side === WHITE ? 'white' : 'black';
  return (
    <span class={`library-player ${colour} ${game.result === side ? 'winner' : ''}`}>
      <i role="img" aria-label={t(colour)} />
      <Name>{shownName(game[colour]) || '?'}</Name>
    </span>
  );
}

interface RowProps {
  game: Listing;
  focused: boolean;
  onOpen(): void;
  onMore(): void;
}

/** It says in words who won, since 1-0 is a win for White in one kind of draughts and for Black in another. */
export function GameRow({ game, focused, onOpen, onMore }: RowProps) {
  const named = !NO_NAME.test(game.white) || !NO_NAME.test(game.black);
  const facts = [named && game.event, game.date, t.find(`mode.${game.rules}`)].filter(Boolean).join(' · ');
  return (
    <div class="library-game">
      <button type="button" data-autofocus={focused || undefined} onClick={onOpen}>
        <span class="library-players">
          {named ? (
            <>
              <Player game={game} side={WHITE} />
              <Player game={game} side={BLACK} />
            </>
          ) : (
            <Name>{game.event || t('library.untitled')}</Name>
          )}
        </span>
        <span class="library-result">
          {game.solved && <Icon name="check" />}
          {game.result !== null && t(RESULT_KEYS[game.result])}
        </span>
        <small class={game.problem ? 'bad' : ''}>
          <Name>{game.problem ? wordProblem(game.problem) : facts}</Name>
        </small>
        <small>{game.plies > 0 && t('library.moves', { count: Math.ceil(game.plies / 2) })}</small>
      </button>
      <button type="button" aria-label={t('library.more')} title={t('library.more')} onClick={onMore}>
        <Icon name="more" />
      </button>
    </div>
  );
}
