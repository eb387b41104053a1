import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { ok, type Result, refuse } from '#core/result.ts';
import { EMPTY_CELL, MAX_QUEUE, type Position } from './position.ts';
import { VISIBLE_ROWS } from './stack.ts';

export const MAX_FUMEN_LENGTH = 10_000;
const FUMEN_EMPTY = '_';
/** A code may stand in a web address or a message, and may be broken over lines. */
const CODE = /[vmd]11[05](?:@|%40)[^ \t&#"'<>)\]]*/;
const QUIZ = /^#Q=\[([IOTJLSZ]?)\]\(([IOTJLSZ]?)\)([IOTJLSZ]*)/;

/** The pieces are those of the page's quiz, or else those that it and the later pages play. */
function positionOn(page: Page, pages: readonly Page[]): Position {
  const text = page.field.str({ garbage: false }).replaceAll(FUMEN_EMPTY, EMPTY_CELL);
  const quiz = QUIZ.exec(page.comment.replace(/\s/g, '').toUpperCase());
  const played = () => pages.slice(page.index, page.index + MAX_QUEUE).map(({ operation }) => operation?.type ?? '');
  const queue = quiz ? `${quiz[2]}${quiz[3]}` : played().join('').replaceAll('X', '');
  return { field: text === '' ? [] : text.split('\n'), queue, hold: quiz?.[1] ?? '' };
}

/** Undefined if it cannot be read. The library takes any character for a digit, so they are checked here. */
function decode(code: string): Position[] | undefined {
  try {
    const plain = decodeURIComponent(code).replace(/[.,;:!\s]+$/, '');
    if (!/^.{5}[A-Za-z0-9+/?\s]+$/.test(plain)) return undefined;
    return decoder.decode(plain).map((page, _index, pages) => positionOn(page, pages));
  } catch {
    return undefined;
  }
}

/** A position for each page. */
export function parseFumen(text: string): Result<Position[]> {
  if (text.length > MAX_FUMEN_LENGTH) return refuse('fumen-too-long', { limit: MAX_FUMEN_LENGTH });
  const [code] = CODE.exec(text) ?? [];
  if (code === undefined) return refuse('fumen-missing');
  const pages = decode(code);
  if (!pages?.length) return refuse('fumen-damaged');
  if (pages.some(({ field }) => field.length > VISIBLE_ROWS)) return refuse('fumen-too-tall', { limit: VISIBLE_ROWS });
  if (pages.some(({ queue }) => queue.length > MAX_QUEUE)) return refuse('fumen-long-queue', { limit: MAX_QUEUE });
  return ok(pages);
}

export function formatFumen({ field, queue, hold }: Position): string {
  const comment = queue || hold ? `#Q=[${hold}](${queue.slice(0, 1)})${queue.slice(1)}` : '';
  return encoder.encode([{ field: Field.create(field.join('').replaceAll(EMPTY_CELL, FUMEN_EMPTY)), comment }]);
}
