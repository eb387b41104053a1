import { useMemo } from 'preact/hooks';
import type { Annotated } from '#core/games/checkers/pdn/resolve.ts';
import { readVariation, type Variation } from '#core/games/checkers/pdn/variations.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';
import type { Problem } from '#core/result.ts';
import { Button } from '#widgets/controls.tsx';
import { Panel } from '#widgets/hud.tsx';
import { lineText, sideKey, wordProblem } from '../model/words.ts';
import { t } from '../text.ts';

/** How much of a variation its button shows. */
const PREVIEW_PLIES = 4;
/** The same for the text of one that cannot be played. */
const PREVIEW_LENGTH = 2000;

interface NotesProps {
  rules: RuleSet;
  line: Annotated;
  ply: number;
  problem: Problem | undefined;
  enter(variation: Variation): void;
}

/** What is written after `ply` moves. The words and the variations scroll apart, so that keys reach all of both. */
export function Notes({ rules, line, ply, problem, enter }: NotesProps) {
  const { words, variations } = useMemo(() => {
    const { comment = '', variations: texts = [] } = line.notes[ply] ?? {};
    const read = texts.map((text) => readVariation(rules, line, ply, text));
    const unread = texts.filter((_, index) => !read[index]).map((text) => `(${text.trim().slice(0, PREVIEW_LENGTH)})`);
    return { words: [comment, ...unread].join(' ').trim(), variations: read.filter((each) => each !== undefined) };
  }, [line, ply]);
  const prompt = t(line.moves.length > 0 ? 'library.step' : `status.${sideKey(line.start.turn)}`);
  return (
    <Panel class="grow checkers-comment">
      {(words || problem || variations.length === 0) && (
        <div key={words} class="scrolls" tabIndex={words ? 0 : -1}>
          {problem && <p class="bad">{wordProblem(problem)}</p>}
          <p class={words ? '' : 'dim'}>{words || prompt}</p>
        </div>
      )}
      {variations.length > 0 && (
        <div class="column scrolls checkers-variations">
          <div class="caption">{t('library.variations')}</div>
          {variations.map((each, index) => (
            <Button key={`${each.forksAt} ${index}`} kind="quiet" onClick={() => enter(each)}>
              {lineText(rules, ...each.moves.slice(each.forksAt, each.forksAt + PREVIEW_PLIES))}
              {each.moves.length > each.forksAt + PREVIEW_PLIES && '…'}
            </Button>
          ))}
        </div>
      )}
    </Panel>
  );
}
