import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { BLACK, count, piecesOf, WHITE } from '#core/games/checkers/board.ts';
import { LEVELS } from '#core/games/checkers/bot/levels.ts';
import { levelOf, MOST_ODDS, type Options, PERSON, startOfGame } from '#core/games/checkers/options.ts';
import { ruleSetOf } from '#core/games/checkers/rule-sets.ts';
import { RIVALS } from '#core/run/awards.ts';
import { t as tApp } from '#i18n/text.ts';
import { Field, Stepper, Toggle } from '#widgets/controls.tsx';
import { MoreOptions } from '#widgets/more-options.tsx';
import { Portrait } from '#widgets/portrait.tsx';
import { preferences } from '../model/preferences.ts';
import { levelName, rivalOf, sideKey } from '../model/words.ts';
import { t } from '../text.ts';

const MINUTES = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30];

interface FormProps {
  options: Options;
  onChange(options: Options): void;
}

export function FaceMover() {
  return (
    <Toggle
      label={t('option.face-mover')}
      note={t('option.face-mover.note')}
      value={preferences.value.faceMover}
      onChange={(faceMover) => preferences.set({ faceMover })}
    />
  );
}

export function ClockSteppers({ options, onChange }: FormProps) {
  // A loaded game may have a clock that the list lacks.
  const steps = (usual: number[], value: number) => [...new Set([...usual, value])].sort((a, b) => a - b);
  return (
    <>
      <Stepper
        label={t('option.clock')}
        value={options.minutes}
        options={steps(MINUTES, options.minutes).map((value) => ({
          value,
          label: t('option.minutes', { count: value }),
        }))}
        onChange={(minutes) => onChange({ ...options, minutes })}
      />
      {options.minutes > 0 && (
        <Stepper
          label={t('option.increment')}
          value={options.incrementSeconds}
          options={steps(INCREMENTS, options.incrementSeconds).map((value) => ({
            value,
            label: t('option.seconds', { count: value }),
          }))}
          onChange={(incrementSeconds) => onChange({ ...options, incrementSeconds })}
        />
      )}
    </>
  );
}

function OddsStepper({ options: { odds = 0, ...options }, onChange }: FormProps) {
  const choices = Array.from({ length: 2 * MOST_ODDS + 1 }, (_, index) => index - MOST_ODDS).map((value) => ({
    value,
    label: t(`option.odds.${value === 0 ? 'none' : value > 0 ? 'taken' : 'given'}`, { count: Math.abs(value) }),
  }));
  return (
    <Stepper
      label={t('option.odds')}
      note={t('option.odds.note')}
      value={odds}
      options={choices}
      onChange={(men) => onChange(men === 0 ? options : { ...options, odds: men })}
    />
  );
}

/** `fromPosition` leaves out the odds, since the pieces are given. */
export function GameForm({ options, onChange, fromPosition }: FormProps & { fromPosition?: boolean }) {
  const [moreAtFirst] = useState(options.minutes > 0 || Boolean(options.odds));
  const players = [
    { value: PERSON, label: t('person') },
    ...RIVALS.map((rival, index) => ({ value: index + 1, label: tApp(`rival.${rival}`) })),
  ];
  const strongestSide = options.white > options.black ? WHITE : BLACK;
  const strongest = rivalOf(levelOf(options, strongestSide));
  return (
    <>
      {([WHITE, BLACK] as const).map((side) => {
        const level = levelOf(options, side);
        const rating = LEVELS[level - 1]?.rating;
        return (
          <Fragment key={side}>
            <Stepper
              label={t(sideKey(side))}
              note={
                rating === undefined
                  ? undefined
                  : t('option.level', { level, name: levelName(level), rating: `${rating}` })
              }
              value={level}
              options={players}
              onChange={(value) => onChange({ ...options, [sideKey(side)]: value })}
            />
            {strongest && side === strongestSide && (
              <p class="row dim checkers-rival">
                <Portrait rival={strongest} />
                {t(`rival.${strongest}`)}
              </p>
            )}
          </Fragment>
        );
      })}
      <MoreOptions open={moreAtFirst}>
        <ClockSteppers options={options} onChange={onChange} />
        {!fromPosition && <OddsStepper options={options} onChange={onChange} />}
        {!strongest && <FaceMover />}
      </MoreOptions>
    </>
  );
}

/** What two people on different machines agree to. Odds go by colour, since "you" would be wrong for one of them. */
export function Terms({ mode, ...form }: FormProps & { mode: string }) {
  const start = startOfGame(ruleSetOf(mode), form.options);
  const men = ([WHITE, BLACK] as const).map((side) => `${t(sideKey(side))} ${count(piecesOf(start, side))}`);
  return (
    <>
      <ClockSteppers {...form} />
      {Boolean(form.options.odds) && <Field label={t('option.odds')}>{men.join(' · ')}</Field>}
    </>
  );
}
