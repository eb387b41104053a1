import { CHALLENGES, challengeOf } from '#core/games/billiards/challenges.ts';
import { type Options, PRACTICE_RACKS } from '#core/games/billiards/state.ts';
import type { OptionsProps } from '#runtime/game-module.ts';
import { Stars } from '#widgets/awards.tsx';
import { Choice, Tiles } from '#widgets/controls.tsx';
import { t } from '../text.ts';

export function OptionsForm({ mode, options, onChange, bests }: OptionsProps<Options>) {
  if (mode === 'practice') {
    const racks = PRACTICE_RACKS.map((value) => ({ value, label: t(`mode.${value}`) }));
    return (
      <Choice
        label={t('rack')}
        value={options.rack ?? 'eight-ball'}
        options={racks}
        onChange={(rack) => onChange({ rack })}
      />
    );
  }
  if (mode !== 'challenges') return null;
  const chosen = challengeOf(options);
  const tiles = CHALLENGES.map((challenge, index) => ({
    value: challenge.id,
    label: `${index + 1}. ${t.find(`variant.${challenge.id}`)}`,
    content: (
      <>
        {index + 1}
        <Stars grade={bests.get(challenge.id)?.grade ?? 0} />
      </>
    ),
  }));
  return (
    <div class="column billiards-challenges">
      <Tiles
        label={t('mode.challenges')}
        columns={8}
        value={chosen.id}
        options={tiles}
        onChange={(challenge) => onChange({ challenge })}
      />
      <div class="lesson">
        <h3>{t.find(`variant.${chosen.id}`)}</h3>
        <small>{t.find(`lesson.${chosen.id}`)}</small>
      </div>
    </div>
  );
}
