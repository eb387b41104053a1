import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Question, Verdict } from '#core/games/checkers/bot/question.ts';
import { questionAt } from '#core/games/checkers/bot/review.ts';
import { continuation, type GameTree, lineOf, type Path, pathOf } from '#core/games/checkers/tree/tree.ts';
import { hasFocus } from '#input/focus.ts';
import { setting } from '#runtime/settings.ts';
import { newEngine, REVIEW_NODES } from '../bot/engine-client.ts';

export const LINE_COUNTS = [0, 1, 2, 3] as const;
export const engineLines = setting('checkers.engine-lines', v.picklist(LINE_COUNTS), 3);

/** It rests after this long on one position, so that a study left open does not keep a core busy. */
const LONGEST_THINK_MS = 30_000;

export function questionOn(tree: GameTree, path: Path): Question {
  const line = lineOf(tree, path);
  return questionAt(line, line.moves.length);
}

/** The study board's one engine. It thinks about the position on the board, unless it is reviewing the game. */
export class Analysis {
  /** On the position on the board, as deep as it has come. */
  readonly verdict = signal<Verdict | undefined>(undefined);
  readonly thinking = signal(false);
  /** How much of a review is done, from 0 to 1, while one runs. */
  readonly reviewed = signal<number | undefined>(undefined);
  private readonly engine = newEngine();
  private question: Question | undefined;
  private readonly stopWatchingFocus = hasFocus.subscribe(() => this.thinking.peek() && this.think());

  /** Undefined when no position is to be thought about. */
  follow(question: Question | undefined): void {
    this.question = question;
    this.verdict.value = undefined;
    this.think();
  }

  /** As a review would judge it, and the same on every machine. Undefined if something else is asked meanwhile. */
  judge(question: Question): Promise<Verdict | undefined> {
    return this.engine.ask({ question, nodes: REVIEW_NODES });
  }

  /** Goes through the main line. True if it came to the end. */
  async review(tree: GameTree, write: (path: Path, verdict: Verdict, before?: Verdict) => void): Promise<boolean> {
    const path = pathOf(continuation(tree.root));
    this.reviewed.value = 0;
    this.follow(this.question);
    let before: Verdict | undefined;
    for (let ply = 0; ply <= path.length; ply++) {
      const verdict = await this.judge(questionOn(tree, path.slice(0, ply)));
      if (!verdict) return false;
      write(path.slice(0, ply), verdict, before);
      before = verdict;
      this.reviewed.value = (ply + 1) / (path.length + 1);
    }
    this.stopReview();
    return true;
  }

  stopReview(): void {
    if (this.reviewed.peek() === undefined) return;
    this.reviewed.value = undefined;
    this.think();
  }

  close(): void {
    this.stopWatchingFocus();
    this.engine.destroy();
  }

  private think(): void {
    const { engine, question } = this;
    const reviewing = this.reviewed.peek() !== undefined;
    const lines = engineLines.value;
    this.thinking.value = !reviewing && !!question && lines > 0;
    if (reviewing) return;
    engine.cancel();
    if (!question || lines === 0 || !hasFocus.peek()) return;
    const show = (verdict: Verdict) => {
      this.verdict.value = verdict;
    };
    void engine.ask({ question, lines, time: { moveMs: LONGEST_THINK_MS } }, show).then((verdict) => {
      if (!verdict) return;
      show(verdict);
      this.thinking.value = false;
    });
  }
}
