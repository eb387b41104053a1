import { useLayoutEffect, useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import { samePosition } from '#core/games/checkers/board.ts';
import { judgeMove, type Line, questionAt } from '#core/games/checkers/bot/review.ts';
import type { Verdict } from '#core/games/checkers/bot/search.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import type { Move } from '#core/games/checkers/moves.ts';
import { Button } from '#widgets/controls.tsx';
import { Panel } from '#widgets/hud.tsx';
import { REVIEW_NODES } from '../jobs.ts';
import { Mover } from '../mover.ts';
import { t } from '../text.ts';
import { lineText, type Notice, sideKey } from '../words.ts';
import { Actions, type Board, useEngine } from './board.tsx';

/** Long enough to see a wrong move, and its answer, before it is taken back. */
const WRONG_MOVE_MS = 1500;

interface PuzzleProps {
  board: Board;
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
  const { scene, hand, view } = board;
  const engine = useEngine();
  const position = positionAt(line, index);
  const played = at(line.moves, index);
  const [notice, setNotice] = useState<Notice>();
  const [solution, setSolution] = useState<Move>();
  const lineWith = (...moves: Move[]) => ({ ...line, moves: [...line.moves.slice(0, index), ...moves] });

  const say = (said: Notice | undefined) => {
    setNotice(said);
    if (said) view.announce(said.text);
  };
  const show = (move: Move) => {
    scene.stage({ position: move.after, last: move }, position);
    scene.entry = undefined;
    scene.arrows = [];
  };

  useLayoutEffect(() => {
    if (solution) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const setUp = () => {
      scene.stage({ position, last: line.moves[index - 1] });
      mover.expect(position);
    };
    const check = async (move: Move) => {
      show(move);
      say({ text: t('puzzle.checking') });
      const after = await engine.ask({ question: questionAt(lineWith(move), index + 1), nodes: REVIEW_NODES });
      if (!after) return;
      const repeated = samePosition(move.after, played.after);
      if (!repeated && !judgeMove(move, verdict, after)) {
        scene.sound('crown');
        say({ text: t('puzzle.right', { move: lineText(scene.rules, move) }), tone: 'good' });
        setSolution(move);
        return;
      }
      scene.sound('refuse');
      scene.arrows = after.line.slice(0, 1).map((reply) => ({ move: reply, tone: 'bad' }));
      view.redraw();
      say({ text: t(repeated ? 'puzzle.same' : 'puzzle.wrong'), tone: 'bad' });
      timer = setTimeout(setUp, WRONG_MOVE_MS);
    };
    const mover = new Mover(scene, {
      moved: (move) => void check(move),
      refused: (reason) => say(reason && { text: t(`refusal.${reason}`), tone: 'bad' }),
    });
    hand.target = mover;
    setUp();
    return () => {
      clearTimeout(timer);
      engine.cancel();
      mover.expect(undefined);
      hand.target = undefined;
    };
  }, [solution]);

  useLayoutEffect(() => {
    if (solution) onSolved();
  }, [solution]);

  const reveal = () => {
    const best = at(verdict.line, 0);
    show(best);
    say({ text: t('review.better', { move: lineText(scene.rules, best) }) });
    setSolution(best);
  };

  return (
    <>
      <Panel title={t('puzzle')} class={`checkers-status ${notice?.tone ?? ''}`}>
        <p>{notice?.text ?? t('puzzle.task', { side: sideKey(position.turn), move: lineText(scene.rules, played) })}</p>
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
