import type { Problem } from '#core/result.ts';
import { MARKS, MAX_COMMENT_LENGTH, MAX_PLIES, type Mark, type Tag } from '../tree/tree.ts';
import { type Token, tokenAt } from './tokens.ts';

export const MAX_PDN_BYTES = 256 * 1024 * 1024;
/** In one game, with its variations. */
const MAX_MOVES = 100_000;
const MAX_NESTING = 500;
const MAX_TAGS = 200;
/** Commands and escapes make a comment longer as written than as read. */
const MAX_WRITTEN_COMMENT = 7 * MAX_COMMENT_LENGTH;

interface Annotated {
  /** What is written after it, braces removed. */
  comment: string;
  variations: WrittenLine[];
  /** Where it begins in the text. */
  from: number;
}

/** A move as written. Only the rules can say what it means. */
export interface WrittenMove extends Annotated {
  text: string;
  mark?: Mark;
  /** The text is a FEN that replaces the position. */
  setsUp?: boolean;
}

/** Its own comment and variations are those before its first move. */
export interface WrittenLine extends Annotated {
  moves: WrittenMove[];
  /** Where its last move or note ends. */
  end: number;
}

export interface WrittenGame extends WrittenLine {
  source: string;
  /** Of a repeated tag the first counts. */
  tags: Tag[];
  /** Where its tags end. */
  body: number;
  /** The result that closes the moves, if any does. */
  terminator?: string;
  /** The first fault of syntax. */
  problem?: Problem;
  /** Where the next game may begin. */
  to: number;
}

/** The games of a PDN text, one at a time. A fault spoils only the game that it is in. */
export function* parsePdn(source: string): Generator<WrittenGame> {
  for (let from = 0; ; ) {
    const game = new GameParser(source, from).parse();
    if (game.tags.length === 0 && game.moves.length === 0) return;
    yield game;
    from = game.to;
  }
}

const newLine = (from: number): WrittenLine => ({ comment: '', variations: [], moves: [], from, end: from });

class GameParser {
  private readonly game: WrittenGame;
  private line: WrittenLine;
  /** The lines that hold the present one. */
  private readonly outer: WrittenLine[] = [];
  private readonly tagNames = new Set<string>();
  private previous: Token['kind'] | undefined;
  private moveCount = 0;
  private writesShort = false;
  /** Brackets opened past the limit, which are only counted. */
  private excess = 0;

  constructor(source: string, from: number) {
    this.game = { ...newLine(from), source, tags: [], body: from, to: source.length };
    this.line = this.game;
  }

  parse(): WrittenGame {
    const { game } = this;
    for (let token = tokenAt(game.source, game.from); token; token = tokenAt(game.source, token.to)) {
      token.kind = this.kindInContext(token);
      if (this.beginsNextGame(token)) {
        game.to = token.from;
        break;
      }
      this.take(token);
      if (game.terminator === undefined) this.line.end = token.to;
      this.previous = token.kind;
    }
    if (this.outer.length > 0) this.fault('pdn-open-variation');
    return game;
  }

  private kindInContext({ kind, text, from, to }: Token): Token['kind'] {
    const { source, moves } = this.game;
    if (kind === 'unquoted') {
      const headsLine = /^\[[A-Z]/.test(text) && /[\r\n]/.test(source.charAt(from - 1));
      return moves.length === 0 || headsLine ? 'tag' : 'word';
    }
    if (kind !== 'files') return kind;
    if (this.previous === 'word') return 'word';
    return this.previous === 'number' || this.writesShort || tokenAt(source, to)?.kind !== 'word' ? kind : 'word';
  }

  private beginsNextGame({ kind, text, from }: Token): boolean {
    const { game } = this;
    const ended = game.terminator !== undefined;
    if (kind !== 'tag') {
      const hasContent = game.tags.length > 0 || game.moves.length > 0;
      return ended && hasContent && (kind === 'number' || kind === 'move' || kind === 'short' || kind === 'setup');
    }
    if (game.moves.length > 0 || (ended && game.tags.length > 0)) return true;
    // With no moves between two games, only the second's repeating of the first tag after a blank line parts them.
    if (game.tags.length < 2 || game.tags[0]?.[0].toLowerCase() !== splitTag(text)[0].toLowerCase()) return false;
    return /(?:\r\n|\r(?!\n)|\n)[ \t]*(?:\r\n|\r|\n)$/.test(game.source.slice(Math.max(0, from - 8), from));
  }

  private take(token: Token): void {
    const { game, line } = this;
    const { kind, text } = token;
    if (kind === 'tag') this.addTag(splitTag(text), token);
    else if (kind === 'bracket') this.nest(token);
    else if (kind === 'move' || kind === 'short' || kind === 'files' || kind === 'setup') this.addMove(token);
    else if (kind === 'comment' || kind === 'remark' || kind === 'open-comment') {
      if (kind === 'open-comment') this.fault('pdn-open-comment');
      else if (kind === 'comment' && text.includes('{')) this.fault('pdn-nested-comment');
      this.note(text);
    } else if (kind === 'result') {
      if (line === game) game.terminator ??= text;
    } else if (game.terminator !== undefined) return;
    else if (kind === 'slip') this.addMove(token);
    else if (kind === 'mark') this.addMark(text);
    else if (kind === 'word') {
      // What is left of a tag or a comment shows that the file is damaged.
      if (/^(?:\[[^\]]*$|\})/.test(text) && line.moves.length === 0)
        this.fault('pdn-word', { word: text.slice(0, 20) });
      this.note(text);
    }
  }

  private addTag(tag: Tag, { from, to }: Token): void {
    const { game, tagNames } = this;
    // Words above the tags are a title, not a damaged game.
    if (game.tags.length === 0) Object.assign(game, { from, problem: undefined, terminator: undefined, comment: '' });
    game.body = to;
    const name = tag[0].toLowerCase();
    if (tagNames.has(name) || tagNames.size >= MAX_TAGS) return;
    tagNames.add(name);
    game.tags.push(tag);
  }

  private addMove({ kind, text, from }: Token): void {
    const { game, line } = this;
    if (kind === 'setup' && line === game && game.moves.length === 0) {
      game.tags = [...game.tags.filter(([name]) => name.toLowerCase() !== 'fen'), ['FEN', text]];
    } else if (line.moves.length >= MAX_PLIES) this.fault('pdn-too-long', { limit: MAX_PLIES });
    else if (++this.moveCount > MAX_MOVES) this.fault('pdn-too-long', { limit: MAX_MOVES });
    else if (this.excess === 0) line.moves.push({ text, comment: '', variations: [], from, setsUp: kind === 'setup' });
    // A result above the first move was part of a title.
    game.terminator = undefined;
    this.writesShort ||= kind === 'short' || kind === 'files';
  }

  private addMark(text: string): void {
    const move = this.line.moves.at(-1);
    const signs = text.replace(/[()]/g, '').slice(0, 2);
    const mark = text.startsWith('$') ? MARKS[Number(text.slice(1)) - 1] : MARKS.find((each) => each === signs);
    if (move) move.mark ??= mark;
  }

  private nest({ text, to }: Token): void {
    const { line, outer } = this;
    if (text === '(' && (outer.length >= MAX_NESTING || ++this.moveCount > MAX_MOVES)) {
      this.excess++;
      this.fault('pdn-too-deep', { limit: MAX_NESTING });
    } else if (text === '(') {
      this.line = newLine(to);
      (line.moves.at(-1) ?? line).variations.push(this.line);
      outer.push(line);
    } else if (this.excess > 0) this.excess--;
    else if (outer.length === 0) this.note(text);
    else this.line = outer.pop() ?? line;
  }

  private note(words: string): void {
    const target = this.line.moves.at(-1) ?? this.line;
    const room = MAX_WRITTEN_COMMENT - target.comment.length;
    if (words.length >= room) this.fault('pdn-long-comment', { limit: MAX_COMMENT_LENGTH });
    if (room > 0) target.comment += ` ${words.slice(0, room)}`;
  }

  private fault(code: string, details?: Problem['details']): void {
    this.game.problem ??= { code, details };
  }
}

function splitTag(text: string): Tag {
  const [, name = '', rest = ''] = /^\[\s*(\w+)\s*(.*)\]$/s.exec(text) ?? [];
  const value = /^["“]/.test(rest) ? rest.trimEnd().slice(1, -1) : rest;
  return [name, value.replace(/\\(["\\])/g, '$1').trim()];
}
