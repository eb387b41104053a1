import { at } from '#core/at.ts';
import { CHALLENGES, challengeOf, tableOf } from '#core/games/billiards/challenges.ts';
import { isMatch } from '#core/games/billiards/rules/index.ts';
import { MAX_HANDICAP, type Options, PRACTICE_RACKS } from '#core/games/billiards/state.ts';
import { RIVALS } from '#core/run/awards.ts';
import { t as shared } from '#i18n/text.ts';
import type { OptionsProps } from '#runtime/game-module.ts';
import { Stars } from '#widgets/awards.tsx';
import { Choice, Segments, Stepper, Tiles } from '#widgets/controls.tsx';
import { MoreOptions } from '#widgets/more-options.tsx';
import { Portrait } from '#widgets/portrait.tsx';
import { t } from '../text.ts';

type Props = OptionsProps<Options>;

const TABLE_IDS = ['pool', 'pyramid'] as const;

export function OptionsForm(props: Props) {
  const { mode, options, onChange } = props;
  if (isMatch(mode)) return <MatchForm {...props} />;
  if (mode === 'challenges') return <ChallengeForm {...props} />;
  if (mode !== 'practice') return null;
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

function MatchForm({ mode, options, onChange, withFriend }: Props) {
  // Both friends read the same terms, so there the seats are not named from one side.
  const sides = withFriend ? (['inviter', 'invited'] as const) : (['you', 'opponent'] as const);
  const { opponent = 0, breaker = 0, handicap = 0 } = options;
  const rival = RIVALS[opponent - 1];
  const opponents = [
    t('opponent.person'),
    ...RIVALS.map((each, index) => `${index + 1}. ${shared(`rival.${each}`)}`),
  ].map((label, value) => ({ value, label }));
  const handicaps = Array.from({ length: 2 * MAX_HANDICAP + 1 }, (_, index) => {
    const value = index - MAX_HANDICAP;
    const side = t(`side.${sides[value > 0 ? 0 : 1]}`);
    return { value, label: t('handicap.balls', { side, balls: Math.abs(value) }) };
  });
  const kind = mode === 'eight-ball' || mode === 'nine-ball' ? mode : 'pyramid';
  return (
    <>
      {!withFriend && (
        <div class="billiards-opponent">
          {rival && <Portrait rival={rival} />}
          <Stepper
            label={t('opponent')}
            note={rival && t(`rival.${rival}`)}
            value={opponent}
            options={opponents}
            onChange={(level) => onChange({ ...options, opponent: level })}
          />
        </div>
      )}
      <MoreOptions open={withFriend || breaker !== 0 || handicap !== 0}>
        <Choice
          label={t('breaker')}
          value={breaker}
          options={([0, 1] as const).map((value) => ({ value, label: t(`side.${sides[value]}`) }))}
          onChange={(seat) => onChange({ ...options, breaker: seat })}
        />
        <Stepper
          label={t('handicap')}
          note={handicap === 0 ? undefined : t(`handicap.${kind}`, { balls: Math.abs(handicap) })}
          value={handicap}
          options={handicaps}
          onChange={(balls) => onChange({ ...options, handicap: balls })}
        />
      </MoreOptions>
    </>
  );
}

function ChallengeForm({ options, onChange, bests }: Props) {
  const chosen = challengeOf(options);
  const on = (table: string) => CHALLENGES.filter((challenge) => tableOf(challenge) === table);
  const tiles = on(tableOf(chosen)).map((challenge) => {
    const number = CHALLENGES.indexOf(challenge) + 1;
    const best = bests.get(challenge.id);
    const content = (
      <>
        {number}
        <Stars grade={best?.grade ?? 0} assistedGrade={best?.assistedGrade} />
      </>
    );
    return { value: challenge.id, label: `${number}. ${t.find(`variant.${challenge.id}`)}`, content };
  });
  return (
    <div class="column billiards-challenges">
      <Segments
        label={t('rack')}
        value={tableOf(chosen)}
        options={TABLE_IDS.map((value) => ({ value, label: t(`table.${value}`) }))}
        onChange={(table) => onChange({ challenge: at(on(table), 0).id })}
      />
      <Tiles
        label={t('mode.challenges')}
        columns={12}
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
