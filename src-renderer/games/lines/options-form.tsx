import { FIELD_SIZES, STANDARD_SIZE, setUp } from '../../../src-core/games/lines/modes.ts';
import { PUZZLES } from '../../../src-core/games/lines/puzzles.ts';
import type { LinesOptions } from '../../../src-core/games/lines/state.ts';
import { at } from '../../../src-core/result.ts';
import type { OptionsProps } from '../../engine/game-module.ts';
import { Stars } from '../../ui/kit/awards.tsx';
import { Choice, Field, Tiles } from '../../ui/kit/controls.tsx';
import { t } from './text.ts';

function PuzzlePicker({ options, onChange, bests }: OptionsProps<LinesOptions>) {
  const chosen = options.puzzle ?? 1;
  const tiles = PUZZLES.map((_, index) => ({
    value: index + 1,
    label: t('variant', { name: index + 1 }),
    content: (
      <>
        {index + 1}
        <Stars grade={bests.get(`${index + 1}`)?.grade ?? 0} />
      </>
    ),
  }));
  return (
    <>
      <Field label={t('variant', { name: chosen })}>
        <span class="dim">{t('goal', { count: at(PUZZLES, chosen - 1).par })}</span>
      </Field>
      <Tiles
        class="lines-puzzles"
        label={t('mode.puzzles')}
        columns={9}
        value={chosen}
        options={tiles}
        onChange={(puzzle) => onChange({ puzzle })}
      />
    </>
  );
}

export function OptionsForm(props: OptionsProps<LinesOptions>) {
  if (props.mode === 'puzzles') return <PuzzlePicker {...props} />;
  if (props.mode !== 'classic') return null;
  const size = props.options.size ?? STANDARD_SIZE;
  return (
    <Choice
      label={t('field')}
      note={t('colours', { count: setUp(props.mode, props.options).rules.colours })}
      value={size}
      options={FIELD_SIZES.map((value) => ({ value, label: `${value} × ${value}` }))}
      onChange={(value) => props.onChange({ size: value })}
    />
  );
}
