import { signal } from '@preact/signals';
import { judgeMove, questionAt } from '#core/games/checkers/bot/review.ts';
import { type Contest, newContest, playMove } from '#core/games/checkers/contest.ts';
import type { Move } from '#core/games/checkers/moves.ts';
import { type Exercise, isSolved, rightMoves, startExercise, tryMove } from '#core/games/checkers/puzzles/exercise.ts';
import { judgePlay, type SetPosition } from '#core/games/checkers/puzzles/set-position.ts';
import { type Engine, REVIEW_NODES } from '../bot/engine-client.ts';
import type { ToolBoard } from '../hud/use-board.ts';
import { movePicker } from '../input/move-picker.ts';
import { expectMove, showMove, showPosition } from '../model/board.ts';
import type { Notice } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';

/** Long enough to see a wrong move before it is taken back. */
const WRONG_MOVE_MS = 1200;

/** One position of a collection on a tool's board: against its written solution, or else against the engine. */
export class Solving {
  readonly notice = signal<Notice | undefined>(undefined);
  readonly solved = signal(false);
  /** Whether the last move tried was accepted. */
  readonly goesWell = signal(false);
  private readonly task: SetPosition;
  private readonly board: ToolBoard;
  private readonly engine: Engine;
  private readonly exercise: Exercise | undefined;
  private contest: Contest;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(task: SetPosition, board: ToolBoard, engine: Engine) {
    const { rules, root } = task.solution;
    this.task = task;
    this.board = board;
    this.engine = engine;
    this.exercise = root.children.length > 0 ? startExercise(task.solution) : undefined;
    this.contest = newContest(rules, root.position);
  }

  /** Returns the way to stop. */
  begin(): () => void {
    const { board } = this;
    board.input.target = movePicker(board, board.model, {
      moved: (move) => this.answer(move),
      tell: (said) => this.say(said),
    });
    this.showTurn();
    return () => {
      clearTimeout(this.timer);
      this.engine.cancel();
      expectMove(board.model, false);
      board.input.target = undefined;
    };
  }

  async hint(): Promise<void> {
    const { board, exercise } = this;
    if (!board.model.entry) return;
    const move = exercise ? rightMoves(exercise)[0]?.move : (await this.think(this.contest))?.line[0];
    if (move) board.model.arrows = [{ path: move.path, tone: 'good' }];
    board.redraw();
  }

  private answer(move: Move): void {
    const { board, exercise } = this;
    expectMove(board.model, false);
    showMove(board.model, move);
    board.redraw();
    if (!exercise) {
      void this.playOut(move);
      return;
    }
    const answer = tryMove(exercise, move);
    if (answer.right) this.accept(move, answer.played[1]?.move, isSolved(exercise));
    else this.refuse(t('set.not-written'));
  }

  private async playOut(move: Move): Promise<void> {
    const seeksWin = this.task.goal === 'win';
    const before = seeksWin ? await this.think(this.contest) : undefined;
    if (seeksWin && !before) return;
    const tried = structuredClone(this.contest);
    playMove(tried, move);
    const verdict = tried.outcome ? undefined : await this.think(tried);
    if (!tried.outcome && !verdict) return;
    const reply = verdict?.line[0];
    if (reply) playMove(tried, reply);
    const standing = judgePlay(this.task, tried, verdict?.result);
    // Beyond the tables a draw cannot be proved, and the move that lost the win would be blamed on a later one.
    const slipped = before?.result === 'win' && verdict && judgeMove(move, before, verdict) === 'blunder';
    if (standing === 'failed' || slipped) this.refuse(t(`set.${this.task.goal}-lost`));
    else this.accept(move, reply, standing === 'solved');
  }

  private think(contest: Contest) {
    return this.engine.ask({ question: questionAt(contest, contest.moves.length), nodes: REVIEW_NODES });
  }

  private accept(move: Move, reply: Move | undefined, solved: boolean): void {
    const { model } = this.board;
    for (const each of reply ? [move, reply] : [move]) playMove(this.contest, each);
    if (reply) showMove(model, reply);
    if (solved) model.finale = { kind: 'crown', squares: [] };
    expectMove(model, !solved);
    this.solved.value = solved;
    this.goesWell.value = true;
    this.board.redraw();
  }

  private refuse(text: string): void {
    this.board.sound.play(SOUNDS.refuse);
    this.goesWell.value = false;
    this.say({ text, tone: 'bad' });
    this.timer = setTimeout(() => this.showTurn(), WRONG_MOVE_MS);
  }

  private showTurn(): void {
    const { board, contest } = this;
    showPosition(board.model, contest.position, contest.moves.at(-1));
    expectMove(board.model, true);
    board.redraw();
  }

  private say(notice: Notice | undefined): void {
    this.notice.value = notice;
    if (notice) this.board.announce(notice.text);
  }
}
