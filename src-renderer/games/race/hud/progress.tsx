import { ghostAt } from '#core/games/race/ghost.ts';
import type { Stage } from '#core/games/race/state.ts';
import { clamp } from '#graphics/easing.ts';
import type { RaceModel } from '../model/model.ts';
import { t } from '../text.ts';

interface Props {
  stage: Stage;
  model: Readonly<RaceModel>;
  own: number;
  reading: number;
}

/** The stage from bottom to top, with a dot for every car. */
export function Progress({ stage: { start, end }, model, own, reading }: Props) {
  const climb = (metres: number) => `0 ${-(clamp((metres - start) / (end - start)) * 100).toFixed(1)}%`;
  const ghost = model.ghost && ghostAt(model.ghost, reading);
  return (
    <div class="race-progress" role="img" aria-label={t('hud.progress')}>
      {ghost && <i class="ghost" style={{ translate: climb(ghost.distance) }} />}
      {model.poses.map(({ distance }, index) => (
        <i
          key={index}
          class={index === own ? 'own' : undefined}
          style={{ translate: climb(distance), color: model.paints[index] }}
        />
      ))}
    </div>
  );
}
