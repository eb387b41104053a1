import { useLayoutEffect, useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import { samePosition } from '#core/games/checkers/board.ts';
import type { Verdict } from '#core/games/checkers/bot/question.ts';
import { judgeMove, type Line, questionAt } from '#core/games/checkers/bot/review.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import type { Move } from '#core/games/checkers/moves.ts';
import { Button } from '#widgets/controls.tsx';
import { Panel } from '#widgets/hud.tsx';
import { REVIEW_NODES } from '../bot/engine-client.ts';
import type { ToolBoard } from '../hud/use-board.ts';
import { movePicker } from '../input/move-picker.ts';
import { expectMove } from '../model/board.ts';
import { lineText, type Notice, sideKey } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import { Actions, stage, useEngine } from './board.tsx';

/** Long enough to see a wrong move, and its answer, before it is taken back. */
const WRONG_MOVE_MS = 1500;

interface PuzzleProps {
  board: ToolBoard;
  line: Line;
  /** The index of the move that was a mistake, and the verdict on the position before it. */
  index: number;
  verdict: Verdict;
  onSolved(): void;
  playOn(line: Line): void;
  next: (() => void) | undefined;
  close(): void;
}

/** Asks for a better move than the one played. Any move that the review would not have marked solves it. */
export function Puzzle({ board, line, index, verdict, onSolved, playOn, next, close }: PuzzleProps) {
  const engine = useEngine();
  const position = positionAt(line, index);
  const played = at(line.moves, index);
  const [notice, setNotice] = useState<Notice>();
  const [solution, setSolution] = useState<Move>();
  const lineWith = (...moves: Move[]) => ({ ...line, moves: [...line.moves.slice(0, index), ...moves] });

  const say = (said: Notice | undefined) => {
    setNotice(said);
    if (said) board.announce(said.text);
  };
  const show = (move: Move) => {
    stage(board, { position: move.after, last: move }, position);
    board.model.entry = undefined;
    board.model.arrows = [];
  };

  useLayoutEffect(() => {
    if (solution) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const setUp = () => {
      stage(board, { position, last: line.moves[index - 1] });
      expectMove(board.model, true);
    };
    const check = async (move: Move) => {
      show(move);
      say({ text: t('puzzle.checking') });
      const after = await engine.ask({ question: questionAt(lineWith(move), index + 1), nodes: REVIEW_NODES });
      if (!after) return;
      const repeated = samePosition(move.after, played.after);
      if (!repeated && !judgeMove(move, verdict, after)) {
        board.sound.play(SOUNDS.crown);
        say({ text: t('puzzle.right', { move: lineText(board.model.rules, move) }), tone: 'good' });
        setSolution(move);
        return;
      }
      board.sound.play(SOUNDS.refuse);
      board.model.arrows = after.line.slice(0, 1).map((reply) => ({ path: reply.path, tone: 'bad' }));
      board.redraw();
      say({ text: t(repeated ? 'puzzle.same' : 'puzzle.wrong'), tone: 'bad' });
      timer = setTimeout(setUp, WRONG_MOVE_MS);
    };
    const mover = movePicker(board, board.model, {
      moved: (move) => void check(move),
      tell: say,
    });
    board.input.target = mover;
    setUp();
    return () => {
      clearTimeout(timer);
      engine.cancel();
      expectMove(board.model, false);
      board.input.target = undefined;
    };
  }, [solution]);

  useLayoutEffect(() => {
    if (solution) onSolved();
  }, [solution]);

  const reveal = () => {
    const best = at(verdict.line, 0);
    show(best);
    say({ text: t('review.better', { move: lineText(board.model.rules, best) }) });
    setSolution(best);
  };

  return (
    <>
      <Panel title={t('puzzle')} class={`checkers-status ${notice?.tone ?? ''}`}>
        <p>
          {notice?.text ??
            t('puzzle.task', { side: sideKey(position.turn), move: lineText(board.model.rules, played) })}
        </p>
      </Panel>
      <Actions>
        {!solution && (
          <Button icon="eye" onClick={reveal}>
            {t('puzzle.reveal')}
          </Button>
        )}
        {next && (
          <Button kind={solution && 'primary'} icon="next" isDefault onClick={next}>
            {t('puzzle.next')}
          </Button>
        )}
        <Button icon="play" onClick={() => playOn(solution ? lineWith(solution) : lineWith())}>
          {t('play-on')}
        </Button>
        <Button icon="left" isDefault={!next} onClick={close}>
          {t('puzzle.close')}
        </Button>
      </Actions>
    </>
  );
}
