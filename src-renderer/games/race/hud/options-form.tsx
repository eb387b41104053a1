import { CAR_IDS, CARS, type Car, type CarId } from '#core/games/race/cars.ts';
import { CLASS_IDS, CLASSES, type ClassId, CUP_IDS } from '#core/games/race/cup/classes.ts';
import type { RaceOptions } from '#core/games/race/options.ts';
import { cupVariant, trackOf } from '#core/games/race/race.ts';
import { recipeOf, TRACK_IDS, type TrackId } from '#core/games/race/stages.ts';
import { stageLength } from '#core/games/race/track.ts';
import type { Best } from '#core/host-api.ts';
import { formatTime } from '#i18n/format.ts';
import type { OptionsProps } from '#runtime/game-module.ts';
import { Medal } from '#widgets/awards.tsx';
import { Choice, Stepper, Tiles } from '#widgets/controls.tsx';
import { Meter } from '#widgets/hud.tsx';
import { t } from '../text.ts';
import { carPicture, trackThumbnail } from '../view/pictures.ts';
import { gradeName, MedalTimes } from './medal-times.tsx';
import { formatMetres, kmPerHour } from './units.ts';

const TRAITS = {
  speed: (car: Car) => kmPerHour(car.topSpeed) - 120,
  acceleration: (car: Car) => car.acceleration,
  tank: (car: Car) => car.tankLitres,
  strength: (car: Car) => car.strength,
  grip: (car: Car) => 1.3 - car.softness,
};

/** As the car is in this class, where a tank may not matter. */
function figuresOf({ topSpeed, tankLitres }: Car, raceClass: ClassId | undefined): string {
  const tuning = raceClass && CLASSES[raceClass].tuning;
  const speed = kmPerHour(topSpeed * (tuning?.pace ?? 1));
  return tuning?.thirst === 0 ? t('unit.speed', { value: speed }) : t('car.figures', { speed, tank: tankLitres });
}

function CarTile({ car, brief, raceClass }: { car: CarId; brief: boolean; raceClass: ClassId | undefined }) {
  return (
    <>
      <img src={carPicture(car)} alt="" />
      <strong>{t(`car.${car}`)}</strong>
      <small>{figuresOf(CARS[car], raceClass)}</small>
      {!brief && (
        <span class="traits">
          {(Object.keys(TRAITS) as (keyof typeof TRAITS)[]).map((trait) => (
            <span key={trait}>
              <small>{t(`trait.${trait}`)}</small>
              <Meter
                label={t(`trait.${trait}`)}
                share={TRAITS[trait](CARS[car]) / Math.max(...Object.values(CARS).map(TRAITS[trait]))}
              />
            </span>
          ))}
        </span>
      )}
    </>
  );
}

function TrackTile({ track, best }: { track: TrackId; best: Best | undefined }) {
  const grade = best?.grade ?? 0;
  return (
    <>
      <img src={trackThumbnail(track)} alt="" />
      <span>{t(`variant.${track}`)}</span>
      <span class="best">
        {typeof best?.score === 'number' && <small>{formatTime(best.score, 2)}</small>}
        <Medal grade={grade} won={grade > 0} label={gradeName(grade)} />
      </span>
    </>
  );
}

function CupPicker({ options, onChange, bests }: OptionsProps<RaceOptions>) {
  const tiles = CUP_IDS.map((cup) => {
    const grade = bests.get(cupVariant({ ...options, cup }))?.grade ?? 0;
    const content = (
      <>
        <Medal grade={grade} won={grade > 0} label={gradeName(grade)} />
        {t(`cup.${cup}`)}
      </>
    );
    return { value: cup, label: t(`cup.${cup}`), content };
  });
  return (
    <Tiles
      label={t('mode.cup')}
      class="race-cups"
      columns={tiles.length}
      value={options.cup ?? 'acorn'}
      options={tiles}
      onChange={(cup) => onChange({ ...options, cup })}
    />
  );
}

function RivalsForm(props: OptionsProps<RaceOptions>) {
  const { mode, options, onChange, withFriend } = props;
  const { secondCar, ...alone } = options;
  const raceClass = options.class ?? 'easy';
  return (
    <>
      {mode === 'cup' ? (
        <CupPicker {...props} />
      ) : (
        <Stepper
          label={t('options.track')}
          value={trackOf(options)}
          options={TRACK_IDS.map((value) => ({ value, label: t(`variant.${value}`) }))}
          onChange={(track) => onChange({ ...options, track })}
        />
      )}
      <Choice
        label={t('options.class')}
        note={t(`class.${raceClass}.line`)}
        value={raceClass}
        options={CLASS_IDS.map((value) => ({ value, label: t(`class.${value}`) }))}
        onChange={(chosen) => onChange({ ...options, class: chosen })}
      />
      {!withFriend && (
        <Choice
          label={t('options.players')}
          value={secondCar !== undefined}
          options={[false, true].map((value) => ({ value, label: t(value ? 'players.two' : 'players.one') }))}
          onChange={(two) => onChange(two ? { ...options, secondCar: secondCar ?? options.car } : alone)}
        />
      )}
      {secondCar && !withFriend && (
        <Choice
          label={t('options.second-car')}
          value={secondCar}
          options={CAR_IDS.map((value) => ({ value, label: t(`car.${value}`) }))}
          onChange={(car) => onChange({ ...options, secondCar: car })}
        />
      )}
    </>
  );
}

export function OptionsForm(props: OptionsProps<RaceOptions>) {
  const { mode, options, onChange, bests } = props;
  if (props.withFriend) return <RivalsForm {...props} />;
  const brief = mode !== 'original' && mode !== 'endless';
  const tour = mode === 'tour';
  const chosen = trackOf(options);
  return (
    <>
      <Tiles
        label={t('options.car')}
        class={brief ? 'race-cars brief' : 'race-cars'}
        columns={CAR_IDS.length}
        value={options.car}
        options={CAR_IDS.map((car) => ({
          value: car,
          label: t(`car.${car}`),
          content: <CarTile car={car} brief={brief} raceClass={options.class} />,
        }))}
        onChange={(car) => onChange({ ...options, car })}
      />
      {options.class ? <RivalsForm {...props} /> : <small>{t(`car.${options.car}.line`)}</small>}
      {/* Last, because a choice follows the focus: a pad on its way down to the cars would change the track. */}
      {tour && (
        <>
          <Tiles
            label={t('options.track')}
            class="race-tracks"
            columns={6}
            value={chosen}
            options={TRACK_IDS.map((track) => ({
              value: track,
              label: t(`variant.${track}`),
              content: <TrackTile track={track} best={bests.get(track)} />,
            }))}
            onChange={(track) => onChange({ ...options, track })}
          />
          <div class="race-brief">
            <small>
              {t(`setting.${recipeOf(chosen, 0).setting}.line`)} {formatMetres(stageLength(recipeOf(chosen, 0)))}
            </small>
            <MedalTimes track={chosen} />
          </div>
        </>
      )}
    </>
  );
}
