import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import type { Side } from '#core/games/checkers/board.ts';
import { advantage, type Line } from '#core/games/checkers/bot/review.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import { type Options, ownSide, withPersonOn } from '#core/games/checkers/options.ts';
import { headerTags, resultText, writePdn } from '#core/games/checkers/pdn/write.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import type { State } from '#core/games/checkers/state.ts';
import { Runner } from '#core/run/runner.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { Button } from '#widgets/controls.tsx';
import { GameLayout, Panel } from '#widgets/hud.tsx';
import { BoardKeys, BoardPage, choosingHint } from '../hud/board-page.tsx';
import { MoveList } from '../hud/move-list.tsx';
import { useBoard } from '../hud/use-board.ts';
import type { Arrow } from '../model/board.ts';
import { face } from '../model/orbit.ts';
import { t } from '../text.ts';
import { useAnalysis } from './analysis.ts';
import { Actions, stage } from './board.tsx';
import { Findings } from './findings.tsx';
import { Graph, Sign } from './graph.tsx';
import { playOn } from './play-on.tsx';
import { Puzzle } from './puzzle.tsx';
import { StepButtons, steppingHint, useStepping } from './stepping.tsx';

const LINE_PLIES = 6;
const LINE_MOVE_MS = 1000;

interface ReviewProps extends Pick<ToolProps, 'loaded' | 'playFrom' | 'back'> {
  line: Line;
  /** White's and Black's. */
  names: readonly string[];
  /** The side that the viewer sits behind. */
  side: Side;
  /** Who would play on. */
  players: Options;
  exportGame(): void;
}

export function Review({ loaded, line, names, side, players, exportGame, playFrom, back }: ReviewProps) {
  const board = useBoard(loaded, line.rules);
  const stepping = useStepping(board, line);
  const { ply, goTo } = stepping;
  const analysis = useAnalysis(line);
  const { verdicts, severities, faults, done, running, setRunning } = analysis;
  const [puzzle, setPuzzle] = useState<{ index: number; solved: boolean }>();
  /** The mistakes whose better move the player has found or asked for. Until then it is the answer to a puzzle. */
  const [answered, setAnswered] = useState<readonly number[]>([]);
  /** Whether the better line is being played out. */
  const [showing, setShowing] = useState(false);

  const badges = useMemo(() => severities.map((severity) => severity && <Sign severity={severity} />), [severities]);
  const severity = severities[ply - 1];
  const better = severity && answered.includes(ply - 1) ? at(verdicts, ply - 1).line.slice(0, LINE_PLIES) : [];
  // The best move before a mistake is that answer too, and so may be the one before a move not yet judged.
  const secret = severities[ply] ? !answered.includes(ply) : ply >= severities.length && !done;
  const best = secret ? undefined : verdicts[ply]?.line[0];

  const visit = (wanted: number) => {
    setPuzzle(undefined);
    setShowing(false);
    goTo(wanted);
  };
  useLayoutEffect(() => face(board.model.orbit, puzzle ? positionAt(line, puzzle.index).turn : side), [puzzle?.index]);
  useLayoutEffect(() => setShowing(false), [ply, puzzle]);
  useLayoutEffect(() => {
    if (puzzle) return;
    const arrows: Arrow[] = better.slice(0, 1).map((move) => ({ path: move.path, tone: 'good' }));
    if (severity) arrows.unshift({ path: at(line.moves, ply - 1).path, tone: 'bad' });
    if (best) arrows.unshift({ path: best.path, tone: 'reply', alpha: 0.5 });
    board.model.arrows = showing ? [] : arrows;
    board.redraw();
  }, [ply, severity, better[0], best, puzzle, showing]);
  useLayoutEffect(() => {
    if (!showing || puzzle) return;
    const alternative = { start: positionAt(line, ply - 1), moves: better };
    stage(board, { position: alternative.start, last: undefined });
    const steps = better.map(
      (move, index) => () => stage(board, { position: move.after, last: move }, positionAt(alternative, index)),
    );
    const timers = steps.map((step, index) => setTimeout(step, (index + 0.4) * LINE_MOVE_MS));
    timers.push(setTimeout(() => visit(ply), (steps.length + 1.4) * LINE_MOVE_MS));
    return () => timers.forEach(clearTimeout);
  }, [showing, ply, puzzle]);

  const pose = (index: number) => setPuzzle({ index, solved: false });
  const solve = (index: number) => {
    setPuzzle({ index, solved: true });
    setAnswered([...answered, index]);
  };
  const showLine = () => {
    setAnswered([...answered, ply - 1]);
    setShowing(true);
  };
  const nextFault = faults.find((index) => index + 1 > ply) ?? faults[0];
  const nextPuzzle = puzzle && faults.find((index) => index > puzzle.index);

  const left = puzzle ? (
    <Puzzle
      key={puzzle.index}
      board={board}
      line={line}
      index={puzzle.index}
      verdict={at(verdicts, puzzle.index)}
      onSolved={() => solve(puzzle.index)}
      playOn={(from) => playOn(from, withPersonOn(positionAt(line, puzzle.index).turn, players), playFrom)}
      next={nextPuzzle === undefined ? undefined : () => pose(nextPuzzle)}
      close={() => visit(puzzle.index + 1)}
    />
  ) : (
    <>
      <Findings line={line} names={names} analysis={analysis} ply={ply} better={better} best={best} />
      <Actions>
        {!done && (
          <Button icon={running ? 'close' : 'again'} onClick={() => setRunning(!running)}>
            {t(running ? 'review.stop' : 'review.go-on')}
          </Button>
        )}
        {severity && (
          <>
            <Button kind="primary" icon="bulb" onClick={() => pose(ply - 1)}>
              {t('review.try-again')}
            </Button>
            <Button icon="eye" onClick={showLine}>
              {t('review.show-line')}
            </Button>
          </>
        )}
        <Button
          key="next"
          icon="warning"
          autofocus
          disabled={done && nextFault === undefined}
          onClick={() => nextFault !== undefined && visit(nextFault + 1)}
        >
          {t('review.next')}
        </Button>
        <Button
          key="play"
          icon="play"
          onClick={() => playOn({ ...line, moves: line.moves.slice(0, ply) }, players, playFrom)}
        >
          {t('play-on')}
        </Button>
        <Button key="export" icon="export" onClick={exportGame}>
          {t('export')}
        </Button>
      </Actions>
    </>
  );

  const shown = { ...stepping, ply: puzzle?.index ?? ply, goTo: visit };
  const solving = puzzle !== undefined && !puzzle.solved;
  return (
    <BoardPage
      title={t('tool.review')}
      board={board}
      hints={solving ? [choosingHint('action.select')] : puzzle ? [] : [steppingHint()]}
      onBack={puzzle ? () => visit(puzzle.index + 1) : back}
      onKey={puzzle ? undefined : stepping.onKey}
    >
      <GameLayout
        view={board}
        class="checkers"
        left={left}
        right={
          <Panel title={t(`mode.${line.rules}`)} class="grow">
            <MoveList line={line} ply={shown.ply} onPick={visit} badges={badges} />
            <StepButtons stepping={shown} />
          </Panel>
        }
        bottom={
          <Graph
            label={t('review.graph')}
            advantages={analysis.scores.map(advantage)}
            severities={severities}
            stepping={shown}
          />
        }
      >
        {solving && <BoardKeys key={puzzle.index} board={board} />}
      </GameLayout>
    </BoardPage>
  );
}

/** The review of a run that was played here. */
export function RunReview({ run, ...tool }: ToolProps) {
  const state = useMemo(() => run && (new Runner(tool.loaded.entry.game, run.recording).state as State), [run]);
  if (!run || !state) return null;
  const rules = RULE_SETS[state.rules];
  const exportGame = () => {
    const tags = headerTags(run.names, run.day);
    void tool.desktop.offerText(
      run.day ? `checkers-${run.day}.pdn` : 'checkers.pdn',
      writePdn({ ...state, rules, tags, result: resultText(state) }),
    );
  };
  const { options } = state;
  return (
    <Review
      {...tool}
      line={state}
      names={run.names}
      side={ownSide(rules, options)}
      players={options}
      exportGame={exportGame}
    />
  );
}
