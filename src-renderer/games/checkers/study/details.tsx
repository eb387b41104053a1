import { useState } from 'preact/hooks';
import { BLACK, WHITE } from '#core/games/checkers/board.ts';
import { setTag } from '#core/games/checkers/tree/edits.ts';
import { type GameResult, type GameTree, playersOf, tagOf } from '#core/games/checkers/tree/tree.ts';
import { Field, Stepper } from '#widgets/controls.tsx';
import { CloseFooter, openDialog } from '#widgets/dialogs.tsx';
import { Name } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { TextField } from '#widgets/text-field.tsx';
import { Disc } from '../hud/disc.tsx';
import { shownName, sideKey } from '../model/words.ts';
import { t } from '../text.ts';
import type { StudyControls } from './controls.ts';

const TAGS = { White: 'white', Black: 'black', Event: 'study.event', Date: 'study.date' } as const;
const RESULTS: readonly GameResult[] = [null, WHITE, 'draw', BLACK];

/** In words, because "1-0" is a win for Black in English draughts. */
function resultWords(result: GameResult): string {
  return t(`study.result.${result === null ? 'none' : result === 'draw' ? result : sideKey(result)}`);
}

interface WritingProps {
  title: string;
  text: string;
  onChange(text: string): void;
}

function Writing({ title, text, onChange, close }: WritingProps & { close(): void }) {
  const [draft, setDraft] = useState(text);
  const change = (value: string) => {
    setDraft(value);
    onChange(value);
  };
  return (
    <Dialog title={title} class="checkers-writing" onBack={close}>
      {draft.length > 40 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the D-pad scrolls it
        <p class="scrolls dim" tabIndex={0}>
          {draft}
        </p>
      )}
      <TextField label={title} value={draft} autofocus onChange={change} />
      <CloseFooter close={close} />
    </Dialog>
  );
}

/** Letters on the screen, for a pad. */
export function writeByPad(props: WritingProps): void {
  void openDialog((close) => <Writing {...props} close={() => close()} />);
}

function TagField({ controls, name }: { controls: StudyControls; name: keyof typeof TAGS }) {
  const title = t(TAGS[name]);
  const [text, setText] = useState(tagOf(controls.study.peek().tree, name));
  const onChange = (value: string) => {
    setText(value);
    controls.edit((tree) => setTag(tree, name, value), `tag ${name}`);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isTrusted || event.code !== 'Enter') return;
    event.preventDefault();
    writeByPad({ title, text, onChange });
  };
  return (
    <Field label={title}>
      <input
        class="text-input"
        dir="auto"
        aria-label={title}
        spellcheck={false}
        value={text}
        data-autofocus={name === 'White' || undefined}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </Field>
  );
}

export function editDetails(controls: StudyControls): void {
  void openDialog((close) => (
    <Dialog title={t('study.details')} class="narrow checkers-details" onBack={close}>
      {(['White', 'Black', 'Event', 'Date'] as const).map((name) => (
        <TagField key={name} controls={controls} name={name} />
      ))}
      <Stepper
        label={t('study.result')}
        value={controls.study.value.tree.result}
        options={RESULTS.map((value) => ({ value, label: resultWords(value) }))}
        onChange={(result) => controls.edit((tree) => ({ ...tree, result }), 'result')}
      />
      <CloseFooter close={close} />
    </Dialog>
  ));
}

/** Who played, who won, and where. A click edits it. */
export function Players({ tree, onClick }: { tree: GameTree; onClick(): void }) {
  const names = playersOf(tree);
  const known = (text: string) => text.replace(/(?<=\d)[.-][.?-]*$|^\?.*/, '');
  const facts = [
    tree.result === null ? '' : resultWords(tree.result),
    known(tagOf(tree, 'Event')),
    known(tagOf(tree, 'Date')),
  ];
  return (
    <button
      type="button"
      class="panel checkers-players"
      tabIndex={-1}
      title={t('study.details')}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      {([WHITE, BLACK] as const).map((side) => (
        <span key={side} class="row">
          <Disc side={side} />
          <Name>{known(shownName(names[sideKey(side)])) || t(sideKey(side))}</Name>
          {tree.result === side && <Icon name="trophy" />}
        </span>
      ))}
      <small>
        <Name>{facts.filter(Boolean).join(' · ') || t('study.details')}</Name>
      </small>
    </button>
  );
}
