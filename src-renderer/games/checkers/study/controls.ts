import { signal } from '@preact/signals';
import type { Square } from '#core/games/checkers/board.ts';
import type { Move } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { addLine, setMark, toggleArrow } from '#core/games/checkers/tree/edits.ts';
import {
  type Arrow,
  continuation,
  type GameTree,
  type Mark,
  nodeAt,
  type Path,
  playedMove,
  type TreeNode,
} from '#core/games/checkers/tree/tree.ts';
import type { ToolBoard } from '../hud/use-board.ts';
import type { SquareTarget } from '../input/board-input.ts';
import { movePicker } from '../input/move-picker.ts';
import { newStudy } from '../library/stored-game.ts';
import { drawingsOf, expectMove, showMove, showPosition } from '../model/board.ts';
import type { Notice } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import { Analysis, engineLines, type LINE_COUNTS, questionOn } from './analysis.ts';
import { severityOf, withVerdict } from './review.ts';
import { edited, type Study } from './study.ts';

export type Screen = 'study' | 'set-up' | 'retry';

/** Of the arrows for the engine's moves, best first. */
const ADVICE_ALPHAS = [0.7, 0.3, 0.2];
const RIGHT_BUTTON = 2;

/** Turns what the player does into changes of a study, and keeps the board and the engine at its present move. */
export class StudyControls {
  readonly study;
  readonly board: ToolBoard;
  readonly analysis = new Analysis();
  /** The other two screens have the board to themselves while they are open. */
  readonly screen = signal<Screen>('study');
  readonly notice = signal<Notice | undefined>(undefined);
  /** With one, choosing squares draws arrows in that colour instead of moving. */
  readonly pen = signal<Arrow['colour'] | undefined>(undefined);
  private readonly onChange: (study: Study, before: Study) => void;
  private readonly stopWatchingEngine: () => void;
  /** The square that an arrow drawn with the cursor starts from. */
  private arrowFrom: Square | undefined;

  constructor(board: ToolBoard, study: Study, onChange: (study: Study, before: Study) => void) {
    this.board = board;
    this.study = signal(study);
    this.onChange = onChange;
    this.open('study');
    this.stopWatchingEngine = this.analysis.verdict.subscribe(() => this.draw());
  }

  /** The move on the board. Reading it in a component subscribes it. */
  get node(): TreeNode {
    const { tree, path } = this.study.value;
    return nodeAt(tree, path);
  }

  set(study: Study): void {
    const before = this.study.peek();
    const { position } = this.node;
    this.study.value = study;
    this.onChange(study, before);
    if (this.screen.peek() !== 'study') return;
    if (this.node.position !== position || study.tree.rules !== before.tree.rules) this.arrive(true);
    else this.draw();
  }

  /** `name` joins it to the edit before for undo, if that had the same. */
  edit(change: (tree: GameTree, path: Path) => GameTree, name?: string): void {
    const study = this.study.peek();
    this.set(edited(study, { tree: change(study.tree, study.path) }, name));
  }

  /** A game of the library, or one that has moves, is never written over: the new one is stored as a study of its own. */
  startAfresh(tree: GameTree): void {
    const study = this.study.peek();
    const blank = study.tree.root.children.length === 0 && typeof study.place.game === 'string';
    this.analysis.stopReview();
    this.set(edited(study, { tree, path: [], place: blank ? study.place : newStudy() }));
    if (!blank) this.tell({ text: t('study.afresh') });
  }

  goTo(path: Path): void {
    this.set({ ...this.study.peek(), path });
  }

  /** Adds moves after the present one, and makes the first of them. */
  play(moves: readonly Move[]): void {
    const study = this.study.peek();
    const { tree, path } = addLine(study.tree, study.path, moves);
    this.set(edited(study, { tree, path: path.slice(0, study.path.length + 1) }));
  }

  /** Giving a move the mark that it has takes it off. */
  toggleMark(mark: Mark | undefined): void {
    if (!playedMove(this.node)) return;
    this.edit((tree, path) => setMark(tree, path, this.node.mark === mark ? undefined : mark));
    this.board.sound.play(SOUNDS.cursor);
  }

  takePen(colour: Arrow['colour'] | undefined): void {
    this.pen.value = colour;
    this.arrowFrom = undefined;
    expectMove(this.board.model, colour === undefined);
    this.tell(undefined);
  }

  showLines(count: (typeof LINE_COUNTS)[number]): void {
    engineLines.set(count);
    this.ask();
  }

  async review(): Promise<void> {
    const name = `review ${performance.now()}`;
    const finished = await this.analysis.review(this.study.peek().tree, (path, verdict, before) =>
      this.edit((tree) => withVerdict(tree, path, verdict, before), name),
    );
    if (!finished) return;
    const faults = continuation(this.study.peek().tree.root).filter(({ mark }) => severityOf(mark));
    this.board.sound.play(SOUNDS.hint);
    this.tell({ text: t('review.found', { count: faults.length }) });
  }

  open(screen: Screen): void {
    this.screen.value = screen;
    this.pen.value = undefined;
    this.board.model.drawings = [];
    this.analysis.stopReview();
    if (screen !== 'study') {
      this.analysis.follow(undefined);
      return;
    }
    this.board.input.target = this.target();
    this.arrive(false);
  }

  tell(notice: Notice | undefined): void {
    this.notice.value = notice;
    if (notice) this.board.announce(notice.text);
    this.board.redraw();
  }

  close(): void {
    this.stopWatchingEngine();
    this.analysis.close();
  }

  /** A single step forwards is played out, unless the picture is behind already. */
  private arrive(moved: boolean): void {
    const { tree, path } = this.study.peek();
    const { model, sound, announce } = this.board;
    const { position, comment } = this.node;
    const move = playedMove(this.node);
    const stepsOn = moved && move && nodeAt(tree, path.slice(0, -1)).position === model.position;
    model.rules = RULE_SETS[tree.rules];
    if (stepsOn && model.flights.length < 2) showMove(model, move);
    else showPosition(model, position, move);
    if (moved && !stepsOn) sound.play(SOUNDS.lift);
    model.position = position;
    this.takePen(this.pen.peek());
    if (comment) announce(comment);
    this.ask();
    this.draw();
  }

  private ask(): void {
    const { tree, path } = this.study.peek();
    this.analysis.follow(questionOn(tree, path));
  }

  private draw(): void {
    if (this.screen.peek() !== 'study') return;
    const advice = (this.analysis.verdict.peek()?.variations ?? []).flatMap(({ line: [move] }, index) =>
      move ? [{ path: move.path, tone: 'reply' as const, alpha: ADVICE_ALPHAS[index] }] : [],
    );
    this.board.model.drawings = [...advice.reverse(), ...drawingsOf(this.node.arrows)];
    this.board.redraw();
  }

  private target(): SquareTarget {
    const { board, pen } = this;
    const picker = movePicker(board, board.model, {
      moved: (move) => this.play([move]),
      tell: (said) => this.tell(said),
    });
    const drawArrow = (from: Square, to: Square, done: boolean, shift = false) => {
      const arrow = { from, to, colour: shift ? 'red' : (pen.peek() ?? 'green') } as const;
      board.model.arrows = done ? [] : drawingsOf([arrow]);
      if (!done) return;
      board.sound.play(SOUNDS.cursor);
      this.edit((tree, path) => toggleArrow(tree, path, arrow));
    };
    return {
      ...picker,
      drawsWith: (button) => button === RIGHT_BUTTON || (button === 0 && pen.peek() !== undefined),
      drawArrow,
      choose: (square) => {
        if (!pen.peek()) return picker.choose(square);
        if (square === undefined) return false;
        const from = this.arrowFrom;
        this.arrowFrom = from === undefined ? square : undefined;
        drawArrow(from ?? square, square, from !== undefined);
        return true;
      },
    };
  }
}
