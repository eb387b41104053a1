import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Tiles } from '#widgets/controls.tsx';
import { modeName } from '../entries.ts';
import { progress } from '../players/current.ts';

const GROUPS = ['original', 'play', 'learn'] as const;

export function ModeList({
  entry,
  value,
  onChange,
}: {
  entry: GameEntry;
  value: string;
  onChange(mode: string): void;
}) {
  const { game } = entry;
  const grouped = Map.groupBy(game.modes, ({ id, defaults }) =>
    id === 'original' ? id : entry.traits(id, defaults).learn ? 'learn' : 'play',
  );
  const options = GROUPS.flatMap((group) =>
    (grouped.get(group) ?? []).map(({ id }, index) => ({
      value: id,
      label: modeName(entry, id),
      // The Original is a group of one, which its own name heads.
      heading: index === 0 && group !== 'original' ? t(`modes.${group}`) : undefined,
      content: (
        <>
          <span class="mode-name" data-mode={id}>
            {modeName(entry, id)}
            {progress.value.waiting.some((run) => run.game === game.id && run.mode === id) && (
              <span class="tag">{t('history.suspended')}</span>
            )}
          </span>
          <small>{entry.t(`mode.${id}.line`)}</small>
        </>
      ),
    })),
  );
  return (
    <Tiles
      label={t('mode')}
      class="list scrolls modes"
      columns={1}
      autofocus
      value={value}
      options={options}
      onChange={onChange}
    />
  );
}
