import { BOT_STRENGTHS, MAX_LEVEL, MAX_ORIGINAL_START, type Options } from '#core/games/tetris/options.ts';
import { rowsPerTick, TWENTY_G } from '#core/games/tetris/pace.ts';
import type { GameEntry, OptionsProps } from '#runtime/game-module.ts';
import { Button, Field, Stepper, Toggle } from '#widgets/controls.tsx';
import { CloseFooter, openDialog } from '#widgets/dialogs.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { preferences, type Whose } from '../model/preferences.ts';
import { t } from '../text.ts';
import { formatMs, formatSoftDrop, HandlingPanel } from './handling-panel.tsx';

function numbers(from: number, to: number, label: (value: number) => string) {
  return Array.from({ length: to - from + 1 }, (_, index) => ({ value: from + index, label: label(from + index) }));
}

function levelName(level: number): string {
  if (level === 0) return t('option.no-gravity');
  return rowsPerTick('marathon', level) >= TWENTY_G ? `${level} · 20G` : String(level);
}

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

export function OptionsForm({ entry, mode, options, onChange }: OptionsProps<Options> & { entry: GameEntry }) {
  const { level, bot, drill } = options;
  const original = mode === 'original';
  return (
    <>
      {level !== undefined && (
        <Stepper
          label={t(mode === 'practice' ? 'option.gravity' : 'option.level')}
          note={original ? t('option.level.note', { rows: level - 1 }) : undefined}
          value={level}
          options={numbers(mode === 'practice' ? 0 : 1, original ? MAX_ORIGINAL_START : MAX_LEVEL, levelName)}
          onChange={(value) => onChange({ ...options, level: value })}
        />
      )}
      {bot !== undefined && (
        <Stepper
          label={t('option.opponent')}
          note={t('option.opponent.note', { bot })}
          value={bot}
          options={numbers(0, BOT_STRENGTHS, (strength) => t('option.bot', { bot: strength }))}
          onChange={(value) => onChange({ ...options, bot: value })}
        />
      )}
      {drill !== undefined && (
        <Toggle
          label={t('option.drill')}
          note={t('option.drill.note')}
          value={drill}
          onChange={(value) => onChange({ ...options, drill: value })}
        />
      )}
      {!original && <HandlingField entry={entry} whose="handling" />}
      {bot === 0 && <HandlingField entry={entry} whose="secondHandling" />}
    </>
  );
}
