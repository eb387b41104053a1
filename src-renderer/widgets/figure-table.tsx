import { Name } from './hud.tsx';
import './figure-table.css';

export interface FigureLine {
  label: string;
  values: readonly (string | number)[];
}

interface FigureTableProps {
  lines: readonly FigureLine[];
  /** For a match: a column for each seat. */
  match?: { names: readonly string[]; winner: number | undefined } | undefined;
}

/** The figures of a result. */
export function FigureTable({ lines, match }: FigureTableProps) {
  return (
    <table class="figure-table">
      {match && (
        <thead>
          <tr>
            <td />
            {match.names.map((name, seat) => (
              <th key={seat} scope="col" class={match.winner === seat ? 'accent' : undefined}>
                <Name>{name}</Name>
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {lines.map(({ label, values }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {values.map((value, seat) => (
              <td key={seat}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
