import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Side } from '../../../../src-core/games/checkers/board.ts';
import {
  advantage,
  judgeMove,
  type Line,
  questionAt,
  whiteScore,
} from '../../../../src-core/games/checkers/bot/review.ts';
import type { Verdict } from '../../../../src-core/games/checkers/bot/search.ts';
import { positionAt } from '../../../../src-core/games/checkers/contest.ts';
import type { State } from '../../../../src-core/games/checkers/game.ts';
import type { Move } from '../../../../src-core/games/checkers/moves.ts';
import { ownSide } from '../../../../src-core/games/checkers/options.ts';
import { headerTags, resultText, writePdn } from '../../../../src-core/games/checkers/pdn/write.ts';
import { RULE_SETS } from '../../../../src-core/games/checkers/rule-sets.ts';
import { at } from '../../../../src-core/result.ts';
import { Runner } from '../../../../src-core/run/runner.ts';
import type { ToolProps } from '../../../engine/game-module.ts';
import { Button } from '../../../ui/kit/controls.tsx';
import { offerText } from '../../../ui/kit/files.ts';
import { GameLayout, Meter, Panel } from '../../../ui/kit/hud.tsx';
import { Page } from '../../../ui/kit/layer.tsx';
import { REVIEW_NODES } from '../jobs.ts';
import { MoveList } from '../move-list.tsx';
import { t } from '../text.ts';
import { describeScore, lineText } from '../words.ts';
import { Actions, BoardKeys, useBoard, useEngine, viewKey } from './board.tsx';
import { Graph, SIGNS } from './graph.tsx';
import { playOn } from './play-on.tsx';
import { Puzzle } from './puzzle.tsx';
import { StepButtons, useStepping } from './stepping.tsx';

const LINE_PLIES = 6;
const LINE_MOVE_MS = 1000;

interface ReviewProps extends Pick<ToolProps, 'loaded' | 'playFrom' | 'back'> {
  line: Line;
  side: Side;
  exportGame(): void;
}

/** A verdict on each position in turn, for as long as it is running. */
function useAnalysis(line: Line) {
  const engine = useEngine();
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  const [running, setRunning] = useState(true);
  const done = verdicts.length > line.moves.length;
  useEffect(() => {
    if (done || !running) return;
    void engine
      .ask({ question: questionAt(line, verdicts.length), nodes: REVIEW_NODES })
      .then((verdict) => verdict && setVerdicts([...verdicts, verdict]));
    return () => engine.cancel();
  }, [verdicts, running]);
  return { verdicts, done, running, setRunning };
}

export function Review({ loaded, line, side, exportGame, playFrom, back }: ReviewProps) {
  const board = useBoard(loaded, line.rules);
  const { scene, view } = board;
  const stepping = useStepping(board, line);
  const { ply, goTo } = stepping;
  const { verdicts, done, running, setRunning } = useAnalysis(line);
  const [puzzle, setPuzzle] = useState<number>();
  /** Counts the times that the better line was asked for at this move. */
  const [showings, setShowings] = useState(0);
  const text = (...moves: Move[]) => lineText(RULE_SETS[line.rules], ...moves);

  const severities = useMemo(
    () => verdicts.slice(1).map((after, index) => judgeMove(at(line.moves, index), at(verdicts, index), after)),
    [verdicts],
  );
  const badges = useMemo(
    () => severities.map((severity) => severity && <b class={`checkers-sign ${severity}`}>{SIGNS[severity]}</b>),
    [severities],
  );
  const faults = severities.flatMap((severity, index) => (severity ? [index] : []));
  const severity = severities[ply - 1];
  const verdict = verdicts[ply];
  const better = severity ? at(verdicts, ply - 1).line.slice(0, LINE_PLIES) : [];
  const scoreAt = (index: number) => describeScore(whiteScore(positionAt(line, index), at(verdicts, index)));
  const played = line.moves[ply - 1];

  useLayoutEffect(() => scene.camera.face(side), []);
  useLayoutEffect(() => setShowings(0), [ply, puzzle]);
  useLayoutEffect(() => {
    if (puzzle !== undefined) return;
    const [advice] = severity ? better : (verdict?.line ?? []);
    const fault = severity && played ? [{ move: played, tone: 'bad' as const }] : [];
    const advised = advice
      ? [{ move: advice, tone: severity ? ('good' as const) : ('reply' as const), alpha: severity ? 0.92 : 0.5 }]
      : [];
    scene.arrows = showings > 0 ? [] : [...fault, ...advised];
    view.redraw();
  }, [ply, verdict, severity, puzzle, showings]);
  useLayoutEffect(() => {
    if (showings === 0) return;
    const alternative = { start: positionAt(line, ply - 1), moves: better };
    scene.stage({ position: alternative.start, last: undefined });
    const timers = better.map((move, index) =>
      setTimeout(
        () => scene.stage({ position: move.after, last: move }, positionAt(alternative, index)),
        (index + 0.4) * LINE_MOVE_MS,
      ),
    );
    return () => timers.forEach(clearTimeout);
  }, [showings, ply, puzzle]);

  const nextFault = faults.find((index) => index + 1 > ply) ?? faults[0];
  const closePuzzle = () => {
    goTo((puzzle ?? 0) + 1);
    setPuzzle(undefined);
  };
  const nextPuzzle = faults.find((index) => index > (puzzle ?? 0));

  const left =
    puzzle !== undefined ? (
      <Puzzle
        key={puzzle}
        board={board}
        line={line}
        index={puzzle}
        verdict={at(verdicts, puzzle)}
        playOn={(from) => playOn(from, playFrom)}
        next={nextPuzzle === undefined ? undefined : () => setPuzzle(nextPuzzle)}
        close={closePuzzle}
      />
    ) : (
      <>
        <Panel class="checkers-verdict grow">
          <div class="caption">{t('review.score')}</div>
          <h2>{verdict ? scoreAt(ply) : '…'}</h2>
          {severity && played && <p class={severity}>{t(`review.${severity}`, { move: text(played) })}</p>}
          {severity && <p>{t('review.change', { before: scoreAt(ply - 1), after: scoreAt(ply) })}</p>}
          {severity && <p>{t('review.better', { move: text(...better) })}</p>}
          {!severity && verdict?.line[0] && <p class="dim">{t('review.best', { move: text(verdict.line[0]) })}</p>}
          <div class="grow" />
          {!done && <Meter label={t('review.progress')} share={verdicts.length / (line.moves.length + 1)} />}
          <small>
            {done ? t('review.found', { count: faults.length }) : t(running ? 'review.progress' : 'review.stopped')}
          </small>
        </Panel>
        <Actions>
          {!done && (
            <Button icon={running ? 'close' : 'again'} onClick={() => setRunning(!running)}>
              {t(running ? 'review.stop' : 'review.go-on')}
            </Button>
          )}
          {severity && (
            <>
              <Button kind="primary" icon="bulb" onClick={() => setPuzzle(ply - 1)}>
                {t('review.try-again')}
              </Button>
              <Button icon="eye" onClick={() => setShowings(showings + 1)}>
                {t('review.show-line')}
              </Button>
            </>
          )}
          <Button
            key="next"
            icon="warning"
            autofocus
            disabled={done && nextFault === undefined}
            onClick={() => nextFault !== undefined && goTo(nextFault + 1)}
          >
            {t('review.next')}
          </Button>
          <Button key="play" icon="play" onClick={() => playOn({ ...line, moves: line.moves.slice(0, ply) }, playFrom)}>
            {t('play-on')}
          </Button>
          <Button key="export" icon="export" onClick={exportGame}>
            {t('export')}
          </Button>
        </Actions>
      </>
    );

  const leavePuzzleFor = (wanted: number) => {
    setPuzzle(undefined);
    setShowings(0);
    goTo(wanted);
  };
  const shown = { ...stepping, ply: puzzle ?? ply, goTo: leavePuzzleFor };
  return (
    <Page
      title={t('tool.review')}
      class="checkers-tool"
      onBack={puzzle === undefined ? back : closePuzzle}
      onKey={puzzle === undefined ? stepping.onKey : (event) => viewKey(board, event)}
    >
      <GameLayout
        view={view}
        class="checkers"
        left={left}
        right={
          <Panel title={t(`mode.${line.rules}`)} class="grow">
            <MoveList line={line} ply={shown.ply} onPick={leavePuzzleFor} badges={badges} />
            <StepButtons stepping={shown} />
          </Panel>
        }
        bottom={
          <Graph
            label={t('review.graph')}
            advantages={verdicts.map((each, index) => advantage(whiteScore(positionAt(line, index), each)))}
            severities={severities}
            stepping={shown}
          />
        }
      >
        {puzzle !== undefined && <BoardKeys key={puzzle} board={board} />}
      </GameLayout>
    </Page>
  );
}

/** The review of a run that was played here. */
export function RunReview({ run, ...tool }: ToolProps) {
  const state = useMemo(() => run && (new Runner(tool.loaded.entry.game, run.recording).state as State), [run]);
  if (!run || !state) return null;
  const rules = RULE_SETS[state.rules];
  const exportGame = () => {
    const tags = headerTags(run.names, '????-??-??');
    void offerText('checkers.pdn', writePdn({ ...state, rules, tags, result: resultText(state) }));
  };
  return <Review {...tool} line={state} side={ownSide(rules, state.options)} exportGame={exportGame} />;
}
