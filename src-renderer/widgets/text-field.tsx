import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { playCue } from '#audio/cues.ts';
import { LANGUAGES, type Language } from '#core/host-api.ts';
import { splitCharacters } from '#core/player-name.ts';
import { language } from '#i18n/language.ts';
import { t } from '#i18n/text.ts';
import { lastDevice } from '#input/router.ts';
import { Icon } from './icon.tsx';
import './text-field.css';

const ALPHABETS: Record<Language, string> = {
  en: 'abcdefghijklmnopqrstuvwxyz.-_’!?&1234567890+',
  uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя1234567890’',
  ru: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя1234567890-',
};

interface TextFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  autofocus?: boolean;
  /** All that can be typed, in place of the alphabets. */
  letters?: string | undefined;
  /** A note under the field. */
  children?: ComponentChildren;
}

/** Letters to pick with a pad or the mouse. A word starts with a capital unless Shift says otherwise. */
function PadKeyboard({ value, onChange, letters }: Pick<TextFieldProps, 'value' | 'onChange' | 'letters'>) {
  const [alphabet, setAlphabet] = useState(language.value);
  const [shifted, setShifted] = useState(false);
  const capital = (value === '' || value.endsWith(' ')) !== shifted;
  const type = (text: string) => {
    playCue('move');
    setShifted(false);
    onChange(text);
  };
  const erase = () => type(splitCharacters(value).slice(0, -1).join(''));
  const nextAlphabet = LANGUAGES[(LANGUAGES.indexOf(alphabet) + 1) % LANGUAGES.length] ?? 'en';
  return (
    <fieldset
      class="pad-keyboard"
      aria-label={t('keyboard.label')}
      onKeyDown={(event) => event.code === 'Backspace' && erase()}
    >
      {[...(letters ?? (capital ? ALPHABETS[alphabet].toUpperCase() : ALPHABETS[alphabet]))].map((letter, index) => (
        <button key={index} type="button" onClick={() => type(value + letter)}>
          {letter}
        </button>
      ))}
      {!letters && (
        <>
          <button type="button" class="double" aria-label="Shift" onClick={() => setShifted(!shifted)}>
            <Icon name="up" />
          </button>
          <button type="button" class="double" onClick={() => setAlphabet(nextAlphabet)}>
            {nextAlphabet.toUpperCase()}
          </button>
          <button type="button" class="space" onClick={() => type(`${value} `)}>
            {t('key.Space')}
          </button>
        </>
      )}
      <button type="button" class="double" aria-label={t('keyboard.erase')} onClick={erase}>
        <Icon name="backspace" />
      </button>
    </fieldset>
  );
}

/** A line of text that a pad or the mouse can type too. */
export function TextField({ label, value, onChange, autofocus, letters, children }: TextFieldProps) {
  const [lettersWanted, setLettersWanted] = useState(false);
  const byPad = lastDevice.value === 'pad';
  return (
    <div class="column text-field">
      <input
        class="text-input"
        dir="auto"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        spellcheck={false}
        value={value}
        data-autofocus={autofocus || undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {!byPad && (
        <button
          type="button"
          class="show-letters"
          tabIndex={-1}
          title={t('keyboard.label')}
          aria-pressed={lettersWanted}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => setLettersWanted(!lettersWanted)}
        >
          <Icon name="keyboard" />
        </button>
      )}
      {children}
      {(byPad || lettersWanted) && <PadKeyboard value={value} onChange={onChange} letters={letters} />}
    </div>
  );
}
