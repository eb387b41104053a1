import type { Collection, Listing, Query } from '#core/library-api.ts';
import { toast } from '#runtime/announcer.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { confirm } from '#widgets/dialogs.tsx';
import { shownName } from '../model/words.ts';
import { t } from '../text.ts';
import { askCollectionName, type MenuItem, showMenu } from './dialogs.tsx';

type Tool = Pick<ToolProps, 'library' | 'desktop'>;

export function collectionName(collection: Collection | undefined): string {
  if (!collection) return t('library.all');
  return collection.kind === 'named' ? collection.name : t(`library.${collection.kind}`);
}

export async function newCollection({ library }: Tool): Promise<number | undefined> {
  const name = await askCollectionName(t('library.new-collection'));
  return name === undefined ? undefined : library('addCollection', { name });
}

/** What can be done with one game, or with all that a search found. */
function itemsFor(
  tool: Tool,
  collections: readonly Collection[],
  games: number | Query,
  name: string,
  count: number,
): MenuItem[] {
  const { library, desktop } = tool;
  const copyTo = async (collection: number | undefined) => {
    const copied = collection && (await library('copyGames', { games, collection }));
    if (copied) toast(t('library.copied', { count: copied }));
  };
  const targets = collections.filter(({ kind }) => kind !== 'played');
  const chooseTarget = () =>
    showMenu(t('library.copy-to'), [
      { label: t('library.new-collection'), icon: 'plus', run: async () => copyTo(await newCollection(tool)) },
      ...targets.map((each): MenuItem => ({ label: collectionName(each), icon: 'folder', run: () => copyTo(each.id) })),
    ]);
  const exportGames = async () => {
    const file = await library('exportGames', { games, name: name.slice(0, 100) });
    if (file) await desktop.offerFile(file);
  };
  return [
    { label: t('library.export', { count }), icon: 'export', run: exportGames },
    { label: t('library.copy', { count }), icon: 'copy', run: chooseTarget },
  ];
}

function deleting(title: string, text: string, remove: () => Promise<unknown>): MenuItem {
  const run = async () => (await confirm({ title, text, yes: t('library.delete'), danger: true })) && remove();
  return { label: title, icon: 'bin', run };
}

export function showGameMenu(tool: Tool, collections: readonly Collection[], game: Listing): Promise<void> {
  const title =
    [game.white, game.black].map(shownName).filter(Boolean).join(' – ') || game.event || t('library.untitled');
  const played = collections.some(({ id, kind }) => id === game.collection && kind === 'played');
  return showMenu(title, [
    ...itemsFor(tool, collections, game.id, title, 1),
    !played &&
      deleting(t('library.delete-game'), t('library.delete-game.text'), () =>
        tool.library('deleteGame', { game: game.id }),
      ),
  ]);
}

export function showCollectionMenu(
  tool: Tool,
  collections: readonly Collection[],
  query: Query,
  found: number,
): Promise<void> {
  const { library } = tool;
  const shown = collections.find(({ id }) => id === query.collection);
  const items = found > 0 ? itemsFor(tool, collections, query, collectionName(shown), found) : [];
  if (shown?.solved) {
    items.push({
      label: t('library.restart'),
      icon: 'again',
      run: () => library('restartCollection', { collection: shown.id }),
    });
  }
  if (shown?.kind === 'named') {
    const collection = shown.id;
    const rename = async () => {
      const name = await askCollectionName(t('library.rename'), shown.name);
      if (name !== undefined) await library('renameCollection', { collection, name });
    };
    const warning = t('library.delete-collection.text', { name: shown.name, count: shown.games });
    items.push(
      { label: t('library.rename'), icon: 'pencil', run: rename },
      deleting(t('library.delete-collection'), warning, () => library('deleteCollection', { collection })),
    );
  }
  return showMenu(collectionName(shown), items);
}
