import { at } from '#core/at.ts';
import { LEVELS } from '#core/games/lines/bot/levels.ts';
import { FIELD_SIZES, STANDARD_SIZE, setUp } from '#core/games/lines/modes.ts';
import { PUZZLES } from '#core/games/lines/puzzles.ts';
import type { LinesOptions } from '#core/games/lines/state.ts';
import { t as shared } from '#i18n/text.ts';
import type { OptionsProps } from '#runtime/game-module.ts';
import { chosenLooks } from '#runtime/looks.ts';
import { Stars } from '#widgets/awards.tsx';
import { Field, Tiles, Toggle } from '#widgets/controls.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Portrait } from '#widgets/portrait.tsx';
import { LOOKS } from '../model/looks.ts';
import { t } from '../text.ts';
import { currentLook } from '../view/style.ts';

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

/** Whoever needs this look would not seek it among the trophies. */
function PlainLook({ options, onChange }: OptionsProps<LinesOptions>) {
  const choose = (plain: boolean) => {
    chosenLooks.set({ ...chosenLooks.value, lines: plain ? 'plain' : LOOKS[0].id });
    // The menu paints its picture again for new options.
    onChange({ ...options });
  };
  return <Toggle label={t('plain')} note={t('plain.note')} value={currentLook().id === 'plain'} onChange={choose} />;
}

function OpponentPicker({ options, onChange }: OptionsProps<LinesOptions>) {
  const rivals = LEVELS.map(({ rival }, index) => {
    const label = shared(`rival.${rival}`);
    const content = (
      <>
        <Portrait rival={rival} />
        {label}
      </>
    );
    return { value: index + 1, label, content };
  });
  const rival = LEVELS[(options.bot ?? 0) - 1]?.rival;
  const two = (
    <>
      <Icon name="people" />
      {t('second-person')}
    </>
  );
  const tiles = [...rivals, { value: 0, label: t('second-person'), content: two }];
  return (
    <>
      <Tiles
        class="lines-rivals"
        label={t('opponent')}
        columns={tiles.length}
        value={options.bot ?? 0}
        options={tiles}
        onChange={(bot) => onChange({ ...options, bot })}
      />
      <small>{t(rival ? `rival.${rival}` : 'second-person.line')}</small>
    </>
  );
}

export function OptionsForm(props: OptionsProps<LinesOptions>) {
  if (props.mode === 'duel') return props.withFriend ? null : <OpponentPicker {...props} />;
  if (props.mode === 'puzzles') return <PuzzlePicker {...props} />;
  if (props.mode !== 'classic') return null;
  return (
    <>
      <SizePicker {...props} />
      <PlainLook {...props} />
    </>
  );
}
