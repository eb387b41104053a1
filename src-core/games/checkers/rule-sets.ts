import { BLACK, type Side, WHITE } from './board.ts';

export const RULE_SET_IDS = ['original', 'russian', 'brazilian', 'english'] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];

export interface RuleSet {
  id: RuleSetId;
  first: Side;
  menCaptureBackward: boolean;
  kingsFly: boolean;
  /** Otherwise a king lands directly behind its victim. */
  kingsLandAnywhere: boolean;
  mustTakeMost: boolean;
  /** A man that touches the last rank in a capture goes on as a king. Otherwise it is crowned only by stopping there. */
  crownsInPassing: boolean;
  /** A draw after this many plies of kings only, with no capture. */
  quietPlyLimit: number;
  /** The limits of Russian draughts on endings with few pieces apply. */
  limitsEndings: boolean;
  numbered: boolean;
  captureMark: 'x' | ':';
  /** Its number in PDN. */
  gameType?: number;
}

const russian: RuleSet = {
  id: 'russian',
  first: WHITE,
  menCaptureBackward: true,
  kingsFly: true,
  kingsLandAnywhere: true,
  mustTakeMost: false,
  crownsInPassing: true,
  quietPlyLimit: 30,
  limitsEndings: true,
  numbered: false,
  captureMark: ':',
  gameType: 25,
};

export const RULE_SETS: Record<RuleSetId, RuleSet> = {
  original: { ...russian, id: 'original', kingsLandAnywhere: false, limitsEndings: false, gameType: undefined },
  russian,
  brazilian: {
    ...russian,
    id: 'brazilian',
    mustTakeMost: true,
    crownsInPassing: false,
    captureMark: 'x',
    gameType: 26,
  },
  english: {
    id: 'english',
    first: BLACK,
    menCaptureBackward: false,
    kingsFly: false,
    kingsLandAnywhere: false,
    mustTakeMost: false,
    crownsInPassing: false,
    quietPlyLimit: 80,
    limitsEndings: false,
    numbered: true,
    captureMark: 'x',
    gameType: 21,
  },
};

export function findRuleSet(id: string): RuleSet | undefined {
  return Object.values(RULE_SETS).find((rules) => rules.id === id);
}

/** The rules of a mode that the runner has accepted. */
export function ruleSetOf(mode: string): RuleSet {
  const rules = findRuleSet(mode);
  if (!rules) throw new Error(`Checkers has no mode ${mode}`);
  return rules;
}
