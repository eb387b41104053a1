import { useLayoutEffect, useRef } from 'preact/hooks';
import { GameLayout } from '#widgets/hud.tsx';
import { fields, TABLE_ASPECT } from '../model/layout.ts';
import type { HudProps } from './action-button.tsx';
import { CuePanel, HelpPanel } from './cue-panel.tsx';
import { MessageBar } from './message-bar.tsx';
import { Standing } from './standing.tsx';
import { ViewButtons } from './view-buttons.tsx';

export function Hud(props: HudProps) {
  const { view, controls } = props;
  const marker = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = marker.current?.closest<HTMLElement>('.game-field');
    if (!element) return;
    const measure = () => {
      const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = element;
      return { x, y, width, height };
    };
    const report = () => {
      fields.set(view, { measure, moved: true });
      view.redraw();
    };
    const observer = new ResizeObserver(report);
    observer.observe(element);
    report();
    return () => {
      observer.disconnect();
      fields.delete(view);
    };
  }, [view]);
  const panels = (
    <>
      <Standing view={view} />
      <CuePanel {...props} />
      {controls && <HelpPanel {...props} controls={controls} />}
    </>
  );
  return (
    <GameLayout view={view} class="billiards" aspect={TABLE_ASPECT} right={panels} top={<MessageBar {...props} />}>
      <div ref={marker} />
      <ViewButtons {...props} />
    </GameLayout>
  );
}
