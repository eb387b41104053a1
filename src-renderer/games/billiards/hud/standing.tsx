import { at } from '#core/at.ts';
import { CHALLENGES, challengeOf } from '#core/games/billiards/challenges.ts';
import { shotsAllowed } from '#core/games/billiards/rules/challenge.ts';
import { EIGHT, groupOf } from '#core/games/billiards/rules/eight-ball.ts';
import { isMatch } from '#core/games/billiards/rules/index.ts';
import { STARTING_LIVES } from '#core/games/billiards/rules/levels.ts';
import { winningBalls } from '#core/games/billiards/rules/nine-ball.ts';
import { POINTS_TO_WIN } from '#core/games/billiards/rules/pyramid.ts';
import { CUE_BALL, type Seat } from '#core/games/billiards/state.ts';
import { RIVALS } from '#core/run/awards.ts';
import { formatNumber, twoDigits } from '#i18n/format.ts';
import { Name, Panel, Stat } from '#widgets/hud.tsx';
import { Portrait } from '#widgets/portrait.tsx';
import type { TableView } from '../model/model.ts';
import { t } from '../text.ts';
import { BallChip } from './ball-chip.tsx';

const MOST_LIVES_DRAWN = 5;

interface Props {
  view: TableView;
}

/** Who plays and how they stand. */
export function Standing({ view }: Props) {
  const { state, names } = view;
  const rival = RIVALS[(state.options.opponent ?? 0) - 1];
  if (isMatch(state.mode)) {
    return (
      <>
        {([0, 1] as const).map((seat) => (
          <Panel key={seat} class="seat" active={(state.end?.winner ?? state.match.seat) === seat}>
            <h3>
              {seat === 1 && rival && <Portrait rival={rival} />}
              <Name>{names[seat]}</Name>
            </h3>
            <SeatStanding view={view} seat={seat} />
          </Panel>
        ))}
      </>
    );
  }
  return (
    <Panel>
      <h3>
        <Name>{names[0]}</Name>
      </h3>
      {state.mode === 'challenges' ? (
        <ChallengeStanding view={view} />
      ) : state.mode === 'practice' ? (
        <Tally view={view} />
      ) : (
        <Levels view={view} />
      )}
    </Panel>
  );
}

function Levels({ view }: Props) {
  const { score, levels } = view.state;
  const { level, lives } = levels;
  const places = lives > MOST_LIVES_DRAWN ? 1 : Math.max(STARTING_LIVES, lives);
  return (
    <>
      <Stat label={t('score')} size="large" tone="accent">
        {formatNumber(score)}
      </Stat>
      <div class="spread">
        <Stat label={t('level')}>{twoDigits(level)}</Stat>
        <Stat label={t('lives')}>
          <span class="chips" role="img" aria-label={t('lives.count', { lives })}>
            {Array.from({ length: places }, (_, life) => (
              <BallChip key={life} number={CUE_BALL} plain gone={life >= lives} />
            ))}
            {lives > MOST_LIVES_DRAWN && `×${lives}`}
          </span>
        </Stat>
      </div>
    </>
  );
}

function Tally({ view: { state } }: Props) {
  return (
    <div class="spread">
      <Stat label={t('shots')}>{formatNumber(state.shots)}</Stat>
      <Stat label={t('potted')} tone="accent">
        {formatNumber(state.pots)}
      </Stat>
    </div>
  );
}

function ChallengeStanding({ view }: Props) {
  const { options, attempt } = view.state;
  const challenge = challengeOf(options);
  const allowed = shotsAllowed(challenge);
  return (
    <>
      <div>
        <div class="caption">
          {t('challenge.number', { number: CHALLENGES.indexOf(challenge) + 1, all: CHALLENGES.length })}
        </div>
        <h3 class="accent">{t.find(`variant.${challenge.id}`)}</h3>
      </div>
      <div class="spread">
        <Stat label={t('attempt')}>{attempt.number}</Stat>
        {allowed > 1 && <Stat label={t('shots')}>{`${attempt.shots} / ${allowed}`}</Stat>}
      </div>
    </>
  );
}

function SeatStanding({ view: { state }, seat }: Props & { seat: Seat }) {
  const { match, balls } = state;
  if (state.mode === 'nine-ball') {
    const fouls = match.foulsInRow[seat];
    if (fouls === 0) {
      return (
        <span class="spread">
          <span class="dim">{t('wins-with')}</span>
          <span class="chips">
            {winningBalls(state, seat).map((number) => (
              <BallChip key={number} number={number} gone={!at(balls, number).on} />
            ))}
          </span>
        </span>
      );
    }
    return (
      <Stat label={t('fouls-in-row')} size="line" tone={fouls > 1 ? 'bad' : undefined}>
        {`${fouls} / 3`}
      </Stat>
    );
  }
  if (state.table === 'pyramid') {
    const points = match.points[seat];
    return (
      <div class="spread">
        <span class="chips small" role="img" aria-label={t('points.count', { points })}>
          {Array.from({ length: POINTS_TO_WIN }, (_, point) => (
            <BallChip key={point} number={1} table="pyramid" plain gone={point >= points} />
          ))}
        </span>
        <strong class="points">{points}</strong>
      </div>
    );
  }
  if (match.solids === null) return <div class="dim">{t('open-table')}</div>;
  const group = groupOf(state, seat);
  const left = group.filter((number) => at(balls, number).on);
  if (left.length === 0) {
    return (
      <span class="row">
        <BallChip number={EIGHT} />
        <span class="dim">{t('group-cleared')}</span>
      </span>
    );
  }
  return (
    <span
      class="chips"
      role="img"
      aria-label={t(match.solids === seat ? 'solids.left' : 'stripes.left', { count: left.length })}
    >
      {group.map((number) => (
        <BallChip key={number} number={number} gone={!at(balls, number).on} />
      ))}
    </span>
  );
}
