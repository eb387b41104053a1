import type { PuzzleOptions } from '#core/games/checkers/puzzles/mode.ts';
import { PUZZLE_RULES, type PuzzleRules, THEMES, type Theme } from '#core/games/checkers/puzzles/puzzle.ts';
import { allPuzzles } from '#core/games/checkers/puzzles/stock.ts';
import { formatNumber } from '#i18n/format.ts';
import type { OptionsProps } from '#runtime/game-module.ts';
import { Choice, Stepper } from '#widgets/controls.tsx';
import { Stat } from '#widgets/hud.tsx';
import { t } from '../text.ts';
import { rulesOf, standingIn } from './record.ts';

export function Standing({ rules }: { rules: PuzzleRules }) {
  const { rating, tried, missed } = standingIn(rules);
  return (
    <div class="puzzle-standing">
      <Stat label={t('puzzles.rating')} tone="accent">
        {rating}
      </Stat>
      <Stat label={t('puzzles.solved')}>
        {formatNumber(tried.length - missed.length)} / {formatNumber(allPuzzles(rules).length)}
      </Stat>
      <Stat label={t('puzzles.to-repeat')}>{missed.length}</Stat>
    </div>
  );
}

export function PuzzleForm({ options, onChange }: OptionsProps<PuzzleOptions>) {
  const rules = rulesOf(options);
  const { theme } = options;
  const themes = THEMES.map((value) => ({ value, label: t(`theme.${value}`) }));
  return (
    <>
      <Choice
        label={t('rules')}
        value={rules}
        options={PUZZLE_RULES.map((id) => ({ value: id, label: t(`mode.${id}`) }))}
        onChange={(chosen) => onChange({ ...(theme && { theme }), rules: chosen })}
      />
      <Stepper<Theme | undefined>
        label={t('puzzles.theme')}
        note={t(`theme.${theme ?? 'any'}.line`)}
        value={theme}
        options={[{ value: undefined, label: t('theme.any') }, ...themes]}
        onChange={(chosen) => onChange({ rules, ...(chosen && { theme: chosen }) })}
      />
      <Standing rules={rules} />
    </>
  );
}
