import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '#graphics/easing.ts';
import type { View } from '#runtime/game-module.ts';

/** The element that the canvas fills. Its parent gives it its size. */
export function Playfield({ view, label }: { view: Pick<View, 'attach'>; label: string }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (element.current ? view.attach(element.current) : undefined), [view]);
  return <div ref={element} class="playfield" role="img" aria-label={label} />;
}

interface GameLayoutProps {
  view: Pick<View, 'attach' | 'entry'>;
  /** The playfield's width over its height: it grows as large as fits, with the panels close beside it. Without it, the playfield fills the screen and the panels float over its edges. */
  aspect?: number;
  /** Columns 14rem wide. */
  left?: ComponentChildren;
  right?: ComponentChildren;
  /** Bars 4rem high, as wide as the playfield. */
  top?: ComponentChildren;
  bottom?: ComponentChildren;
  /** Lies over the playfield, and lets the pointer through. */
  children?: ComponentChildren;
  class?: string;
}

export function GameLayout({ view, aspect, left, right, top, bottom, children, class: kind }: GameLayoutProps) {
  const style = { '--aspect': aspect, '--bars': (top ? 1 : 0) + (bottom ? 1 : 0) };
  return (
    <div class={`game-layout ${aspect ? 'framed' : 'full'} ${kind ?? ''}`} style={style}>
      {left && <div class="game-side">{left}</div>}
      <div class="game-centre">
        {top && <div class="game-bar">{top}</div>}
        <div class="game-field">
          <Playfield view={view} label={view.entry.t('name')} />
          <div class="game-overlay">{children}</div>
        </div>
        {bottom && <div class="game-bar">{bottom}</div>}
      </div>
      {right && <div class="game-side">{right}</div>}
    </div>
  );
}

interface PanelProps {
  title?: string;
  /** Lit in the game's colour, as for the side whose turn it is. */
  active?: boolean;
  /** Lays its children side by side, as in a bar. */
  row?: boolean;
  class?: string;
  children: ComponentChildren;
}

export function Panel({ title, active, row, class: kind, children }: PanelProps) {
  return (
    <div class={`panel ${active ? 'active' : ''} ${row ? 'across' : ''} ${kind ?? ''}`}>
      {title && <div class="caption">{title}</div>}
      {children}
    </div>
  );
}

interface StatProps {
  label: string;
  /** `large` for the main figure, and `line` for a label and its figure side by side. */
  size?: 'large' | 'line';
  tone?: 'accent' | 'good' | 'bad' | undefined;
  children: ComponentChildren;
}

export function Stat({ label, size, tone, children }: StatProps) {
  return (
    <div class={`stat ${size ?? ''}`}>
      <span class="caption">{label}</span>
      <strong class={tone}>{children}</strong>
    </div>
  );
}

/** A player's text: never markup, in its own direction, and cut short rather than let out of its box. */
export function Name({ children }: { children: string | undefined }) {
  return (
    <bdi class="name" title={children}>
      {children}
    </bdi>
  );
}

export function Meter({ label, share, tone }: { label: string; share: number; tone?: StatProps['tone'] }) {
  const percent = Math.round(clamp(share) * 100);
  return (
    // biome-ignore lint/a11y/useSemanticElements: the native meter cannot be styled to match
    <div class={`meter ${tone ?? 'accent'}`} role="meter" aria-label={label} aria-valuenow={percent}>
      <i style={{ width: `${percent}%` }} />
    </div>
  );
}

/** For the mouse during play. It never takes the focus, so give the same thing an action for keys and pad. */
export function HudButton(props: {
  onClick(): void;
  disabled?: boolean;
  pressed?: boolean;
  children: ComponentChildren;
}) {
  return (
    <button
      type="button"
      class="hud-button"
      tabIndex={-1}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      onMouseDown={(event) => event.preventDefault()}
      onClick={props.onClick}
    >
      {props.children}
    </button>
  );
}
