import { useMemo } from 'preact/hooks';
import { clamp } from '#graphics/easing.ts';

interface DialProps {
  label: string;
  /** The figure in its window. */
  reading: string;
  share: number;
  /** Written round the face, at even steps. */
  marks: readonly string[];
  /** The stretch of the scale that is painted red. */
  danger: readonly [from: number, to: number];
  alarm?: boolean;
}

const SWEEP_DEGREES = 250;

function degrees(share: number): number {
  return (clamp(share) - 0.5) * SWEEP_DEGREES;
}

function polar(share: number, radius: number): { x: number; y: number } {
  const angle = (degrees(share) * Math.PI) / 180;
  return { x: Math.sin(angle) * radius, y: -Math.cos(angle) * radius };
}

function face({ marks, danger }: DialProps) {
  const ticks = (marks.length - 1) * 4;
  const [from, to] = danger.map((share) => polar(share, 43));
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <path class="danger" d={`M${from?.x} ${from?.y}A43 43 0 0 1 ${to?.x} ${to?.y}`} />
      {Array.from({ length: ticks + 1 }, (_, tick) => (
        <path key={tick} d={tick % 4 ? 'M0-45v3' : 'M0-45v7'} transform={`rotate(${degrees(tick / ticks)})`} />
      ))}
      {marks.map((mark, index) => (
        <text key={index} {...polar(index / (marks.length - 1), 29)}>
          {mark}
        </text>
      ))}
    </svg>
  );
}

export function Dial(props: DialProps) {
  const { label, reading, share, marks, danger, alarm } = props;
  // The panel is rendered on every frame, and only the needle and the reading change.
  const painted = useMemo(() => face(props), [marks.join(), danger.join()]);
  return (
    <div class="race-gauge" data-alarm={alarm || undefined}>
      <div class="race-dial">
        {painted}
        <i style={{ rotate: `${degrees(share).toFixed(1)}deg` }} />
        <strong>{reading}</strong>
      </div>
      <span class="caption">{label}</span>
    </div>
  );
}
