import { at } from '#core/at.ts';
import type { Random } from '#core/run/random.ts';
import { count } from '../board.ts';
import { distinctMoves, legalMoves, type Move } from '../moves.ts';
import { RULE_SETS, type RuleSetId } from '../rule-sets.ts';
import { type Choice, Deepening, type Limits } from './deepening.ts';
import { Endings, turned } from './endings/endings.ts';
import { tablesFile } from './endings/tables.ts';
import { DRAW, MAX_TABLE_PIECES } from './endings/values.ts';
import { LEVELS, TOP_LEVEL } from './levels.ts';
import { readLine } from './line.ts';
import { loadNetwork, PLAIN_KERNEL, RELAXED_KERNEL, type ReadFile, weightsFile } from './network.ts';
import { PROVEN, type Question, TABLE_WIN, type Variation, type Verdict, WIN } from './question.ts';
import { Search } from './search.ts';
import { MOST_BITS } from './transpositions.ts';

/**
 * A search under way. Each step takes some hundredths of a second, and yields the verdict so far: the same object
 * until a depth ends. It may be dropped at any step, and must be once the engine is asked anything else.
 */
export type Thinking = Generator<Verdict, Verdict>;

/** With more pieces than this a search seldom reaches the tables, so they are not loaded. */
const TABLES_FROM_PIECES = 14;
/** Even at full strength it likes any move this close to the best, while this many pieces stand. */
const OPENING_WHIM = 5;
const OPENING_PIECES = 24;
const FORCED_DEPTH = 6;
/** In a won ending it outweighs all but a win that the search can see to the end, which is the more natural play. */
const SUREST_LIKING = 2000;
const RESULT_NAMES = ['draw', 'win', 'loss'] as const;
const NO_MOVE: Verdict = { score: -WIN, line: [], result: 'loss', depth: 0, nodes: 0, variations: [] };

const isCounted = ({ timer, nodes, depth }: Limits) => !timer && (nodes ?? depth) !== undefined;
const piecesIn = ({ position }: Question) => count(position.white | position.black);

/** The files that the engine may read for a question, for a caller that must fetch them first. */
export function filesFor(question: Question): string[] {
  const tables = piecesIn(question) <= TABLES_FROM_PIECES ? [tablesFile(question.rules)] : [];
  return [RELAXED_KERNEL, PLAIN_KERNEL, weightsFile(question.rules), ...tables];
}

function finish(thinking: Thinking): Verdict {
  for (;;) {
    const { done, value } = thinking.next();
    if (done) return value;
  }
}

/**
 * Limited by nodes or depth alone, it starts afresh, so the same question gets the same answer on every machine.
 * Otherwise it builds on what it found for earlier questions.
 */
export class Engine {
  private readonly read: ReadFile;
  private readonly loaded = new Map<RuleSetId, { search: Search; endings?: Endings }>();

  constructor(read: ReadFile) {
    this.read = read;
  }

  analyse(question: Question, limits: Limits): Verdict {
    return finish(this.analysing(question, limits));
  }

  chooseMove(question: Question, level: number, random: Random, limits: Limits = {}): Verdict {
    return finish(this.choosing(question, level, random, limits));
  }

  analysing(question: Question, limits: Limits): Thinking {
    return this.think(question, limits, MAX_TABLE_PIECES, isCounted(limits));
  }

  /** `level` counts from 1. The top level needs a limit, and the others stay within one too. */
  choosing(question: Question, level: number, random: Random, limits: Limits): Thinking {
    const { depth = limits.depth, whim, careless, tablePieces } = at(LEVELS, level - 1);
    const forced = distinctMoves(legalMoves(RULE_SETS[question.rules], question.position)).length === 1;
    const spread = Math.max(whim, piecesIn(question) >= OPENING_PIECES ? OPENING_WHIM : 0);
    // Nobody overlooks the reply when there is a king or two left to think about.
    const overlooks = piecesIn(question) > 4 && random.next() < careless;
    const deepest = overlooks ? 0 : forced ? Math.min(depth ?? FORCED_DEPTH, FORCED_DEPTH) : depth;
    const liking = () => random.between(0, spread);
    // A lower level would gain depth from what it had found before.
    const afresh = level < TOP_LEVEL || isCounted(limits);
    return this.think(question, { ...limits, depth: deepest, liking }, tablePieces, afresh);
  }

  /** What comes next has nothing to do with what it has thought about. */
  forget(): void {
    for (const { search } of this.loaded.values()) search.forget(MOST_BITS);
  }

  private *think(question: Question, limits: Limits, tablePieces: number, afresh: boolean): Thinking {
    const pieces = piecesIn(question);
    const { search, endings } = this.load(question.rules, tablePieces > 0 && pieces <= TABLES_FROM_PIECES);
    if (afresh) search.forget(tableBitsFor(limits));
    else if (search.table.bits < MOST_BITS) search.forget(MOST_BITS);
    else search.table.growOld();

    const deepening = new Deepening(search, question, limits);
    if (deepening.choices.length === 0) return NO_MOVE;
    // Within the tables every move would score alike, so they grade the moves and the search chooses among the best.
    const inTables = endings && pieces <= tablePieces ? endings : undefined;
    const afters = deepening.choices.map(({ after }) => after);
    const rulings = inTables?.rule(question, afters, limits.timer?.hurried ?? false) ?? [];
    for (const [index, { grade, surest }] of rulings.entries()) {
      const choice = at(deepening.choices, index);
      choice.grade = grade;
      if (surest) choice.liking += SUREST_LIKING;
    }
    search.tables = inTables ? undefined : endings?.tables;
    search.tablePieces = tablePieces;

    const variationOf = ({ after, score }: Choice): Variation => {
      const line = readLine(search, question.position, after, Math.max(2, deepening.depth), deepening.out);
      const ruling = rulings[afters.indexOf(after)];
      return inTables && ruling ? byTables(inTables, ruling.result, score, line) : bySearch(score, line);
    };
    const verdictNow = (): Verdict => {
      const variations = deepening.choices.slice(0, limits.lines ?? 1).map(variationOf);
      return { ...at(variations, 0), depth: deepening.depth, nodes: search.visited, variations };
    };
    let verdict: Verdict | undefined;
    for (const deeper of deepening.run()) {
      if (deeper || !verdict) verdict = verdictNow();
      yield verdict;
    }
    return verdictNow();
  }

  private load(id: RuleSetId, withTables: boolean): { search: Search; endings?: Endings } {
    const loaded = this.loaded.get(id) ?? { search: new Search(RULE_SETS[id], loadNetwork(this.read, id)) };
    this.loaded.set(id, loaded);
    if (!withTables) return { search: loaded.search };
    loaded.endings ??= new Endings(RULE_SETS[id], this.read(tablesFile(id)));
    return loaded;
  }
}

/** About as many entries as nodes. */
function tableBitsFor({ nodes = 1 << MOST_BITS, depth = MOST_BITS }: Limits): number {
  return Math.max(10, Math.min(31 - Math.clz32(Math.min(nodes, 1 << MOST_BITS)), depth + 7));
}

function bySearch(score: number, line: Move[]): Variation {
  return Math.abs(score) > PROVEN ? { score, line, result: score > 0 ? 'win' : 'loss' } : { score, line };
}

/** The search did not use the tables, so its line is cut where it first goes wrong. */
function byTables(endings: Endings, result: number, score: number, line: Move[]): Variation {
  const results = line.map(({ after }) => endings.resultOf(after));
  const slip = results.findIndex((each, ply) => ply > 0 && each !== turned(at(results, ply - 1)));
  const name = at(RESULT_NAMES, result);
  const sign = name === 'win' ? 1 : -1;
  return {
    score: result === DRAW ? 0 : sign * Math.max(sign * score, TABLE_WIN),
    line: slip < 0 ? line : line.slice(0, slip),
    result: name,
  };
}
