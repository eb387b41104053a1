import type { ComponentChildren } from 'preact';
import type { Collection } from '#core/library-api.ts';
import { formatNumber } from '#i18n/format.ts';
import { Button, Tiles } from '#widgets/controls.tsx';
import { Name, Panel } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { t } from '../text.ts';
import { collectionName } from './menus.ts';

const ICONS = { all: 'search', played: 'trophy', studies: 'pencil', named: 'folder' } as const;

interface CollectionsProps {
  collections: readonly Collection[];
  /** Undefined for all of them. */
  chosen: Collection | undefined;
  onChoose(collection: Collection | undefined): void;
  onAdd(): void;
  children: ComponentChildren;
}

export function Collections({ collections, chosen, onChoose, onAdd, children }: CollectionsProps) {
  const total = collections.reduce((sum, { games }) => sum + games, 0);
  const options = [undefined, ...collections].map((collection) => ({
    value: collection,
    label: collectionName(collection),
    content: (
      <>
        <Icon name={ICONS[collection?.kind ?? 'all']} />
        <Name>{collectionName(collection)}</Name>
        <small>{formatNumber(collection?.games ?? total)}</small>
      </>
    ),
  }));
  return (
    <Panel title={t('library.collections')} class="library-collections">
      <div class="scrolls grow">
        <Tiles label={t('library.collections')} columns={1} value={chosen} options={options} onChange={onChoose} />
      </div>
      {children}
      <Button kind="quiet" icon="plus" onClick={onAdd}>
        {t('library.new-collection')}
      </Button>
    </Panel>
  );
}
