import { CHALLENGES, type Challenge, challengeOf } from '../../../src-core/games/billiards/challenges.ts';
import { TABLES } from '../../../src-core/games/billiards/physics/table.ts';
import { STAR_RINGS_METRES } from '../../../src-core/games/billiards/rules/challenge.ts';
import { type Options, PRACTICE_RACKS } from '../../../src-core/games/billiards/state.ts';
import type { OptionsProps } from '../../engine/game-module.ts';
import { Stars } from '../../ui/kit/awards.tsx';
import { Choice, Tiles } from '../../ui/kit/controls.tsx';
import { liveryOf } from './art/ball-colours.ts';
import { t } from './text.ts';

function Diagram({ challenge: { balls, target } }: { challenge: Challenge }) {
  const { halfLength, halfWidth, pockets } = TABLES.pool;
  return (
    <svg viewBox="-1.1 -0.6 2.2 1.2" aria-hidden="true">
      <rect x={-1.1} y={-0.6} width={2.2} height={1.2} rx={0.1} fill="#62290f" />
      <rect x={-halfLength} y={-halfWidth} width={2 * halfLength} height={2 * halfWidth} fill="#1c9059" />
      {pockets.map(({ x, y, mouth }) => (
        <circle key={`${x} ${y}`} cx={(x + mouth.x) / 2} cy={(y + mouth.y) / 2} r={0.065} fill="#050505" />
      ))}
      {target && <circle cx={target[0]} cy={-target[1]} r={STAR_RINGS_METRES[0]} fill="#fff" opacity={0.25} />}
      {balls.map(([number, x, y]) => (
        <circle
          key={number}
          cx={x}
          cy={-y}
          r={0.045}
          fill={`rgb(${liveryOf(number, 'pool').colour.join(' ')})`}
          stroke="#0008"
          stroke-width={0.012}
        />
      ))}
    </svg>
  );
}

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
        <Diagram challenge={chosen} />
        <div>
          <h3>{t.find(`variant.${chosen.id}`)}</h3>
          <small>{t.find(`lesson.${chosen.id}`)}</small>
        </div>
      </div>
    </div>
  );
}
