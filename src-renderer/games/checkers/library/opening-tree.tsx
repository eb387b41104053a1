import { useState } from 'preact/hooks';
import { type Position, startPosition, WHITE } from '#core/games/checkers/board.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import { pathText } from '#core/games/checkers/input.ts';
import { legalMoves, type Move, moveText } from '#core/games/checkers/moves.ts';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from '#core/games/checkers/rule-sets.ts';
import type { Continuation } from '#core/library-api.ts';
import { formatNumber } from '#i18n/format.ts';
import { Button, Spinner } from '#widgets/controls.tsx';
import { Panel } from '#widgets/hud.tsx';
import { t } from '../text.ts';
import { Diagram } from './diagram.tsx';

/** The position that the tree stands at, and the way there. */
export interface Explored {
  rules: RuleSetId;
  start: Position;
  moves: Move[];
}

export function exploreOpenings(rules: RuleSetId): Explored {
  return { rules, start: startPosition(RULE_SETS[rules].first), moves: [] };
}

interface OpeningTreeProps {
  explored: Explored;
  /** Whether it has left the usual start. */
  narrows: boolean;
  /** Undefined while they are being counted. */
  continuations: readonly Continuation[] | undefined;
  onExplore(explored: Explored): void;
  onPaste(): void;
}

function Score({ row, forWhite }: { row: Continuation; forWhite: boolean }) {
  const { white, draws, black } = row;
  const decided = white + draws + black;
  if (decided === 0) return <span />;
  const share = ((forWhite ? white : black) + draws / 2) / decided;
  return (
    <span class="library-score" title={t('library.score', { white, draws, black })}>
      <span>
        {[white, draws, black].map((count, index) => (
          <i key={index} style={{ flexGrow: count }} />
        ))}
      </span>
      {Math.round(100 * share)}%
    </span>
  );
}

export function OpeningTree({ explored, narrows, continuations, onExplore, onPaste }: OpeningTreeProps) {
  const [pointed, setPointed] = useState<string>();
  const { moves } = explored;
  const rules = RULE_SETS[explored.rules];
  const position = positionAt(explored, moves.length);
  const legal = new Map(legalMoves(rules, position).map((move) => [pathText(move), move]));
  return (
    <Panel class="library-openings">
      <Spinner
        label={t('rules')}
        value={explored.rules}
        options={RULE_SET_IDS.map((id) => ({ value: id, label: t(`mode.${id}`) }))}
        onChange={(id) => onExplore(narrows && moves.length === 0 ? { ...explored, rules: id } : exploreOpenings(id))}
      />
      <div class="library-board">
        <Diagram
          label={t('library.position')}
          position={position}
          flipped={rules.first !== WHITE}
          last={moves.at(-1)}
          next={legal.get(pointed ?? '')}
        />
        <div class="column">
          <Button
            kind="quiet"
            icon="first"
            title={t('library.start')}
            disabled={!narrows}
            onClick={() => onExplore(exploreOpenings(rules.id))}
          />
          <Button
            kind="quiet"
            icon="previous"
            title={t('library.take-back')}
            disabled={moves.length === 0}
            onClick={() => onExplore({ ...explored, moves: moves.slice(0, -1) })}
          />
          <Button kind="quiet" icon="save" title={t('library.paste')} onClick={onPaste} />
        </div>
      </div>
      {continuations?.length !== 0 && (
        <div class="library-move caption">
          <span>{t('library.move')}</span>
          <span>{t('library.games')}</span>
          <span>{t('library.score-of', { side: position.turn === WHITE ? 'white' : 'black' })}</span>
        </div>
      )}
      <div class="scrolls grow">
        {continuations?.map((row, index) => {
          const move = legal.get(row.path);
          return (
            // By place, so that the focus stays on the list as the moves change.
            <button
              key={index}
              type="button"
              class="library-move"
              onFocus={() => setPointed(row.path)}
              onBlur={() => setPointed(undefined)}
              onPointerEnter={() => setPointed(row.path)}
              onPointerLeave={() => setPointed(undefined)}
              onClick={() => move && onExplore({ ...explored, moves: [...moves, move] })}
            >
              <strong>{move && moveText(rules, move)}</strong>
              <span>{formatNumber(row.games)}</span>
              <Score row={row} forWhite={position.turn === WHITE} />
            </button>
          );
        })}
        {continuations?.length === 0 && <small>{t('library.no-moves')}</small>}
      </div>
    </Panel>
  );
}
