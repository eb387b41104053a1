// Drills are part of their mode's rules: once released, one may be added but not changed.
import type { Position } from '../position.ts';
import type { Goal } from './goals.ts';

export const DRILL_GROUPS = ['double', 'triple', 'perfect', 'opener', 'combo', 'dig'] as const;
export type DrillGroup = (typeof DRILL_GROUPS)[number];

/** An opener has a picture for each bag, in which that bag's pieces have their letters. */
export type Drill = { id: string; group: DrillGroup } & ({ position: Position; goal: Goal } | { bags: string[][] });

/** A field as its rows from the top, and the pieces to play. */
type Puzzle = readonly [field: string, queue: string];

const PERFECT_CLEAR_OPENER = 'LLLI....SS LOOI...SST JOOI..ZZTT JJJI...ZZT';

const OPENERS = {
  tki: ['...JJJ.... L..ZZJS... LTTTZZSSOO LLTIIIISOO'],
  perfect: [PERFECT_CLEAR_OPENER],
  dt: [
    '...JJJ.Z.. ....TJZZSS OO.TTTZSSL OO.IIIILLL',
    '..LL..I.S. ...LOOI.SS JJ.LOOIZZS J..XXXIXZZ JTTTXXXXXX XXTXXXXXXX XX.XXXXXXX',
    '..XX..X.X. ...XXXX.XX XXTXXXXXXX XTTXXXXXXX XXTXXXXXXX',
  ],
};

const DOUBLES: readonly Puzzle[] = [
  ['XXXX...... XXX...XXXX XXXX.XXXXX', 'T'],
  ['XXXXX...XX XXXXXX.XXX', 'OT'],
  ['X.....XXXX XX.XXXXXXX', 'ZT'],
  ['XXXX.....X XXXXXXX.XX', 'TS'],
  ['S..TZZ.... SSTTTZZ.LJ SSIZZLI.JJ', 'OST'],
  ['LLL...I..L LSSZ.IILLL SSZZ.IIJOO OOZZ.IIJOO OOZZ.IJJLL SSZZ.OOLLS', 'SOT'],
  ['S.......LL SS...IIIIL JS...OOZZL JJJ..OOLZZ TTTSS.ZOOL', 'ZJT'],
  ['S.....LLOO SS.....LOO SS....JLZJ SSJ...JZZJ IOO.LZZLLL ISS.LTZZOO LSS.TTZZOO', 'IZT'],
];

const TRIPLES: readonly Puzzle[] = [
  ['XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX', 'T'],
  ['XXX.XXXXXX XX..XXXXXX XXX.XXXXXX', 'ZT'],
  ['XXXXXX.XXX XXXXXX..XX XXXXXX.XXX', 'TS'],
  ['..XXXXXX.. X..XXXXX.. X.XXXXXXXX', 'JOT'],
  ['XX.....XXX XX..XXXXXX XX.XXXXXXX', 'SIT'],
  ['.........X XXXXX....X XXXXX.X..X XXXXXXXX.X', 'LTO'],
];

const PERFECT_CLEARS: readonly Puzzle[] = [
  ['JJJLLLSS.. OOJLLSS... OOLLLTZZ.. IIIITTTZZ.', 'TS'],
  ['.....ZZ... OO.SSTZZLL OOSS.TTSSL IIII.TSS.L', 'LJT'],
  [PERFECT_CLEAR_OPENER, 'TIOS'],
  [PERFECT_CLEAR_OPENER, 'IZJL'],
  [PERFECT_CLEAR_OPENER, 'IZOJ'],
  ['IIIIT...LL ..JTTT...L ..JJJSSZZL IIIISS..ZZ', 'OTS'],
  ['..J...SS.. ..JJJSSTL. ....ZZTTL. IIII.ZZTLL', 'ILOT'],
  ['...ZZ..JJJ ...TZZ.OOJ ..TTTSSOOL ....SS.LLL', 'OIJL'],
  ['......ZZ.. ......TZZ. ....OOTTSS IIIIOOTSS.', 'IJLOJ'],
  ['.......LLL .......LZJ .......ZZJ IIII...ZJJ', 'SOTOLI'],
];

const COMBOS: readonly Puzzle[] = [
  ['XXXXXX.... XXXXXX.... XXXXXXXXX.', 'LOI'],
  ['....XXXXXX ....XXXXXX ....XXXXXX .XXXXXXXXX', 'ZOTJ'],
  ['XXX....XXX XXX....XXX XXXXX..XXX XXXX...XXX', 'LTSO'],
  ['XXXXXX.... XXXXXX.... XXXXXX.... XXXXXXX... XXXXXXXX..', 'JLZTI'],
  ['XXX....XXX XXX....XXX XXX....XXX XXX....XXX XXX....XXX XXXXXX.XXX', 'OTISJL'],
  ['....XXXXXX ....XXXXXX ....XXXXXX ....XXXXXX ....XXXXXX ....XXXXXX ..XXXXXXXX ...XXXXXXX', 'LOIZSJTZ'],
];

const DIGS: readonly Puzzle[] = [
  ['XXX.XXXXXX XXXXXXXX.X', 'SI'],
  ['XX.XXXXXXX XX.XXXXXXX XX.XXXXXXX XXX.XXXXXX', 'JOI'],
  ['XXX.XXXXXX XXXXXXXX.X XXXXXXX.XX', 'SZL'],
  ['XXXXX.XXXX XXXXXXXXX. X.XXXXXXXX', 'ZLOT'],
  ['XXX.XXXXXX XXXXXXX.XX XX.XXXXXXX X.XXXXXXXX', 'SLIT'],
  ['XX.XXXXXXX XXXXXXXXX. XXXXX.XXXX XXXXX.XXXX .XXXXXXXXX', 'JSZTI'],
];

const MIRRORED: Record<string, string> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

function mirrored(row: string): string {
  return Array.from(row, (letter) => MIRRORED[letter] ?? letter)
    .reverse()
    .join('');
}

function openers([name, pictures]: [string, string[]]): Drill[] {
  const bags = pictures.map((picture) => picture.split(' '));
  return [
    { id: `${name}-left`, group: 'opener', bags },
    { id: `${name}-right`, group: 'opener', bags: bags.map((bag) => bag.map(mirrored)) },
  ];
}

function puzzles(group: DrillGroup, list: readonly Puzzle[], goalOf: (position: Position) => Goal): Drill[] {
  return list.map(([field, queue], index) => {
    const position = { field: field.split(' '), queue, hold: '' };
    return { id: `${group}-${index + 1}`, group, position, goal: goalOf(position) };
  });
}

export const DRILLS: readonly Drill[] = [
  ...puzzles('double', DOUBLES, () => ({ kind: 'spin', rows: 2 })),
  ...puzzles('triple', TRIPLES, () => ({ kind: 'spin', rows: 3 })),
  ...puzzles('perfect', PERFECT_CLEARS, () => ({ kind: 'perfect' })),
  ...Object.entries(OPENERS).flatMap(openers),
  ...puzzles('combo', COMBOS, ({ queue }) => ({ kind: 'combo', clears: queue.length })),
  ...puzzles('dig', DIGS, ({ field }) => ({ kind: 'dig', rows: field.length })),
];

export const DRILL_IDS: readonly string[] = DRILLS.map(({ id }) => id);

export function drillOf(id: string | undefined): Drill {
  const drill = DRILLS.find((each) => each.id === id);
  if (!drill) throw new Error(`There is no drill ${id}`);
  return drill;
}
