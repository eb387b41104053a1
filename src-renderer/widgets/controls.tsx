import type { ComponentChildren } from 'preact';
import { playCue } from '#audio/cues.ts';
import { clamp } from '#graphics/easing.ts';
import { t } from '#i18n/text.ts';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  onClick(): void;
  kind?: 'primary' | 'quiet' | 'danger' | undefined;
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  title?: string;
  isDefault?: boolean | undefined;
  autofocus?: boolean | undefined;
  disabled?: boolean | undefined;
  children?: ComponentChildren;
}

export function Button({ onClick, kind, icon, title, isDefault, autofocus, disabled, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind ?? ''} ${children === undefined ? 'round' : ''}`}
      title={title}
      aria-label={title}
      disabled={disabled}
      data-default={isDefault || undefined}
      data-autofocus={autofocus || undefined}
      onClick={() => {
        playCue('confirm');
        onClick();
      }}
    >
      {icon && <Icon name={icon} />}
      {children !== undefined && <span>{children}</span>}
    </button>
  );
}

/** A labelled row of a form. */
export function Field({
  label,
  note,
  children,
}: {
  label: string;
  note?: string | undefined;
  children: ComponentChildren;
}) {
  return (
    <div class="field">
      <div class="field-label">
        {label}
        {note && <small>{note}</small>}
      </div>
      {children}
    </div>
  );
}

export interface Option<Value> {
  value: Value;
  label: string;
}

interface PickProps<Value> {
  label: string;
  note?: string | undefined;
  value: Value;
  options: readonly Option<Value>[];
  onChange(value: Value): void;
}

/** Left and right change the value. At its ends they are left alone, and move the focus on. */
function sideways(step: (direction: 1 | -1) => boolean) {
  return (event: KeyboardEvent) => {
    const direction = event.code === 'ArrowLeft' ? -1 : event.code === 'ArrowRight' ? 1 : 0;
    if (direction !== 0 && step(direction)) event.preventDefault();
  };
}

function picker<Value>({ value, options, onChange }: PickProps<Value>) {
  const index = options.findIndex((option) => option.value === value);
  const pick = (option: Option<Value> | undefined) => {
    if (!option) return false;
    playCue('move');
    onChange(option.value);
    return true;
  };
  return { index, pick, step: (direction: number) => pick(options[index + direction]) };
}

/** A few options side by side, without a label of its own on screen. */
export function Segments<Value>(props: PickProps<Value>) {
  const { index, pick, step } = picker(props);
  return (
    <div class="segments" role="radiogroup" aria-label={props.label} tabIndex={0} onKeyDown={sideways(step)}>
      {props.options.map((option, each) => (
        // biome-ignore lint/a11y/useSemanticElements: a native radio would take the up and down keys from the menu
        <button
          key={option.label}
          type="button"
          role="radio"
          tabIndex={-1}
          aria-checked={each === index}
          onMouseDown={keepParentFocus}
          onClick={() => pick(option)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}

function keepParentFocus(event: MouseEvent & { currentTarget: HTMLElement }): void {
  event.preventDefault();
  event.currentTarget.parentElement?.focus();
}

export function Choice<Value>(props: PickProps<Value>) {
  return (
    <Field label={props.label} note={props.note}>
      <Segments {...props} />
    </Field>
  );
}

export function Toggle(props: Omit<PickProps<boolean>, 'options'>) {
  return <Choice {...props} options={[false, true].map((value) => ({ value, label: t(value ? 'on' : 'off') }))} />;
}

/** One of many options, or of long ones, shown one at a time. */
export function Spinner<Value>(props: PickProps<Value>) {
  const { index, step } = picker(props);
  const label = props.options[index]?.label;
  const arrow = (direction: 1 | -1) => (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the spin button around it takes the keys
    <span class={props.options[index + direction] ? 'arrow' : 'arrow spent'} onClick={() => step(direction)}>
      <Icon name={direction < 0 ? 'previous' : 'next'} />
    </span>
  );
  return (
    <div
      class="spinner"
      role="spinbutton"
      tabIndex={0}
      aria-label={props.label}
      aria-valuenow={index + 1}
      aria-valuemin={1}
      aria-valuemax={props.options.length}
      aria-valuetext={label}
      onKeyDown={sideways(step)}
    >
      {arrow(-1)}
      <bdi>{label}</bdi>
      {arrow(1)}
    </div>
  );
}

export function Stepper<Value>(props: PickProps<Value>) {
  return (
    <Field label={props.label} note={props.note}>
      <Spinner {...props} />
    </Field>
  );
}

interface RangeProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  format(value: number): string;
  onChange(value: number): void;
}

/** A bar to drag, or to nudge with left and right (ten steps with Shift). */
export function Range({ label, value, min, max, step, format, onChange }: RangeProps) {
  const set = (wanted: number) => {
    const next = clamp(Number((Math.round(wanted / step) * step).toFixed(6)), min, max);
    if (next !== value) onChange(next);
    return next !== value;
  };
  const drag = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = event.currentTarget.getBoundingClientRect();
    set(min + ((event.clientX - box.left) / box.width) * (max - min));
  };
  return (
    <div
      class="range"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuetext={format(value)}
      style={{ '--share': (value - min) / (max - min || 1) }}
      onPointerDown={drag}
      onPointerMove={drag}
      onKeyDown={(event) => sideways((direction) => set(value + direction * step * (event.shiftKey ? 10 : 1)))(event)}
    />
  );
}

export function Slider(props: RangeProps & { note?: string }) {
  return (
    <Field label={props.label} note={props.note}>
      <div class="slider">
        <Range {...props} />
        <span>{props.format(props.value)}</span>
      </div>
    </Field>
  );
}

interface TilesProps<Value> extends Omit<PickProps<Value>, 'options'> {
  /** A tile shows its `content` if it has any, and else its label. */
  options: readonly (Option<Value> & { content?: ComponentChildren; heading?: string | undefined })[];
  columns: number;
  class?: string;
  autofocus?: boolean;
}

/** Options with pictures or stars, in a grid or a list. The choice follows the keyboard's focus, and Enter then presses the default button. */
export function Tiles<Value>({ label, value, options, onChange, columns, autofocus, class: kind }: TilesProps<Value>) {
  return (
    <div
      class={`tiles ${kind ?? ''}`}
      role="radiogroup"
      aria-label={label}
      style={{ '--columns': columns }}
      data-follows-focus
    >
      {options.map((option) => [
        option.heading && (
          <span key={`${option.label} heading`} class="caption">
            {option.heading}
          </span>
        ),
        // biome-ignore lint/a11y/useSemanticElements: a native radio cannot hold a picture
        <button
          key={option.label}
          type="button"
          role="radio"
          aria-label={option.label}
          aria-checked={option.value === value}
          data-passes-enter
          data-autofocus={(autofocus && option.value === value) || undefined}
          onClick={(event) => {
            if (event.isTrusted) playCue('move');
            onChange(option.value);
          }}
        >
          {option.content ?? option.label}
        </button>,
      ])}
    </div>
  );
}
