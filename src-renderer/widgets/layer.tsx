import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '#i18n/text.ts';
import { Button } from './controls.tsx';
import { keepFocus, pushLayer } from './navigation.ts';

export const LayerDepth = createContext(0);

export interface LayerProps {
  /** Esc, or B on a pad. */
  onBack?: (() => void) | undefined;
  /** Sees each key first, and returns true if it took it. A pad arrives as arrows, Enter (A), Escape (B), Backspace (X), Home (Y), PageUp and PageDown (bumpers) and Pause (Start). */
  onKey?: ((event: KeyboardEvent) => boolean) | undefined;
  class?: string | undefined;
  children: ComponentChildren;
}

/**
 * A screen or dialog that the keyboard and pad move about in. The focus starts on `data-autofocus`, or else on
 * `data-default`, which Enter also presses from any control that is not a button.
 */
export function Layer(props: LayerProps & { dialog?: string }) {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const depth = useContext(LayerDepth);
  useLayoutEffect(() => {
    if (!element.current) return;
    return pushLayer({
      element: element.current,
      depth,
      lastFocus: null,
      onBack: () => latest.current.onBack,
      onKey: (event) => latest.current.onKey?.(event) ?? false,
    });
  }, [depth]);
  useLayoutEffect(keepFocus);
  const role =
    props.dialog === undefined ? {} : ({ role: 'dialog', 'aria-modal': true, 'aria-label': props.dialog } as const);
  return (
    <div ref={element} class={props.class} {...role}>
      {props.children}
    </div>
  );
}

/** A whole screen with a heading and a way back. `actions` stand at the right of the heading. */
export function Page({
  title,
  actions,
  children,
  ...layer
}: LayerProps & { title: string; actions?: ComponentChildren }) {
  return (
    <Layer {...layer} class={`page ${layer.class ?? ''}`}>
      <header class="page-head">
        <Button icon="left" kind="quiet" title={t('back')} onClick={() => layer.onBack?.()} />
        <h1>{title}</h1>
        <div class="row">{actions}</div>
      </header>
      {children}
    </Layer>
  );
}

/** A card over the dimmed screen. */
export function Dialog({ title, children, ...layer }: LayerProps & { title: string }) {
  return (
    <Layer {...layer} class="veil" dialog={title}>
      <section class={`dialog ${layer.class ?? ''}`}>
        <h2>{title}</h2>
        {children}
      </section>
    </Layer>
  );
}
