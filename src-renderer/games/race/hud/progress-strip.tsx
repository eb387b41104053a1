import { useMemo } from 'preact/hooks';
import { ghostAt } from '#core/games/race/ghost.ts';
import { clamp } from '#graphics/easing.ts';
import type { RaceModel, RaceView } from '../model/model.ts';
import { stageAt } from '../model/road-map.ts';
import { t } from '../text.ts';
import { CAR_COLOURS } from '../view/art/vehicles.ts';

export function ServiceBadge({ kind }: { kind: 'can' | 'bay' }) {
  return (
    <span class={`race-badge ${kind}`} aria-hidden="true">
      {kind === 'can' ? (
        'F'
      ) : (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M21 7.5a5.5 5.5 0 0 1-7.2 5.2l-7 7a1.9 1.9 0 0 1-2.6-2.6l7-7A5.5 5.5 0 0 1 18 3l-3.5 3.5 3 3L20.8 6z" />
        </svg>
      )}
    </span>
  );
}

/** The stage from bottom to top, with its cans and bays, the car and the ghost. */
export function ProgressStrip({ view, model }: { view: RaceView; model: Readonly<RaceModel> }) {
  const { distance, car } = view.state;
  const { start, end, things } = stageAt(model.map, distance);
  const percent = (metres: number) => clamp((metres - start) / (end - start)) * 100;
  const services = useMemo(
    () =>
      things.map(({ id, kind, at }) =>
        kind === 'can' || kind === 'bay' ? (
          <span key={id} class={`service ${kind}`} style={{ bottom: `${percent(at)}%` }}>
            <ServiceBadge kind={kind} />
          </span>
        ) : null,
      ),
    [things],
  );
  const ghost = model.ghost && ghostAt(model.ghost, view.tick);
  const climb = (metres: number) => `0 ${-percent(metres).toFixed(1)}%`;
  return (
    <div class="race-strip" role="img" aria-label={t('hud.progress')}>
      <div class="lane">
        <span class="flag" />
        {services}
        {ghost && <span class="runner ghost" style={{ translate: climb(ghost.distance) }} />}
        <span class="runner" style={{ translate: climb(distance), color: CAR_COLOURS[car] }} />
      </div>
    </div>
  );
}
