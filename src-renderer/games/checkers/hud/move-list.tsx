import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Line } from '#core/games/checkers/bot/review.ts';
import { moveText } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { moveNumber } from '#core/games/checkers/tree/tree.ts';
import { t } from '../text.ts';

interface MoveListProps {
  line: Line;
  /** How many moves of it are on the board. */
  ply: number;
  onPick: ((ply: number) => void) | undefined;
  /** Follows the move at each index. */
  badges?: readonly ComponentChildren[];
  /** The index of the first move of a variation. */
  forksAt?: number | undefined;
  /** Shown until there is a move. */
  children?: ComponentChildren;
}

/** For the eye and the mouse; keys step through it from wherever the focus is. */
export function MoveList({ line, ply, onPick, badges, forksAt, children }: MoveListProps) {
  const list = useRef<HTMLDivElement>(null);
  const pick = useRef(onPick);
  pick.current = onPick;
  const { moves } = line;
  // An observer reports at once and after layout, so the frame that takes a move does not lay the page out twice.
  useEffect(() => {
    const box = list.current;
    if (!box) return;
    const observer = new ResizeObserver(() => {
      const current = box.querySelector<HTMLElement>('[aria-current="true"]');
      box.scrollTo({ top: current ? current.offsetTop - box.clientHeight / 2 : 0 });
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [ply, moves.length]);

  // The HUD is rendered after every frame, and a long game has hundreds of moves.
  const cells = useMemo(() => {
    const rules = RULE_SETS[line.rules];
    return moves.flatMap((move, index) => {
      const opensRow = move.after.turn !== rules.first;
      const text = moveText(rules, move);
      return [
        (opensRow || index === 0) && <small key={`number ${index}`}>{moveNumber(rules, line.start, index)}</small>,
        !opensRow && index === 0 && <span key="gap" />,
        <button
          key={index}
          type="button"
          tabIndex={-1}
          class={forksAt !== undefined && index >= forksAt ? 'accent' : undefined}
          title={text}
          aria-current={index + 1 === ply}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => pick.current?.(index + 1)}
        >
          <span>{text.split(/(?<=[:x])/).flatMap((jump, place) => [jump, <wbr key={place} />])}</span>
          {badges?.[index]}
        </button>,
      ];
    });
  }, [moves, moves.length, ply, badges, forksAt]);

  return (
    <div ref={list} class="checkers-moves">
      {moves.length > 0 ? (
        cells
      ) : (
        <p class="dim">
          {t('moves.none')} {children}
        </p>
      )}
    </div>
  );
}
