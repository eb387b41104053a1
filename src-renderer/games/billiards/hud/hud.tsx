import { useLayoutEffect, useRef } from 'preact/hooks';
import { GameLayout } from '#widgets/hud.tsx';
import type { TableControls } from '../controls.ts';
import { TABLE_ASPECT } from '../projection.ts';
import type { TableScene } from '../scene.ts';
import type { TableView } from '../types.ts';
import { CuePanel, HelpPanel } from './cue-panel.tsx';
import { MessageBar } from './message-bar.tsx';
import { Standing } from './standing.tsx';

interface HudProps {
  view: TableView;
  scene: TableScene;
  controls: TableControls | undefined;
}

export function Hud({ view, scene, controls }: HudProps) {
  const marker = useRef<HTMLDivElement>(null);
  // The playfield reaches under the panels, so that the cue and the pointer have room beyond the table.
  useLayoutEffect(() => {
    const field = marker.current?.closest<HTMLElement>('.game-field');
    if (!field) return;
    scene.measure = () => ({
      x: field.offsetLeft,
      y: field.offsetTop,
      width: field.offsetWidth,
      height: field.offsetHeight,
    });
    const observer = new ResizeObserver(() => scene.refit());
    observer.observe(field);
    return () => {
      observer.disconnect();
      scene.measure = undefined;
    };
  }, [scene]);
  const panels = (
    <>
      <Standing view={view} />
      <CuePanel view={view} controls={controls} />
      {controls && <HelpPanel controls={controls} />}
    </>
  );
  return (
    <GameLayout
      view={view}
      class="billiards"
      aspect={TABLE_ASPECT}
      right={panels}
      top={<MessageBar view={view} controls={controls} />}
    >
      <div ref={marker} />
    </GameLayout>
  );
}
