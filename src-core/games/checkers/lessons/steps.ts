export const LESSON_RULES = ['russian', 'english'] as const;
export type LessonRules = (typeof LESSON_RULES)[number];

/** The learner has White. The strings `step.<id>` and `step.<id>.done` set the task and close it. */
export interface Step {
  id: string;
  /** White's pieces and Black's, as in a FEN. */
  pieces: string;
  /** PDN. Any move of White's that has no ? is right, and a comment names the string `step.<comment>`. */
  moves: string;
  /** Rings such as "f4" and arrows such as "c3-d4". */
  shows?: string;
  only?: LessonRules;
}

function step(id: string, pieces: string, moves: string, more: Pick<Step, 'shows' | 'only'> = {}): Step {
  return { id, pieces, moves, ...more };
}

const russian = { only: 'russian' } as const;
const english = { only: 'english' } as const;

/** In the order of teaching. Recordings replay against them, so a change of a released step is a new version. */
export const LESSONS = {
  'first-steps': [
    step('man', 'Wc3:B', 'c3-d4 (c3-b4)', { shows: 'c3-b4 c3-d4' }),
    step('edge', 'Wa3:B', 'a3-b4'),
    step('free', 'Wa1,b2:B', 'b2-c3 (b2-a3)'),
    step('walk', 'Wc1:Bh8', 'c1-d2 h8-g7 {again} d2-e3 g7-f6 {one-more} e3-f4', { shows: 'f4' }),
    step('opening', 'W21-32:B1-12', 'c3-d4 (a3-b4) (c3-b4) (e3-d4) (e3-f4) (g3-f4) (g3-h4)'),
  ],
  captures: [
    step('jump', 'Wc3:Bd4', 'c3:e5', { shows: 'c3-e5' }),
    step('behind', 'Wd4:Bc5,e5,f6', 'd4:b6'),
    step('must', 'Wa1,c1,g3:Bb8,f4', 'g3:e5'),
    step('backward', 'We5:Bd4,h8', 'e5:c3', russian),
    step('forward', 'Wd4:Bc3,e5', 'd4:f6', english),
  ],
  chains: [
    step('twice', 'Wa1:Bb2,d4', 'a1:c3:e5', { shows: 'a1-c3 c3-e5' }),
    step('zigzag', 'Wc1:Bd2,d4,d6', 'c1:e3:c5:e7'),
    step('longer', 'We1:Bd2,d6,f2,f4', 'e1:g3:e5:c7 (e1:c3? {only-one})'),
    step('round', 'Wc3:Bd4,f2,f4', 'c3:e5:g3:e1', russian),
  ],
  kings: [
    step('crown', 'Wc7:B', 'c7-d8 (c7-b8)'),
    step('fly', 'WKd8:B', 'd8-h4', { ...russian, shows: 'h4' }),
    step('far', 'WKa1:Be5', 'a1:f6 (a1:g7) (a1:h8)', russian),
    step('land', 'WKa1:Bc3,f4', 'a1:e5:g3 (a1:e5:h2)', russian),
    step('passing', 'Wb6:Bc7,f6', 'b6:d8:g5 (b6:d8:h4)', russian),
    step('king-step', 'WKd8:B', 'd8-e7', { ...english, shows: 'e7' }),
    step('king-back', 'WKe5:Bd4', 'e5:c3', english),
    step('king-round', 'WKc3:Bd4,f2,f4', 'c3:e5:g3:e1', english),
  ],
  safety: [
    step('safe', 'Wd4:Bf6', 'd4-c5 (d4-e5? {taken} f6:d4)'),
    step('refuge', 'Wb4:Bb6,d6', 'b4-a5 (b4-c5? {taken} d6:b4)'),
    step('shield', 'Wd4,f2:Bb6,c5,f6', 'f2-e3 (f2-g3? {taken} c5:e3) (d4-e5? {taken} f6:d4)'),
    step('trade', 'Wb2,c3,d4:Bf6', 'd4-e5 f6:d4 {take-back} c3:e5', { shows: 'd4-e5' }),
  ],
  traps: [
    step('block', 'We1,g3:Bh4', 'e1-f2 (e1-d2? {taken} h4:f2) (g3-f4? {gets-by} h4-g3)'),
    step('opposition', 'Wc3:Bd6', 'c3-d4 (c3-b4? {gets-by} d6-e5) d6-e5 {take} d4:f6'),
    step(
      'wait',
      'Wc1:Bb6',
      'c1-d2 (c1-b2 b6-c5 {face} b2-c3 c5-d4 {take} c3:e5) b6-c5 {face} d2-c3 (d2-e3? {gets-by} c5-b4) c5-b4 {take} c3:a5',
    ),
    step('between', 'We3:Bc3,e5', 'e3-d4 e5-f4 {take-other} d4:b2', russian),
    step('king-between', 'WKe3:Bc3,e5', 'e3-d4 e5-f4 {take-other} d4:b2', english),
  ],
  'two-for-one': [
    step('gift', 'Wb2,c1:Bb4,f4', 'b2-c3 b4:d2 {strike} c1:e3:g5', { shows: 'b2-c3' }),
    step('own-gift', 'Wf2,g1:Bd4,h4', 'f2-g3 h4:f2 {strike} g1:e3:c5'),
    step('which-gift', 'We1,f2,g1:Bb4,f4', 'f2-e3 f4:d2 {strike} e1:c3:a5'),
    step('for-three', 'Wd2,f2,g1:Bd4,f4,f6', 'f2-e3 d4:f2 {strike} g1:e3:g5:e7'),
  ],
  shots: [
    step('to-king', 'Wc1,d2,e3:Bc5,g5,g7', 'e3-d4 c5:e3 {strike} d2:f4:h6:f8'),
    step('two-gifts', 'Wb4,c1,d2:Bd6,f4,f6', 'b4-c5 d6:b4 {give-again} d2-c3 b4:d2 {strike} c1:e3:g5:e7', {
      shows: 'b4-c5',
    }),
    step('lure', 'Wb6,f2,g1:Bb8,d4,h4', 'b6-c7 b8:d6 {give-again} f2-g3 h4:f2 {strike} g1:e3:c5:e7', { shows: 'd6' }),
    step('own-shot', 'Wd4,f2,g1:Bb6,f6,h4', 'd4-e5 f6:d4 {give-again} f2-g3 h4:f2 {strike} g1:e3:c5:a7'),
  ],
  endings: [
    step('main-road', 'WKc1:Ba5,c7', 'c1-b2', { ...russian, shows: 'a1-h8' }),
    step('catch-king', 'We1,e5,h2:BKh4', 'h2-g3 h4:f2 {take} e1:g3', russian),
    step('king-bait', 'WKb6,h4:BKe1', 'b6-f2 e1:g3 {take} h4:f2', russian),
    step(
      'three-kings',
      'WKb4,Kc5,Ke5:BKh6',
      'e5-g7 h6:f8 {give-again} b4-a3 f8:b4 {take} a3:c5 (a3:d6) (a3:e7) (a3:f8)',
      russian,
    ),
    step('king-edge', 'WKd4:BKa5', 'd4-c5 a5-b4 {take} c5:a3', english),
    step('king-herd', 'WKd6,Ke1:BKb2', 'e1-d2 b2-a3 {close-in} d2-c3 a3-b4 {take} c3:a5', english),
    step('king-gift', 'WKe3,Kf4:BKf6', 'f4-g5 f6:h4 {close-in} e3-f4 h4-g5 {take} f4:h6', english),
    step(
      'king-corner',
      'WKc3,Kd2:BKf8',
      'c3-d4 f8-g7 {close-in} d4-e5 g7-h8 {one-more} e5-f6 h8-g7 {take} f6:h8',
      english,
    ),
  ],
} satisfies Record<string, Step[]>;

export type LessonId = keyof typeof LESSONS;
export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];
