import { playCue } from '#audio/cues.ts';
import { LANGUAGES, type Language } from '#core/host-api.ts';
import { language } from '#i18n/language.ts';
import { t } from '#i18n/text.ts';
import { chooseLanguage, INTERFACE_SCALES, type Setting, settings } from '#runtime/settings.ts';
import { Choice, Segments, Slider, Toggle } from '#widgets/controls.tsx';
import { fullScreen, setFullScreen } from '../window.ts';

/** Each in itself, so that a player finds their own whatever is on screen. */
const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', uk: 'Українська', ru: 'Русский' };

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function bound<Value>(stored: Setting<Value>) {
  return { value: stored.value, onChange: (value: Value) => stored.set(value) };
}

export function LanguageChoice({ bare }: { bare?: boolean }) {
  const Control = bare ? Segments : Choice;
  const options = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
  return <Control label={t('settings.language')} value={language.value} options={options} onChange={chooseLanguage} />;
}

export function General() {
  const volume = { min: 0, max: 1, step: 0.05, format: percent };
  const tryEffects = (value: number) => {
    settings.effectsVolume.set(value);
    playCue('move');
  };
  return (
    <>
      <LanguageChoice />
      <Slider label={t('settings.effects')} {...volume} value={settings.effectsVolume.value} onChange={tryEffects} />
      <Slider label={t('settings.music')} {...volume} {...bound(settings.musicVolume)} />
      <Toggle label={t('settings.full-screen')} note="F11" value={fullScreen.value} onChange={setFullScreen} />
      <Choice
        label={t('settings.scale')}
        options={INTERFACE_SCALES.map((value) => ({ value, label: percent(value) }))}
        {...bound(settings.interfaceScale)}
      />
      <Choice
        label={t('settings.motion')}
        note={t('settings.motion.note')}
        options={(['system', 'reduced', 'full'] as const).map((value) => ({
          value,
          label: t(`settings.motion.${value}`),
        }))}
        {...bound(settings.motion)}
      />
      <Choice<boolean | null>
        label={t('settings.figures')}
        note={t('settings.figures.note')}
        options={[
          { value: null, label: t('settings.renderer.auto') },
          { value: false, label: t('off') },
          { value: true, label: t('on') },
        ]}
        {...bound(settings.figures)}
      />
      <Choice
        label={t('settings.renderer')}
        note={t('settings.renderer.note')}
        options={
          [
            { value: 'auto', label: t('settings.renderer.auto') },
            { value: 'webgl', label: 'WebGL' },
            { value: 'canvas', label: 'Canvas' },
          ] as const
        }
        {...bound(settings.renderer)}
      />
    </>
  );
}
