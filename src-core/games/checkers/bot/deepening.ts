import { at } from '#core/at.ts';
import { otherSide, type Position, type Side } from '../board.ts';
import { NODE } from '../move-generator.ts';
import { PROVEN, type Question, WIN } from './question.ts';
import type { Search } from './search.ts';
import { isTimeUp, mayGoDeeper, type Timer } from './time.ts';

const MAX_DEPTH = 60;
/** The search pauses this often to look at the clock, and gives way to its caller once in `PAUSES_PER_YIELD`. */
const NODES_PER_PAUSE = 16_384;
const PAUSES_PER_YIELD = 4;
const WINDOW = 12;
const WINDOW_DEPTH = 5;

export interface Limits {
  /** At 0 it judges its moves without looking at the reply, as a beginner does. */
  depth?: number;
  nodes?: number;
  timer?: Timer;
  /** How many of the best moves get a true score. */
  lines?: number;
  /** Called once for each move: a liking that is added to its score until a win is in sight. */
  liking?(): number;
}

/** One of the root's moves. */
export interface Choice {
  after: Position;
  score: number;
  node: number;
  liking: number;
  /** It ranks above every choice of a lower grade, whatever their scores. */
  grade: number;
}

/** Iterative deepening over the root's moves. It can be left at any yield, and has a move to offer from the first. */
export class Deepening {
  /** Best first. Only as many as `lines` have true scores. */
  choices: Choice[] = [];
  /** The last that was finished. */
  depth = 0;
  /** The first node after those of the choices. */
  readonly out: number;
  private readonly search: Search;
  private readonly limits: Limits;
  private readonly side: Side;
  private pauses = 0;
  private stopped = false;

  constructor(search: Search, { position, earlier }: Question, limits: Limits) {
    this.search = search;
    this.limits = limits;
    this.side = position.turn;
    const root = search.setRoot(position, earlier);
    this.out = search.generator.generate(root, position.turn, root + NODE);
    for (let node = root + NODE; node < this.out; node += NODE) {
      const after = search.generator.positionAt(node, otherSide(position.turn));
      this.choices.push({ after, score: 0, node, grade: 0, liking: Math.round(limits.liking?.() ?? 0) });
    }
  }

  /** Yields true as each depth ends, and false between. There is at least one choice. */
  *run(): Generator<boolean, void> {
    const { choices, limits, search } = this;
    const deepest = Math.min(limits.depth ?? MAX_DEPTH, MAX_DEPTH);
    let steadyDepths = 0;
    choices.sort((a, b) => b.grade - a.grade);
    search.pauseAt = 1 << 29;
    for (let depth = Math.min(1, deepest); ; depth++) {
      const { node, score: before } = at(choices, 0);
      yield* this.searchAll(depth);
      if (Math.abs(at(choices, 0).score) > PROVEN && choices.some(({ liking }) => liking !== 0)) {
        for (const choice of choices) choice.liking = 0;
        yield* this.searchAll(depth);
      }
      if (this.stopped) return;
      this.depth = depth;
      const best = at(choices, 0);
      steadyDepths = best.node === node ? steadyDepths + 1 : 0;
      const ended = choices.slice(0, limits.lines ?? 1).every(({ score }) => WIN - Math.abs(score) <= depth);
      if (depth >= deepest || ended || this.isSpent()) return;
      if (limits.timer && !mayGoDeeper(limits.timer, steadyDepths, before - best.score)) return;
      if (depth === 1) this.setPause();
      yield true;
    }
  }

  private *searchAll(depth: number): Generator<boolean, void> {
    const { choices } = this;
    const lines = this.limits.lines ?? 1;
    for (const [index, choice] of [...choices].entries()) {
      let score: number;
      if (index < lines) score = yield* this.scoreNear(choice, depth);
      else if (choice.grade < at(choices, lines - 1).grade) continue;
      else {
        const floor = Math.max(-WIN, merit(at(choices, lines - 1)) - merit({ ...choice, score: 0 }));
        score = yield* this.score(choice, depth, floor, floor + 1);
        if (score <= floor || this.stopped) continue;
        // It is the better move even if there is no time to learn by how much.
        const exact = yield* this.score(choice, depth, floor, WIN);
        if (!this.stopped) score = exact;
        if (score <= floor) continue;
      }
      if (this.stopped && index < lines) return;
      choice.score = score;
      choices.splice(index, 1);
      const place = choices.findIndex((other, rank) => rank >= index || merit(other) < merit(choice));
      choices.splice(place < 0 ? index : place, 0, choice);
    }
  }

  /** Searches a narrow window round the last score, and widens it until the score lies inside. */
  private *scoreNear(choice: Choice, depth: number): Generator<boolean, number> {
    let { score } = choice;
    for (let width = depth < WINDOW_DEPTH || Math.abs(score) > PROVEN ? 2 * WIN : WINDOW; ; width *= 3) {
      const alpha = Math.max(-WIN, score - width);
      const beta = Math.min(WIN, score + width);
      score = yield* this.score(choice, depth, alpha, beta);
      if (this.stopped || (score > alpha && score < beta)) return score;
    }
  }

  /** After a pause it begins again, and the table takes it straight back to where it was. */
  private *score({ node }: Choice, depth: number, alpha: number, beta: number): Generator<boolean, number> {
    while (!this.stopped) {
      const score = this.search.scoreMove(node, this.side, depth, alpha, beta, this.out);
      if (!this.search.paused) return score;
      this.stopped = this.isSpent();
      this.setPause();
      if (!this.stopped && ++this.pauses % PAUSES_PER_YIELD === 0) yield false;
    }
    return 0;
  }

  private isSpent(): boolean {
    const { nodes = Number.POSITIVE_INFINITY, timer } = this.limits;
    return this.search.visited >= nodes || (timer !== undefined && isTimeUp(timer));
  }

  private setPause(): void {
    const { search, limits } = this;
    search.pauseAt = Math.min(search.visited + NODES_PER_PAUSE, limits.nodes ?? Number.POSITIVE_INFINITY);
  }
}

const merit = ({ score, liking, grade }: Choice) => score + liking + 4 * WIN * grade;
