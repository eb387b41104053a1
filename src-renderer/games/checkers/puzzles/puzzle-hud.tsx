import { useLayoutEffect, useMemo } from 'preact/hooks';
import { currentAttempt, isClean } from '#core/games/checkers/drill.ts';
import type { PuzzleOptions } from '#core/games/checkers/puzzles/mode.ts';
import { type Puzzle, parsePuzzle } from '#core/games/checkers/puzzles/puzzle.ts';
import type { Drill } from '#core/games/checkers/state.ts';
import { Panel, Stat } from '#widgets/hud.tsx';
import type { HudProps } from '../hud/commands.tsx';
import { DrillHud } from '../hud/drill-hud.tsx';
import { looksSolved, shownNodes } from '../model/drill.ts';
import { sideKey } from '../model/words.ts';
import { t } from '../text.ts';
import { recordTry, standingIn } from './record.ts';
import { isReturning } from './standing.ts';

function Facts({
  puzzle,
  solved,
  ratingBefore,
}: {
  puzzle: Puzzle;
  solved: boolean;
  ratingBefore: number | undefined;
}) {
  const { rating } = standingIn(puzzle.rules);
  const gain = rating - (ratingBefore ?? rating);
  return (
    <Panel class="puzzle-facts">
      <div class="puzzle-standing">
        {ratingBefore !== undefined && (
          <Stat label={t('puzzles.rating')}>
            {rating}{' '}
            {gain !== 0 && <small class={gain > 0 ? 'good' : 'bad'}>{gain > 0 ? `+${gain}` : `−${-gain}`}</small>}
          </Stat>
        )}
        <Stat label={t('puzzles.grade')}>{puzzle.rating}</Stat>
      </div>
      {/* A theme gives the idea away. */}
      <ul>
        {solved ? (
          puzzle.themes.map((theme) => <li key={theme}>{t(`theme.${theme}`)}</li>)
        ) : (
          <li class="dim">{t('puzzles.themes-later')}</li>
        )}
      </ul>
    </Panel>
  );
}

export function PuzzleHud(props: HudProps & { drill: Drill }) {
  const { view, model, drill } = props;
  view.follow();
  const { rules = 'russian' } = view.options as PuzzleOptions;
  const { comment, position } = drill.exercise.tree.root;
  const playing = view.purpose === 'play';
  const [puzzle, before] = useMemo(() => [parsePuzzle(rules, comment), standingIn(rules)] as const, [comment]);
  const attempt = currentAttempt(drill);
  const clean = isClean(attempt);
  // The first slip or hint counts at once, so that leaving the round does not undo it.
  const decided = attempt.solved || !clean;
  useLayoutEffect(() => {
    if (playing && puzzle && decided) recordTry(puzzle, clean);
  }, [puzzle, decided]);

  const solved = looksSolved(drill, model.board);
  const goesWell = !model.miss && shownNodes(drill, model.board).length > 1;
  const returning = playing && puzzle && isReturning(before, puzzle);
  const task = goesWell ? 'puzzles.go-on' : returning ? 'puzzles.returning' : 'puzzles.task';
  return (
    <DrillHud
      {...props}
      caption={t(`mode.${rules}`)}
      title={t('puzzles.to-move', { side: sideKey(position.turn) })}
      sentence={t(solved ? (clean ? 'puzzles.clean' : 'puzzles.helped') : task)}
    >
      {puzzle && <Facts puzzle={puzzle} solved={solved} ratingBefore={playing ? before.rating : undefined} />}
    </DrillHud>
  );
}
