import { Fragment } from 'preact';
import { useMemo } from 'preact/hooks';
import { Panel } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import type { TetrisView } from '../model/views.ts';
import { t } from '../text.ts';

interface LegendProps {
  view: TetrisView;
  seat: number;
}

const KEYS = {
  move: ['left', 'right'],
  turn: ['ccw', 'cw', 'flip'],
  soft: ['soft'],
  drop: ['drop'],
  hold: ['hold'],
} as const;

function Keys({ view, seat }: LegendProps) {
  return (
    <Panel class="tetris-legend">
      {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((name) => (
        <Fragment key={name}>
          <small>{t(`legend.${name}`)}</small>
          <span class="row">
            {KEYS[name].map((move) => (
              <ActionKey key={move} view={view} action={`${move}-${seat + 1}`} />
            ))}
          </span>
        </Fragment>
      ))}
    </Panel>
  );
}

/** One of two people's keys. Looking up their bindings on every frame would cost more than all the rest of the HUD. */
export function KeyLegend(props: LegendProps) {
  return useMemo(() => <Keys {...props} />, [props.view]);
}

/** What is lit on the mouse, on the icons' grid of 24. */
const LIT = {
  left: 'M12 2.5a7 7 0 0 0-7 7V12h7z',
  right: 'M12 2.5a7 7 0 0 1 7 7V12h-7z',
  wheel: 'M10.5 6.5a1.5 1.5 0 0 1 3 0v3a1.5 1.5 0 0 1-3 0z',
};

function MouseIcon({ lit }: { lit: keyof typeof LIT }) {
  return (
    <svg class="icon tetris-mouse" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M5 9.5a7 7 0 0 1 14 0v5a7 7 0 0 1-14 0zM12 2.5V12M5 12h14" />
      <path class="lit" d={LIT[lit]} />
    </svg>
  );
}

export function MouseOffer({ text }: { text: string }) {
  return (
    <span class="tetris-offer row">
      <MouseIcon lit="left" />
      {text}
    </span>
  );
}

export function MouseLegend({ holds }: { holds: boolean }) {
  const line = (name: 'drop' | 'soft' | 'turn' | 'hold', lit: keyof typeof LIT) => (
    <div>
      <MouseIcon lit={lit} />
      {t(`legend.${name}`)}
      <small>{t(`mouse.${name}`)}</small>
    </div>
  );
  return (
    <Panel class="tetris-mouse-legend">
      {line('drop', 'left')}
      {line('soft', 'left')}
      {line('turn', 'right')}
      {holds && line('hold', 'wheel')}
    </Panel>
  );
}
