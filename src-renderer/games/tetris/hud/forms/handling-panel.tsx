import { useLayoutEffect, useState } from 'preact/hooks';
import { playCue } from '#audio/cues.ts';
import {
  type Handling,
  INSTANT_SOFT_DROP,
  MAX_ARR_MS,
  MAX_DAS_MS,
  MIN_SOFT_DROP,
  STANDARD_HANDLING,
} from '#core/games/tetris/options.ts';
import type { Stage } from '#graphics/stage.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Slider } from '#widgets/controls.tsx';
import { useLoaded } from '#widgets/hooks.ts';
import { Playfield } from '#widgets/hud.tsx';
import { Prompt } from '#widgets/key-cap.tsx';
import { startTrial } from '../../input/trial.ts';
import { preferences, type Whose } from '../../model/preferences.ts';
import { t } from '../../text.ts';
import { spareStage, useWellPicture } from '../use-well-picture.ts';

const PRESETS: Record<'standard' | 'quick' | 'expert', Handling> = {
  standard: STANDARD_HANDLING,
  quick: { dasMs: 133, arrMs: 10, softDrop: 40 },
  expert: { dasMs: 100, arrMs: 0, softDrop: INSTANT_SOFT_DROP },
};

function isSame(a: Handling, b: Handling): boolean {
  return a.dasMs === b.dasMs && a.arrMs === b.arrMs && a.softDrop === b.softDrop;
}

export function formatMs(ms: number): string {
  return t('handling.ms', { ms });
}

export function formatSoftDrop(factor: number): string {
  return factor === INSTANT_SOFT_DROP ? t('handling.instant') : `×${factor}`;
}

function TrialField({ entry, stage, handling }: { entry: GameEntry; stage: Stage; handling: Handling }) {
  const setup = { mode: 'practice', options: { level: 0, handling }, seed: 1 };
  const picture = useWellPicture(stage, setup, true);
  const [trying, setTrying] = useState(false);
  useLayoutEffect(() => {
    if (!trying) return;
    picture.load(setup);
    return startTrial(picture, { entry, leave: () => setTrying(false) });
  }, [trying, handling]);
  return (
    <button
      type="button"
      class="tetris-trial"
      aria-pressed={trying}
      onClick={() => setTrying(!trying)}
      onBlur={() => setTrying(false)}
    >
      <span class="tetris-trial-well" aria-hidden="true">
        <Playfield view={picture} label={t('name')} />
      </span>
      <span class="row">
        {trying && <Prompt binding={{ keys: ['Escape'], buttons: ['Start'] }} />}
        {t(trying ? 'handling.stop' : 'handling.try')}
      </span>
    </button>
  );
}

export function HandlingPanel({ entry, whose }: { entry: GameEntry; whose: Whose }) {
  const stage = useLoaded('stage', spareStage);
  const handling = preferences.value[whose];
  const change = (part: Partial<Handling>) =>
    preferences.set({ ...preferences.value, [whose]: { ...handling, ...part } });
  const slider = (key: keyof Handling, min: number, max: number, format: (value: number) => string) => (
    <Slider
      label={t(`handling.${key}`)}
      note={t(`handling.${key}.note`)}
      value={handling[key]}
      min={min}
      max={max}
      step={1}
      format={format}
      onChange={(value) => change({ [key]: value })}
    />
  );
  return (
    <div class="tetris-handling">
      <div class="column grow">
        {slider('dasMs', 0, MAX_DAS_MS, formatMs)}
        {slider('arrMs', 0, MAX_ARR_MS, formatMs)}
        {slider('softDrop', MIN_SOFT_DROP, INSTANT_SOFT_DROP, formatSoftDrop)}
        <div class="row">
          {(['standard', 'quick', 'expert'] as const).map((name) => (
            <button
              key={name}
              type="button"
              class="button tetris-preset"
              aria-pressed={isSame(PRESETS[name], handling)}
              onClick={() => {
                playCue('confirm');
                change(PRESETS[name]);
              }}
            >
              {t(`handling.${name}`)}
            </button>
          ))}
        </div>
        <small>{t('handling.note')}</small>
      </div>
      {stage && <TrialField entry={entry} stage={stage} handling={handling} />}
    </div>
  );
}
