import { MAX_LEVEL, type Options } from '#core/games/tetris/options.ts';
import { rowsPerTick, TWENTY_G } from '#core/games/tetris/pace.ts';
import type { OptionsProps } from '#runtime/game-module.ts';
import { type Option, Stepper } from '#widgets/controls.tsx';
import { t } from '../../text.ts';

export interface FormProps extends Pick<OptionsProps<Options>, 'mode' | 'options'> {
  change(part: Options): void;
}

export function numbers(from: number, to: number, label: (value: number) => string): Option<number>[] {
  return Array.from({ length: to - from + 1 }, (_, index) => ({ value: from + index, label: label(from + index) }));
}

export function levelName(level: number): string {
  if (level === 0) return t('option.no-gravity');
  return rowsPerTick('marathon', level) >= TWENTY_G ? `${level} · 20G` : String(level);
}

export function GravityField({ options, change }: FormProps) {
  return (
    <Stepper
      label={t('option.gravity')}
      value={options.level ?? 0}
      options={numbers(0, MAX_LEVEL, levelName)}
      onChange={(level) => change({ level })}
    />
  );
}
