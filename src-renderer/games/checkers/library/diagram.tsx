import { fileOf, type Position, pieceAt, rankOf, SQUARES, type Square, WHITE } from '#core/games/checkers/board.ts';
import type { Move } from '#core/games/checkers/moves.ts';

interface DiagramProps {
  label: string;
  position: Position;
  /** Black at the bottom. */
  flipped: boolean;
  last?: Move | undefined;
  /** Drawn as an arrow. */
  next?: Move | undefined;
}

const SHADES = {
  light: ['#ecd3a4', '#d9b681'],
  dark: ['#7d4c2b', '#5f371e'],
  white: ['#fff8e6', '#d8c196'],
  black: ['#54423c', '#17100e'],
};

/** A small board seen from above, as books print one. */
export function Diagram({ label, position, flipped, last, next }: DiagramProps) {
  const x = (square: Square) => (flipped ? 7 - fileOf(square) : fileOf(square)) * 10 + 5;
  const y = (square: Square) => (flipped ? rankOf(square) : 7 - rankOf(square)) * 10 + 5;
  const tile = (square: Square, fill: string) => (
    <rect key={square} x={x(square) - 5} y={y(square) - 5} width="10" height="10" fill={fill} />
  );
  return (
    <svg class="library-diagram" viewBox="-3 -3 86 86" role="img" aria-label={label}>
      {Object.entries(SHADES).map(([name, [from, to]]) => (
        <linearGradient key={name} id={`diagram-${name}`} x2="0.6" y2="1">
          <stop stop-color={from} />
          <stop offset="1" stop-color={to} />
        </linearGradient>
      ))}
      <marker id="diagram-head" markerWidth="3" markerHeight="3" refX="1.4" refY="1.5" orient="auto">
        <path d="M0 0l2.6 1.5L0 3z" />
      </marker>
      <rect x="-3" y="-3" width="86" height="86" rx="2.5" fill="#40230f" stroke="#8a5a33" stroke-width="0.6" />
      <rect width="80" height="80" fill="url(#diagram-light)" />
      {SQUARES.map((square) => tile(square, 'url(#diagram-dark)'))}
      {last?.path.map((square) => tile(square, '#f0b35c77'))}
      {SQUARES.map((square) => {
        const piece = pieceAt(position, square);
        if (!piece) return null;
        const white = piece.side === WHITE;
        return (
          <g key={square} transform={`translate(${x(square)} ${y(square)})`}>
            <circle cx="0.3" cy="0.7" r="4.1" fill="#0007" />
            <circle r="4" fill={`url(#diagram-${white ? 'white' : 'black'})`} stroke="#0006" stroke-width="0.2" />
            <circle r="2.8" fill="none" stroke={white ? '#a98c5c' : '#86706a'} stroke-width="0.3" />
            {piece.king && <path d="M-1.8 1.2l-.4-2.4 1.2 1 1-1.5 1 1.5 1.2-1-.4 2.4z" fill="#d9972e" />}
          </g>
        );
      })}
      {next && (
        <polyline points={next.path.map((each) => `${x(each)},${y(each)}`).join(' ')} marker-end="url(#diagram-head)" />
      )}
    </svg>
  );
}
