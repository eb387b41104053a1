import type { ComponentChildren, CSSProperties } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { pathText } from '#core/games/checkers/input.ts';
import { isSetUp, moveText } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import {
  type Branch,
  countAfter,
  type GameTree,
  MARKS,
  type Mark,
  type MoveCount,
  moveNumber,
  type Path,
  type TreeNode,
} from '#core/games/checkers/tree/tree.ts';
import { numberText } from '../model/words.ts';
import { t } from '../text.ts';

/** The rest is read beside the board. */
const COMMENT_LENGTH = 160;

/** A move with the way to it, which is shared with the moves before and turned into a path only when it is picked. */
interface Trail extends MoveCount {
  branch: Branch;
  before: Trail | undefined;
}

export function markClass(mark: Mark | undefined): string {
  return mark ? `checkers-mark-${MARKS.indexOf(mark) + 1}` : '';
}

export function Sign({ mark, style }: { mark: Mark | undefined; style?: CSSProperties }) {
  return mark ? (
    <b class={`checkers-sign ${markClass(mark)}`} style={style}>
      {mark}
    </b>
  ) : null;
}

function pathTo(last: Trail): Path {
  const path: string[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.before) path.push(pathText(trail.branch.move));
  return path.reverse();
}

function repliesTo(node: TreeNode, before?: Trail): Trail[] {
  const count = before ? countAfter(before, before.branch) : { start: node.position, ply: 0 };
  return node.children.map((branch) => ({ branch, ...count, before }));
}

/** The main line in two columns. Comments and variations break in under the move that they belong to. */
function cellsOf({ root, ...tree }: GameTree, current: TreeNode, pick: (path: Path) => void): ComponentChildren[] {
  const rules = RULE_SETS[tree.rules];
  const opensRow = ({ branch }: Trail) => branch.position.turn !== rules.first;
  const words = ({ comment }: TreeNode) =>
    comment && <bdi>{comment.length > COMMENT_LENGTH ? `${comment.slice(0, COMMENT_LENGTH)}…` : comment}</bdi>;
  const setsUp = ({ branch }: Trail) => isSetUp(branch.move);
  const button = (trail: Trail, number?: string) => (
    <button
      type="button"
      class={setsUp(trail) ? 'set-up' : undefined}
      tabIndex={-1}
      aria-current={trail.branch === current}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => pick(pathTo(trail))}
    >
      {number && <small>{number}</small>}
      <span>
        {(setsUp(trail) ? t('study.new-position') : moveText(rules, trail.branch.move))
          .split(/(?<=[:x])/)
          .flatMap((jump, place) => [jump, <wbr key={place} />])}
      </span>
      <Sign mark={trail.branch.mark} />
    </button>
  );

  function variation(first: Trail): ComponentChildren[] {
    const parts: ComponentChildren[] = [];
    let others: Trail[] = [];
    for (let trail: Trail | undefined = first, afterBreak = true; trail; ) {
      const numbered = !setsUp(trail) && (afterBreak || opensRow(trail) || trail.ply === 0);
      const number = numbered ? numberText(rules, trail.start, trail.ply) : undefined;
      parts.push(button(trail, number), words(trail.branch), ...others.map(aside));
      afterBreak = trail.branch.comment !== '' || others.length > 0;
      [trail, ...others] = repliesTo(trail.branch, trail);
    }
    return parts;
  }
  const aside = (first: Trail) => <div class="checkers-variation">{variation(first)}</div>;

  const cells: ComponentChildren[] = [root.comment && <p>{words(root)}</p>];
  let [trail, ...others] = repliesTo(root);
  for (let afterBreak = true; trail; [trail, ...others] = repliesTo(trail.branch, trail)) {
    if (!setsUp(trail) && (afterBreak || opensRow(trail))) {
      cells.push(
        <small>{moveNumber(rules, trail.start, trail.ply)}</small>,
        !opensRow(trail) && <span class="dim">…</span>,
      );
    }
    cells.push(button(trail), trail.branch.comment && <p>{words(trail.branch)}</p>, ...others.map(aside));
    afterBreak = trail.branch.comment !== '' || others.length > 0 || setsUp(trail);
  }
  return cells;
}

interface MoveTreeProps {
  tree: GameTree;
  /** The node that is on the board. */
  current: TreeNode;
  onPick: ((path: Path) => void) | undefined;
  /** Shown until there is a move. */
  children?: ComponentChildren;
}

/** For the eye and the mouse; keys step through it from wherever the focus is. */
export function MoveTree({ tree, current, onPick, children }: MoveTreeProps) {
  const list = useRef<HTMLDivElement>(null);
  const pick = useRef(onPick);
  pick.current = onPick;
  // An observer reports at once and after layout, so the frame that takes a move does not lay the page out twice.
  useEffect(() => {
    const box = list.current;
    if (!box) return;
    const observer = new ResizeObserver(() => {
      const shown = box.querySelector<HTMLElement>('[aria-current="true"]');
      box.scrollTo({ top: shown ? shown.offsetTop - box.clientHeight / 2 : 0 });
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [current.position]);

  // A game's HUD is rendered after every frame, and a long game has hundreds of moves.
  const cells = useMemo(() => cellsOf(tree, current, (path) => pick.current?.(path)), [tree, current]);
  return (
    <div ref={list} class="checkers-moves">
      {tree.root.children.length > 0 ? (
        cells
      ) : (
        <p class="dim">
          {t('moves.none')} {children}
        </p>
      )}
    </div>
  );
}
