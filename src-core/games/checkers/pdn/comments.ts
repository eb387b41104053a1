import { at } from '#core/at.ts';
import { parseSquare, squareName } from '../board.ts';
import { tidyComment } from '../tree/edits.ts';
import { type Arrow, COLOURS, type TreeNode } from '../tree/tree.ts';

export type Notes = Pick<TreeNode, 'comment' | 'arrows' | 'score'>;

const COMMAND = /\[%(\w*)([^\][]{0,8000})\]/g;
const ARROW = /([GRBY])([a-h][1-8]|\d\d)([a-h][1-8]|\d\d)?/g;

/** What stood between braces. Arrows, rings and scores are commands inside it, as on lidraughts. */
export function readNotes(written: string): Notes {
  const arrows: Arrow[] = [];
  let score: number | undefined;
  const words = written.replace(COMMAND, (_, name: string, value: string) => {
    if (name === 'eval' && /^\s*[-+]?\d{1,4}(\.\d+)?\s*$/.test(value)) score = Math.round(Number(value) * 100) || 0;
    if (name !== 'cal' && name !== 'csl') return ' ';
    for (const [, letter = '', start = '', end = start] of value.matchAll(ARROW)) {
      const [from, to] = [parseSquare(start), parseSquare(end)];
      if (from !== undefined && to !== undefined)
        arrows.push({ from, to, colour: at(COLOURS, 'GRBY'.indexOf(letter)) });
    }
    return ' ';
  });
  // Files wrap their lines anywhere, so only an empty line parts paragraphs.
  const unwrapped = words.replace(/\s+/g, (gap) => (gap.split(/\r\n|\r|\n/).length > 2 ? '\n' : ' '));
  const plain = unwrapped.replace(/&#(38|91|123|125);/g, (_, code) => String.fromCharCode(Number(code)));
  return { comment: tidyComment(plain), arrows, score };
}

/** Empty if there is nothing to say. PDN has no escapes, so what would end a comment early is written as in HTML. */
export function writeNotes({ comment, arrows, score }: Notes): string {
  const command = (name: string, items: string[]) => (items.length > 0 ? [`[%${name} ${items.join(',')}]`] : []);
  const start = ({ colour, from }: Arrow) => colour.charAt(0).toUpperCase() + squareName(from);
  const rings = arrows.filter(({ from, to }) => from === to).map(start);
  const long = arrows.filter(({ from, to }) => from !== to).map((arrow) => start(arrow) + squareName(arrow.to));
  const words = comment.replace(/[{}]|&(?=#)|\[(?=%)|^\[/gm, (sign) => `&#${sign.charCodeAt(0)};`);
  const parts = [
    ...command('eval', score === undefined ? [] : [(score / 100).toFixed(2)]),
    ...command('csl', rings),
    ...command('cal', long),
    ...(words === '' ? [] : [words.replaceAll('\n', '\n\n')]),
  ];
  return parts.length > 0 ? `{${parts.join(' ')}}` : '';
}
