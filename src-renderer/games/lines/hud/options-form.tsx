import { at } from '#core/at.ts';
import { FIELD_SIZES, STANDARD_SIZE, setUp } from '#core/games/lines/modes.ts';
import { PUZZLES } from '#core/games/lines/puzzles.ts';
import type { LinesOptions } from '#core/games/lines/state.ts';
import type { OptionsProps } from '#runtime/game-module.ts';
import { Stars } from '#widgets/awards.tsx';
import { Field, Tiles } from '#widgets/controls.tsx';
import { t } from '../text.ts';

function PuzzlePicker({ options, onChange, bests }: OptionsProps<LinesOptions>) {
  const chosen = options.puzzle ?? 1;
  const tiles = PUZZLES.map((_, index) => ({
    value: index + 1,
    label: t('variant', { name: index + 1 }),
    content: (
      <>
        {index + 1}
        <Stars grade={bests.get(`${index + 1}`)?.grade ?? 0} assistedGrade={bests.get(`${index + 1}`)?.assistedGrade} />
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

function SizePicker({ mode, options, onChange }: OptionsProps<LinesOptions>) {
  const tiles = FIELD_SIZES.map((size) => {
    const label = `${size} × ${size}`;
    const content = (
      <>
        <strong>{label}</strong>
        <small>{t('colours', { count: setUp(mode, { size }).rules.colours })}</small>
      </>
    );
    return { value: size, label, content };
  });
  return (
    <Tiles<number>
      class="lines-sizes"
      label={t('field')}
      columns={tiles.length}
      value={options.size ?? STANDARD_SIZE}
      options={tiles}
      onChange={(size) => onChange({ size })}
    />
  );
}

export function OptionsForm(props: OptionsProps<LinesOptions>) {
  if (props.mode === 'puzzles') return <PuzzlePicker {...props} />;
  return props.mode === 'classic' ? <SizePicker {...props} /> : null;
}
