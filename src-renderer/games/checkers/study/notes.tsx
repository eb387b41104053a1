import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { setComment, tidyComment } from '#core/games/checkers/tree/edits.ts';
import { COLOURS, lineOf, MARKS, MAX_COMMENT_LENGTH, nodeAt } from '#core/games/checkers/tree/tree.ts';
import { HudButton, Panel } from '#widgets/hud.tsx';
import { markClass } from '../hud/move-tree.tsx';
import { TONE_OF_COLOUR } from '../model/board.ts';
import { describeScore, lineText, numberText } from '../model/words.ts';
import { t } from '../text.ts';
import { TONES } from '../view/marks.ts';
import type { Commands } from './commands.ts';
import type { StudyControls } from './controls.ts';
import { CommandButton } from './menu.tsx';
import { severityOf } from './review.ts';

export function changeComment(controls: StudyControls, text: string): void {
  controls.edit((tree, path) => setComment(tree, path, text), `comment ${controls.study.peek().path}`);
}

function Comment({ controls, box }: { controls: StudyControls; box: RefObject<HTMLTextAreaElement | null> }) {
  const { comment, position } = controls.node;
  // The tree trims what it stores, which would swallow the space between two words as it is typed.
  const [draft, setDraft] = useState('');
  useLayoutEffect(() => {
    setDraft('');
    box.current?.blur();
  }, [position]);
  const onKeyDown = (event: KeyboardEvent) => {
    // Enter and the arrows are the text's own here. A pad's buttons go on to the page.
    if (!event.isTrusted) return;
    event.stopPropagation();
    if (event.code !== 'Escape' && event.code !== 'Tab') return;
    event.preventDefault();
    box.current?.blur();
  };
  return (
    <textarea
      ref={box}
      class="text-input checkers-comment"
      dir="auto"
      tabIndex={-1}
      aria-label={t('study.comment')}
      placeholder={t('study.comment.empty')}
      maxLength={MAX_COMMENT_LENGTH}
      spellcheck={false}
      value={tidyComment(draft) === comment ? draft : comment}
      onInput={({ currentTarget: { value } }) => {
        setDraft(value);
        changeComment(controls, value);
      }}
      onKeyDown={onKeyDown}
    />
  );
}

interface NotesProps {
  controls: StudyControls;
  commands: Commands;
  box: RefObject<HTMLTextAreaElement | null>;
}

/** What is written about the move on the board, and the means to write it. */
export function Notes({ controls, commands, box }: NotesProps) {
  const { tree, path } = controls.study.value;
  const { mark, score } = controls.node;
  const { start, moves } = lineOf(tree, path);
  const move = moves.at(-1);
  const rules = RULE_SETS[tree.rules];
  const severity = severityOf(mark);
  const before = nodeAt(tree, path.slice(0, -1)).score;
  const pen = controls.pen.value;
  return (
    <Panel class="grow checkers-notes">
      <h3>
        {move
          ? `${numberText(rules, start, moves.length - 1)} ${lineText(rules, move)}`
          : t(path.length > 0 ? 'study.new-position' : 'study.start')}
      </h3>
      <div class="checkers-tools">
        {MARKS.map((each) => (
          <HudButton key={each} disabled={!move} pressed={each === mark} onClick={() => controls.toggleMark(each)}>
            <b class={markClass(each)}>{each}</b>
          </HudButton>
        ))}
      </div>
      {severity && (
        <p class={`checkers-fault ${markClass(mark)}`}>
          <b>{t(`review.${severity}`)}</b>
          {before !== undefined && score !== undefined && (
            <small>{t('review.change', { before: describeScore(before), after: describeScore(score) })}</small>
          )}
        </p>
      )}
      {severity && <CommandButton command={commands.retry} />}
      <Comment controls={controls} box={box} />
      <div class="checkers-tools">
        {COLOURS.map((colour) => (
          <HudButton
            key={colour}
            pressed={colour === pen}
            onClick={() => controls.takePen(colour === pen ? undefined : colour)}
          >
            <span class="checkers-tip" title={t(`study.pen.${colour}`)}>
              <svg
                class="checkers-pen"
                viewBox="0 0 24 24"
                fill={`#${TONES[TONE_OF_COLOUR[colour]].toString(16)}`}
                aria-hidden="true"
              >
                <path d="M3 19.5l10-12L9.5 4 21 3l-1 11.5-3.5-3.5-12 10z" />
              </svg>
              <span class="unseen">{t(`study.pen.${colour}`)}</span>
            </span>
          </HudButton>
        ))}
        <CommandButton command={commands.erase} compact />
      </div>
    </Panel>
  );
}
