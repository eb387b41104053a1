import { shapeOf } from '#core/games/tetris/pieces.ts';
import { blockLook, colourOf } from '../../view/block-look.ts';

export function PieceIcon({ kind }: { kind: number }) {
  const { cells, left, right, bottom, top } = shapeOf(kind, 0);
  const viewBox = `${(left + right - 3) / 2} ${-(bottom + top + 1) / 2} 4 2`;
  const [fill, stroke] = [0, 22].map((lighter) => colourOf(blockLook.value, kind, lighter));
  return (
    <svg class="tetris-piece" viewBox={viewBox} aria-hidden="true" fill={fill} stroke={stroke} stroke-width={0.08}>
      {cells.map(([x, y]) => (
        <rect key={`${x} ${y}`} x={x + 0.06} y={0.06 - y} width={0.88} height={0.88} rx={0.12} />
      ))}
    </svg>
  );
}
