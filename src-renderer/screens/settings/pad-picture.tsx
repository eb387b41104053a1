import { useEffect, useState } from 'preact/hooks';
import { t } from '#i18n/text.ts';
import type { PadButton } from '#input/actions.ts';
import { lastUsedPad } from '#input/gamepad.ts';
import { settings } from '#runtime/settings.ts';
import './pad-picture.css';

const READ_MS = 30;
const STICK_REACH = 24;
const BODY =
  'M110 42C70 42 50 56 38 96 26 136 14 186 22 212c7 24 38 28 56 6l36-38h172l36 38c18 22 49 18 56-6 8-26-4-76-16-116-12-40-32-54-72-54z';

/** Each button's centre, size and lettering. */
const BUTTONS: [PadButton, x: number, y: number, width: number, height: number, text?: string][] = [
  ['LT', 104, 11, 40, 18, 'LT'],
  ['RT', 296, 11, 40, 18, 'RT'],
  ['LB', 104, 31, 64, 16, 'LB'],
  ['RB', 296, 31, 64, 16, 'RB'],
  ['Back', 176, 82, 22, 12],
  ['Start', 224, 82, 22, 12],
  ['Up', 154, 126, 14, 16],
  ['Down', 154, 158, 14, 16],
  ['Left', 138, 142, 16, 14],
  ['Right', 170, 142, 16, 14],
  ['Y', 306, 72, 22, 22, 'Y'],
  ['X', 284, 94, 22, 22, 'X'],
  ['B', 328, 94, 22, 22, 'B'],
  ['A', 306, 116, 22, 22, 'A'],
];

const STICKS: [press: PadButton, x: number, y: number][] = [
  ['LS', 94, 94],
  ['RS', 244, 142],
];

function usePad() {
  const [pad, setPad] = useState(lastUsedPad);
  useEffect(() => {
    const read = () => {
      const now = lastUsedPad();
      setPad((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    };
    const timer = setInterval(read, READ_MS);
    return () => clearInterval(timer);
  }, []);
  return pad;
}

/** The pad as the arcade reads it, so that a player can see a stick drift and set the dead zone around it. */
export function PadPicture() {
  const pad = usePad();
  const deadZone = settings.deadZone.value;
  const lit = (button: PadButton) => (pad?.pressed.includes(button) ? 'lit' : undefined);
  return (
    <figure class={pad ? 'pad-picture' : 'pad-picture absent'}>
      <svg viewBox="0 0 400 240" aria-hidden="true">
        <linearGradient id="pad-shell" x2="0" y2="1">
          <stop stop-color="#444c74" />
          <stop offset="1" stop-color="#222842" />
        </linearGradient>
        <path d={BODY} fill="url(#pad-shell)" />
        {BUTTONS.map(([button, x, y, width, height, text]) => (
          <g key={button} class={lit(button)} data-button={button} transform={`translate(${x} ${y})`}>
            <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={width === height ? width : 4} />
            <text>{text}</text>
          </g>
        ))}
        {STICKS.map(([press, x, y], index) => {
          const [across = 0, down = 0] = pad?.axes.slice(index * 2) ?? [];
          return (
            <g key={press} class={lit(press)} data-button={press} transform={`translate(${x} ${y})`}>
              <circle class="socket" r={STICK_REACH + 5} />
              <circle class="dead-zone" r={deadZone * STICK_REACH} />
              <circle
                class={Math.hypot(across, down) > deadZone ? 'stick pushed' : 'stick'}
                cx={across * STICK_REACH}
                cy={down * STICK_REACH}
                r={2.5}
              />
            </g>
          );
        })}
      </svg>
      <figcaption>
        <small>{t(pad ? 'settings.gamepad.present' : 'settings.gamepad.absent')}</small>
      </figcaption>
    </figure>
  );
}
