import type { PadButton } from '#input/actions.ts';
import { markingOf } from '#input/labels.ts';
import { settings } from '#runtime/settings.ts';
import { ICONS } from '#widgets/icon.tsx';
import { shapeOf } from '#widgets/key-cap.tsx';
import './pad-picture.css';

const STICK_REACH = 24;
const BODY =
  'M110 42C70 42 50 56 38 96 26 136 14 186 22 212c7 24 38 28 56 6l36-38h172l36 38c18 22 49 18 56-6 8-26-4-76-16-116-12-40-32-54-72-54z';

/** Each button's centre and size, and whether it is marked. */
const BUTTONS: [PadButton, x: number, y: number, width: number, height: number, marked?: true][] = [
  ['LT', 104, 11, 40, 18, true],
  ['RT', 296, 11, 40, 18, true],
  ['LB', 104, 31, 64, 16, true],
  ['RB', 296, 31, 64, 16, true],
  ['Back', 176, 82, 22, 12],
  ['Start', 224, 82, 22, 12],
  ['Up', 154, 126, 14, 16],
  ['Down', 154, 158, 14, 16],
  ['Left', 138, 142, 16, 14],
  ['Right', 170, 142, 16, 14],
  ['Y', 306, 72, 22, 22, true],
  ['X', 284, 94, 22, 22, true],
  ['B', 328, 94, 22, 22, true],
  ['A', 306, 116, 22, 22, true],
];

const STICKS: [press: PadButton, x: number, y: number][] = [
  ['LS', 94, 94],
  ['RS', 244, 142],
];

function Marking({ button }: { button: PadButton }) {
  const shape = shapeOf(button);
  return shape ? (
    <path class="shape" d={ICONS[shape]} transform="scale(0.6) translate(-12 -12)" />
  ) : (
    <text>{markingOf(button)}</text>
  );
}

export function PadDrawing({ lit: pressed, axes }: { lit: readonly PadButton[]; axes: readonly number[] }) {
  const deadZone = settings.deadZone.value;
  const lit = (button: PadButton) => (pressed.includes(button) ? 'lit' : undefined);
  return (
    <svg class="pad-drawing" viewBox="0 0 400 240" aria-hidden="true">
      <linearGradient id="pad-shell" x2="0" y2="1">
        <stop stop-color="#444c74" />
        <stop offset="1" stop-color="#222842" />
      </linearGradient>
      <path d={BODY} fill="url(#pad-shell)" />
      {BUTTONS.map(([button, x, y, width, height, marked]) => (
        <g key={button} class={lit(button)} data-button={button} transform={`translate(${x} ${y})`}>
          <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={width === height ? width : 4} />
          {marked && <Marking button={button} />}
        </g>
      ))}
      {STICKS.map(([press, x, y], index) => {
        const [across = 0, down = 0] = axes.slice(index * 2);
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
  );
}
