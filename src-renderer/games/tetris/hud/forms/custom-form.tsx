import * as v from 'valibot';
import {
  CUSTOM_MINUTES,
  CUSTOM_ROWS,
  type CustomRules,
  customRulesSchema,
  MAX_GARBAGE_SECONDS,
  USUAL_PREVIEWS,
} from '#core/games/tetris/options.ts';
import { Choice, Stepper, Toggle } from '#widgets/controls.tsx';
import { savedRules } from '../../model/preferences.ts';
import { t } from '../../text.ts';
import { type FormProps, GravityField, numbers } from './fields.tsx';
import { SavedField } from './saved-field.tsx';

const RULE_NAMES = Object.keys(customRulesSchema.entries) as (keyof CustomRules)[];

const GOALS = [
  { rows: 0, minutes: 0 },
  ...CUSTOM_ROWS.map((rows) => ({ rows, minutes: 0 })),
  ...CUSTOM_MINUTES.map((minutes) => ({ rows: 0, minutes })),
];

function goalName({ rows, minutes }: (typeof GOALS)[number]): string {
  if (rows > 0) return t('figure.split', { rows });
  return minutes > 0 ? t('option.goal.minutes', { minutes }) : t('option.goal.endless');
}

export function CustomForm(props: FormProps) {
  const { change } = props;
  const rules = v.parse(customRulesSchema, props.options);
  const garbage = numbers(1, MAX_GARBAGE_SECONDS, (seconds) => t('option.garbage.every', { seconds })).reverse();
  return (
    <>
      <SavedField
        label={t('option.saved-rules')}
        list={savedRules}
        value={rules}
        isSame={(a, b) => RULE_NAMES.every((name) => a[name] === b[name])}
        onChange={change}
      />
      <Stepper
        label={t('option.goal')}
        value={GOALS.find(({ rows, minutes }) => rows === rules.rows && minutes === rules.minutes)}
        options={GOALS.map((value) => ({ value, label: goalName(value) }))}
        onChange={(goal) => change({ ...goal })}
      />
      <GravityField {...props} />
      <Stepper
        label={t('option.garbage')}
        value={rules.garbageSeconds}
        options={[{ value: 0, label: t('option.none') }, ...garbage]}
        onChange={(garbageSeconds) => change({ garbageSeconds })}
      />
      <Choice
        label={t('option.previews')}
        value={rules.previews}
        options={numbers(0, USUAL_PREVIEWS, String)}
        onChange={(previews) => change({ previews })}
      />
      <Toggle label={t('tray.hold')} value={rules.hold} onChange={(hold) => change({ hold })} />
    </>
  );
}
