import type { Collection, Found, Listing } from '#core/library-api.ts';
import { lastDevice } from '#input/router.ts';
import { Button, Spinner } from '#widgets/controls.tsx';
import { Panel } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { TextField } from '#widgets/text-field.tsx';
import { t } from '../text.ts';
import { GameRow, RESULT_KEYS } from './game-row.tsx';
import { PAGE_LENGTH, type Search } from './search.ts';

interface GamesProps {
  search: Search;
  found: Found | undefined;
  collection: Collection | undefined;
  /** Whether the search leaves any of the collection's games out. */
  narrowed: boolean;
  /** The game that the player has come back from. */
  focused: number | undefined;
  onChange(changes: Partial<Search>): void;
  onOpen(game: Listing): void;
  onGameMenu(game: Listing): void;
  onMenu(): void;
  onSolve(collection: Collection): void;
}

export function Games(props: GamesProps) {
  const { search, found, collection, narrowed, focused, onChange } = props;
  const { page } = search;
  const total = found?.total ?? 0;
  const first = page * PAGE_LENGTH;
  const results = ([0, 'draw', 1] as const).map((value) => ({ value, label: t(RESULT_KEYS[value]) }));
  const returned = found?.games.some(({ id }) => id === focused);
  return (
    <Panel>
      <div class={`row library-search ${lastDevice.value === 'pad' ? 'by-pad' : ''}`}>
        <TextField
          label={t('library.search')}
          value={search.words}
          autofocus={!returned}
          onChange={(words) => onChange({ words })}
        />
        <Spinner<Search['result']>
          label={t('library.result')}
          value={search.result}
          options={[{ value: undefined, label: t('library.any-result') }, ...results]}
          onChange={(result) => onChange({ result })}
        />
      </div>
      {found?.total === 0 ? (
        <div class="column grow library-empty">
          <Icon name={narrowed ? 'search' : 'folder'} />
          <p>{t(narrowed ? 'library.nothing' : `library.empty.${collection?.kind ?? 'all'}`)}</p>
        </div>
      ) : (
        <div key={JSON.stringify([page, search.collection])} class="scrolls grow">
          {found?.games.map((game) => (
            <GameRow
              key={game.id}
              game={game}
              focused={game.id === focused}
              onOpen={() => props.onOpen(game)}
              onMore={() => props.onGameMenu(game)}
            />
          ))}
        </div>
      )}
      <div class="row library-foot">
        {(total > PAGE_LENGTH || page > 0) && (
          <>
            <Button
              kind="quiet"
              icon="previous"
              title={t('library.earlier')}
              disabled={page === 0}
              onClick={() => onChange({ page: page - 1 })}
            />
            <Button
              kind="quiet"
              icon="next"
              title={t('library.later')}
              disabled={first + PAGE_LENGTH >= total}
              onClick={() => onChange({ page: page + 1 })}
            />
          </>
        )}
        <small class="grow" role="status">
          {total > PAGE_LENGTH
            ? t('library.page', { first: first + 1, last: Math.min(total, first + PAGE_LENGTH), total })
            : t('library.count', { count: total })}
        </small>
        {collection && collection.positions > 0 && (
          <Button kind="primary" icon="bulb" onClick={() => props.onSolve(collection)}>
            {t('library.solve', { solved: collection.solved, count: collection.positions })}
          </Button>
        )}
        <Button icon="more" disabled={total === 0 && collection?.kind !== 'named'} onClick={props.onMenu}>
          {t('library.actions')}
        </Button>
      </div>
    </Panel>
  );
}
