import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import { samePosition } from '#core/games/checkers/board.ts';
import type { Verdict } from '#core/games/checkers/bot/question.ts';
import { judgeMove, questionAt } from '#core/games/checkers/bot/review.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import type { Move } from '#core/games/checkers/moves.ts';
import { addMove } from '#core/games/checkers/tree/edits.ts';
import { lineOf, type Path } from '#core/games/checkers/tree/tree.ts';
import { Button } from '#widgets/controls.tsx';
import { GameLayout, Panel } from '#widgets/hud.tsx';
import { BoardKeys, BoardPage, choosingHint } from '../hud/board-page.tsx';
import { markClass } from '../hud/move-tree.tsx';
import '../hud/drill.css';
import { movePicker } from '../input/move-picker.ts';
import { expectMove, showMove, showPosition } from '../model/board.ts';
import { face } from '../model/orbit.ts';
import { lineText, type Notice, numberText, sideKey } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import type { StudyControls } from './controls.ts';
import { nextFault } from './review.ts';

/** Long enough to see a wrong move, and its answer, before it is taken back. */
const WRONG_MOVE_MS = 1500;

function Task({ controls, path }: { controls: StudyControls; path: Path }) {
  const { board, analysis } = controls;
  const { model } = board;
  const line = useMemo(() => lineOf(controls.study.peek().tree, path), []);
  const ply = line.moves.length - 1;
  const position = positionAt(line, ply);
  const played = at(line.moves, ply);
  const [notice, setNotice] = useState<Notice>();
  const [solved, setSolved] = useState(false);
  const work = useMemo<{ verdict?: Verdict; timer?: ReturnType<typeof setTimeout> }>(() => ({}), []);

  const pose = () => {
    clearTimeout(work.timer);
    showPosition(model, position, line.moves[ply - 1]);
    expectMove(model, true);
    board.redraw();
  };
  const show = (move: Move) => {
    showMove(model, move);
    expectMove(model, false);
    board.redraw();
  };
  const verdictBefore = async () => {
    work.verdict ??= await analysis.judge(questionAt(line, ply));
    return work.verdict;
  };
  const solve = (move: Move, text: string) => {
    controls.edit((tree) => addMove(tree, path.slice(0, -1), move).tree);
    setNotice({ text, tone: 'good' });
    setSolved(true);
  };
  const check = async (move: Move) => {
    show(move);
    setNotice({ text: t('retry.checking') });
    const before = await verdictBefore();
    const after = before && (await analysis.judge(questionAt({ ...line, moves: line.moves.with(ply, move) }, ply + 1)));
    if (!before || !after) return;
    const repeated = samePosition(move.after, played.after);
    if (!repeated && !judgeMove(move, before, after)) {
      board.sound.play(SOUNDS.crown);
      solve(move, t('retry.right', { move: lineText(model.rules, move) }));
      return;
    }
    board.sound.play(SOUNDS.refuse);
    model.arrows = after.line.slice(0, 1).map((reply) => ({ path: reply.path, tone: 'bad' }));
    board.redraw();
    setNotice({ text: t(repeated ? 'retry.same' : 'retry.wrong'), tone: 'bad' });
    work.timer = setTimeout(pose, WRONG_MOVE_MS);
  };
  const reveal = async () => {
    analysis.follow(undefined);
    pose();
    const best = (await verdictBefore())?.line[0];
    if (!best) return;
    show(best);
    solve(best, t('retry.best', { move: lineText(model.rules, best) }));
  };

  useLayoutEffect(() => {
    board.input.target = movePicker(board, model, { moved: (move) => void check(move), tell: setNotice });
    analysis.follow(undefined);
    face(model.orbit, position.turn);
    pose();
    return () => clearTimeout(work.timer);
  }, []);

  const leave = () => {
    face(model.orbit, model.home);
    controls.open('study');
  };
  const fault = nextFault(controls.study.value.tree, path.length);
  const next = fault && fault.length > path.length ? fault : undefined;
  const task = t('retry.task', { side: sideKey(position.turn), move: lineText(model.rules, played) });
  const card = (
    <Panel class={`checkers-task ${solved ? 'solved' : ''}`}>
      <h2>
        {numberText(model.rules, line.start, ply)} {lineText(model.rules, played)}{' '}
        <span class={markClass(controls.node.mark)}>{controls.node.mark}</span>
      </h2>
      <div class="checkers-words" role="status">
        <p>{solved ? notice?.text : task}</p>
        {!solved && notice && <p class={notice.tone ? 'remark' : 'dim'}>{notice.text}</p>}
      </div>
      <div class="checkers-actions">
        {!solved && (
          <Button icon="eye" onClick={reveal}>
            {t('retry.reveal')}
          </Button>
        )}
        {next && (
          <Button kind={solved ? 'primary' : undefined} icon="next" isDefault onClick={() => controls.goTo(next)}>
            {t('review.next')}
          </Button>
        )}
        <Button icon="left" isDefault={!next} onClick={leave}>
          {t('tool.return')}
        </Button>
      </div>
    </Panel>
  );
  return (
    <BoardPage title={t('review.try-again')} board={board} hints={[choosingHint('action.select')]} onBack={leave}>
      <GameLayout view={board} class="checkers checkers-drill" left={card}>
        {!solved && <BoardKeys board={board} />}
      </GameLayout>
    </BoardPage>
  );
}

/** Asks for a better move than the one on the board, with the tree and the engine out of sight. */
export function Retry({ controls }: { controls: StudyControls }) {
  const { path } = controls.study.value;
  return <Task key={path.join()} controls={controls} path={path} />;
}
