import { entries } from '#games/registry.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Tiles } from '#widgets/controls.tsx';
import { pictureOf } from '../entries.ts';
import './records.css';

interface GameListProps {
  value: GameEntry;
  note?(entry: GameEntry): string;
  onChange(entry: GameEntry): void;
}

export function GameList({ value, note, onChange }: GameListProps) {
  const options = entries.map((entry) => ({
    value: entry,
    label: entry.t('name'),
    content: (
      <>
        <img src={pictureOf(entry, 'card')} alt="" />
        <strong>
          {entry.t('name')}
          {note && <small>{note(entry)}</small>}
        </strong>
      </>
    ),
  }));
  return (
    <Tiles
      label={t('game')}
      class="list game-list"
      columns={1}
      autofocus
      value={value}
      options={options}
      onChange={onChange}
    />
  );
}
