import type { ComponentType } from 'preact';
import { tetris } from '#core/games/tetris/game.ts';
import {
  BOT_SPEEDS,
  BOT_STRENGTHS,
  DIG_ROWS,
  HANDICAP_STEPS,
  MAX_LEVEL,
  MAX_ORIGINAL_START,
  type Options,
  SPRINT_ROWS,
  USUAL_DIG_ROWS,
  USUAL_SPRINT_ROWS,
} from '#core/games/tetris/options.ts';
import { EMPTY_POSITION, isSamePosition } from '#core/games/tetris/position.ts';
import { rivalAt } from '#core/run/awards.ts';
import { formatNumber } from '#i18n/format.ts';
import { t as tApp } from '#i18n/text.ts';
import type { GameEntry, OptionsProps } from '#runtime/game-module.ts';
import { Button, Choice, Field, Spinner, Stepper, Toggle } from '#widgets/controls.tsx';
import { CloseFooter, openDialog } from '#widgets/dialogs.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { MoreOptions } from '#widgets/more-options.tsx';
import { Portrait } from '#widgets/portrait.tsx';
import { preferences, savedSetUps, type Whose } from '../../model/preferences.ts';
import { t } from '../../text.ts';
import { CustomForm } from './custom-form.tsx';
import { DrillPicker } from './drill-picker.tsx';
import { type FormProps, GravityField, levelName, numbers } from './fields.tsx';
import { formatMs, formatSoftDrop, HandlingPanel } from './handling-panel.tsx';
import { SavedField } from './saved-field.tsx';
import './forms.css';

function HandlingField({ entry, whose }: { entry: GameEntry; whose: Whose }) {
  const { dasMs, arrMs, softDrop } = preferences.value[whose];
  const title = t(`option.${whose}`);
  const adjust = () =>
    openDialog((close) => (
      <Dialog title={title} onBack={close} class="tetris-handling-dialog">
        <HandlingPanel entry={entry} whose={whose} />
        <CloseFooter close={close} />
      </Dialog>
    ));
  return (
    <Field label={title} note={`DAS ${formatMs(dasMs)} · ARR ${formatMs(arrMs)} · ${formatSoftDrop(softDrop)}`}>
      <Button icon="sliders" onClick={adjust}>
        {t('option.adjust')}
      </Button>
    </Field>
  );
}

function LevelForm({ mode, options: { level = 1 }, change }: FormProps) {
  const original = mode === 'original';
  return (
    <Stepper
      label={t('option.level')}
      note={original ? t('option.level.note', { rows: level - 1 }) : undefined}
      value={level}
      options={numbers(1, original ? MAX_ORIGINAL_START : MAX_LEVEL, levelName)}
      onChange={(value) => change({ level: value })}
    />
  );
}

function LengthForm({ mode, options, change }: FormProps) {
  const [lengths, usual] = mode === 'sprint' ? [SPRINT_ROWS, USUAL_SPRINT_ROWS] : [DIG_ROWS, USUAL_DIG_ROWS];
  return (
    <Choice
      label={t('figure.rows')}
      note={t('option.rows.note')}
      value={options.rows ?? usual}
      options={lengths.map((value) => ({ value, label: String(value) }))}
      onChange={(rows) => change({ rows })}
    />
  );
}

function handicapName(steps: number, withFriend: boolean): string {
  if (steps === 0) return t('option.none');
  const percent = 100 - (100 * Math.abs(steps)) / HANDICAP_STEPS;
  if (withFriend) return t(steps > 0 ? 'option.handicap.guest' : 'option.handicap.inviter', { percent });
  return t(steps > 0 ? 'option.handicap.theirs' : 'option.handicap.yours', { percent });
}

function speedName(speed: number): string {
  return speed === 0
    ? t('option.speed.own')
    : t('option.speed.value', { speed: formatNumber(speed, speed % 0.5 ? 2 : 1) });
}

function HandicapField({ options, change, withFriend = false }: FormProps & { withFriend?: boolean }) {
  return (
    <Stepper
      label={t('option.handicap')}
      note={t('option.handicap.note')}
      value={options.handicap ?? 0}
      options={numbers(1 - HANDICAP_STEPS, HANDICAP_STEPS - 1, (steps) => handicapName(steps, withFriend))}
      onChange={(handicap) => change({ handicap })}
    />
  );
}

function opponentName(strength: number): string {
  const rival = rivalAt(tetris, strength);
  return rival ? tApp(`rival.${rival}`) : t('option.second-player');
}

function VersusForm({ options: { bot = 0 }, change }: FormProps) {
  const rival = rivalAt(tetris, bot);
  return (
    <Field label={t('option.opponent')} note={t.find(`rival.${rival}`) ?? t('option.second-player.note')}>
      <div class="row tetris-opponent">
        {rival && <Portrait rival={rival} />}
        <Spinner
          label={t('option.opponent')}
          value={bot}
          options={numbers(0, BOT_STRENGTHS, opponentName)}
          onChange={(value) => change({ bot: value })}
        />
      </div>
    </Field>
  );
}

function SpeedField({ options, change }: FormProps) {
  return (
    <Stepper
      label={t('option.speed')}
      value={options.speed ?? 0}
      options={[0, ...BOT_SPEEDS].map((value) => ({ value, label: speedName(value) }))}
      onChange={(speed) => change({ speed })}
    />
  );
}

function PracticeForm(props: FormProps) {
  const { options, change } = props;
  return (
    <>
      {(savedSetUps.value.length > 0 || options.position) && (
        <SavedField
          label={t('option.set-up')}
          list={savedSetUps}
          blank={{ name: t('option.set-up.empty'), value: EMPTY_POSITION }}
          value={options.position ?? EMPTY_POSITION}
          isSame={isSamePosition}
          onChange={(position) => change({ position })}
        />
      )}
      <GravityField {...props} />
      <Toggle
        label={t('option.drill')}
        note={t('option.drill.note')}
        value={options.drill === true}
        onChange={(drill) => change({ drill })}
      />
    </>
  );
}

const FORMS: Record<string, ComponentType<FormProps>> = {
  original: LevelForm,
  marathon: LevelForm,
  sprint: LengthForm,
  dig: LengthForm,
  versus: VersusForm,
  drills: DrillPicker,
  practice: PracticeForm,
  custom: CustomForm,
};

export function OptionsForm({
  entry,
  mode,
  options,
  onChange,
  withFriend,
}: OptionsProps<Options> & { entry: GameEntry }) {
  const Form = FORMS[mode];
  const props = { mode, options, change: (part: Options) => onChange({ ...options, ...part }) };
  if (withFriend) return <HandicapField {...props} withFriend />;
  return (
    <>
      {Form && <Form {...props} />}
      {mode !== 'original' && mode !== 'drills' && (
        <MoreOptions open={Boolean(options.speed || options.handicap)}>
          {Boolean(options.bot) && <SpeedField {...props} />}
          {mode === 'versus' && <HandicapField {...props} />}
          <HandlingField entry={entry} whose="handling" />
          {options.bot === 0 && <HandlingField entry={entry} whose="secondHandling" />}
        </MoreOptions>
      )}
    </>
  );
}
