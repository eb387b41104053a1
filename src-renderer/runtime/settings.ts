import { computed, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { type CallArgs, LANGUAGES, type Language } from '#core/host-api.ts';
import { switchLanguage, systemLanguage } from '#i18n/language.ts';

type Stored = Record<string, unknown>;

const machine = signal<Stored>({});
const own = signal<{ playerId: number | null; values: Stored }>({ playerId: null, values: {} });

let store: (change: CallArgs<'setSetting'>) => void = () => {};

/** `onChange` keeps every change from here on. */
export function loadMachineSettings(values: Stored, onChange: typeof store): void {
  store = onChange;
  machine.value = values;
}

export function loadPlayerSettings(playerId: number | null, values: Stored): void {
  own.value = { playerId, values };
}

/** Reading `value` in a component or an effect subscribes it. */
export interface Setting<Value> {
  readonly value: Value;
  set(value: Value): void;
}

/** A stored value that fails its schema costs only itself: the fallback stands in. */
export function setting<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: NoInfer<Value>,
  scope: 'player' | 'machine' = 'player',
): Setting<Value> {
  const stored = computed(() => own.value.values[key] ?? machine.value[key]);
  const current = computed(() => {
    const parsed = v.safeParse(schema, stored.value);
    return parsed.success ? parsed.output : fallback;
  });
  return {
    get value() {
      return current.value;
    },
    set(value) {
      const playerId = scope === 'player' ? own.value.playerId : null;
      if (playerId === null) machine.value = { ...machine.value, [key]: value };
      else own.value = { playerId, values: { ...own.value.values, [key]: value } };
      store({ playerId, key, value });
    },
  };
}

/** A game's own preferences, kept for each player. */
export function gamePreferences<Value>(
  game: string,
  schema: v.GenericSchema<unknown, Value>,
  defaults: NoInfer<Value>,
) {
  return setting(`preferences.${game}`, schema, defaults);
}

const level = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const INTERFACE_SCALES = [0.85, 1, 1.1, 1.2, 1.35, 1.5] as const;

export const settings = {
  language: setting('language', v.nullable(v.picklist(LANGUAGES)), null),
  effectsVolume: setting('effects-volume', level, 0.8),
  musicVolume: setting('music-volume', level, 0.5),
  motion: setting('motion', v.picklist(['system', 'reduced', 'full']), 'system'),
  /** Shapes on blocks and balls, which tell their colours apart. Null leaves it to each look. */
  figures: setting('figures', v.nullable(v.boolean()), null),
  interfaceScale: setting('interface-scale', v.picklist(INTERFACE_SCALES), 1),
  rumble: setting('rumble', v.boolean(), true),
  deadZone: setting('dead-zone', level, 0.2),
  fullScreen: setting('full-screen', v.boolean(), true, 'machine'),
  renderer: setting('renderer', v.picklist(['auto', 'webgl', 'canvas']), 'auto', 'machine'),
};

/** From the command line. It holds until the player picks a language. */
export const launchLanguage = signal<Language | undefined>(undefined);

export function chooseLanguage(code: Language): void {
  settings.language.set(code);
  launchLanguage.value = undefined;
}

const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(motionQuery.matches);
motionQuery.addEventListener('change', () => {
  systemReducesMotion.value = motionQuery.matches;
});

/** No shake, flashes or decoration in motion; what the player must follow still moves. */
export const reducedMotion = computed(() =>
  settings.motion.value === 'system' ? systemReducesMotion.value : settings.motion.value === 'reduced',
);

effect(() => {
  switchLanguage(launchLanguage.value ?? settings.language.value ?? systemLanguage(navigator.languages));
});
