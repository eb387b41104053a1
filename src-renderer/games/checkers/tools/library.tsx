import { useMemo, useState } from 'preact/hooks';
import { parseGame } from '#core/games/checkers/pdn/parse.ts';
import { readTree } from '#core/games/checkers/pdn/read.ts';
import { type ReadGame, readGame } from '#core/games/checkers/pdn/resolve.ts';
import { findRuleSet, RULE_SET_IDS } from '#core/games/checkers/rule-sets.ts';
import { lastDevice } from '#input/router.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { Button, Spinner } from '#widgets/controls.tsx';
import { tell } from '#widgets/dialogs.tsx';
import { Meter, Name, Panel } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Page } from '#widgets/layer.tsx';
import { TextField } from '#widgets/text-field.tsx';
import { wordProblem } from '../model/words.ts';
import { StudyBoard } from '../study/study-board.tsx';
import { t } from '../text.ts';
import { type Listing, matching, useListings } from './collection.ts';

const PAGE_LENGTH = 50;

function Row({ listing, game, focused, open }: { listing: Listing; game: ReadGame; focused: boolean; open(): void }) {
  return (
    <button type="button" class="checkers-listing" data-autofocus={focused || undefined} onClick={open}>
      <small>{listing.number}</small>
      <Name>{listing.white || '?'}</Name>
      <Name>{listing.black || '?'}</Name>
      <span>{listing.result.slice(0, 7)}</span>
      <span class={game.problem ? 'bad' : 'dim'}>
        <Name>{game.problem ? wordProblem(game.problem) : listing.event}</Name>
      </span>
      <span class="dim">
        <Name>{listing.date}</Name>
      </span>
      <span class="dim">{Math.ceil(game.plies / 2)}</span>
    </button>
  );
}

function Collection({ document: { name, text }, ...tool }: ToolProps & Required<Pick<ToolProps, 'document'>>) {
  const { listings, share } = useListings(text);
  const [query, setQuery] = useState('');
  const [rules, setRules] = useState('');
  const [length, setLength] = useState(PAGE_LENGTH);
  const [chosen, setChosen] = useState<{ listing: Listing; open: boolean }>();
  const found = useMemo(() => matching(listings, query), [listings, query]);
  const games = useMemo(() => new Map<Listing, ReadGame>(), [rules]);
  const gameOf = (listing: Listing): ReadGame => {
    const written = games.has(listing) ? undefined : parseGame(text, listing.from);
    if (written) games.set(listing, readGame(written, findRuleSet(rules)));
    return games.get(listing) as ReadGame;
  };
  const search = (words: string) => {
    setQuery(words);
    setLength(PAGE_LENGTH);
  };
  const open = (listing: Listing) => {
    const { rules: playable, problem } = gameOf(listing);
    if (problem && (!playable || problem.code.startsWith('fen'))) {
      void tell(t('library.game', { number: listing.number }), wordProblem(problem));
    } else setChosen({ listing, open: true });
  };
  const sourceOf = (games: readonly Listing[]) =>
    `${games.map(({ from, to }) => text.slice(from, to).trim()).join('\n\n')}\n`;
  const exportAs = (suffix: string, games: readonly Listing[]) =>
    tool.desktop.offerText(`${name.replace(/\.\w+$/, '')}-${suffix}.pdn`, sourceOf(games));

  if (chosen?.open) {
    const { listing } = chosen;
    const next = found[found.indexOf(listing) + 1];
    const read = readTree(sourceOf([listing]), findRuleSet(rules));
    const place = { game: `${name} ${listing.number}` };
    const onBack = () => setChosen({ listing, open: false });
    if (read.ok)
      return <StudyBoard {...tool} {...read.value} place={place} onNext={next && (() => open(next))} onBack={onBack} />;
  }

  const choices = [
    { value: '', label: t('library.own-rules') },
    ...RULE_SET_IDS.map((id) => ({ value: id, label: t(`mode.${id}`) })),
  ];
  const actions = (
    <>
      <Button icon="export" disabled={found.length === 0} onClick={() => exportAs(`${found.length}-games`, found)}>
        {t('library.export', { count: found.length })}
      </Button>
      <Button icon="folder" onClick={tool.openFile}>
        {t('library.open')}
      </Button>
    </>
  );
  return (
    <Page title={t('tool.library')} actions={actions} onBack={tool.back}>
      <div class={`row checkers-search ${lastDevice.value === 'pad' ? 'by-pad' : ''}`}>
        <TextField label={t('library.search')} value={query} autofocus={!chosen} onChange={search} />
        <Spinner label={t('rules')} value={rules} options={choices} onChange={setRules} />
      </div>
      <Panel class="grow">
        <div class="checkers-listing caption">
          <span>#</span>
          {(['white', 'black', 'library.result', 'library.event', 'library.date', 'result.moves'] as const).map(
            (key) => (
              <span key={key}>{t(key)}</span>
            ),
          )}
        </div>
        <div class="scrolls grow">
          {found.slice(0, length).map((listing) => (
            <Row
              key={listing.number}
              listing={listing}
              game={gameOf(listing)}
              focused={listing === chosen?.listing}
              open={() => open(listing)}
            />
          ))}
          {found.length > length && (
            <Button onClick={() => setLength(length + 2 * PAGE_LENGTH)}>{t('library.more')}</Button>
          )}
          {found.length === 0 && share === 1 && <p class="dim">{t('library.nothing')}</p>}
        </div>
        {share < 1 && <Meter label={name} share={share} />}
        <small>
          <Name>{t('library.count', { name, count: listings.length })}</Name>
        </small>
      </Panel>
    </Page>
  );
}

export function Library({ document, ...tool }: ToolProps) {
  const key = useMemo(() => Symbol(), [document]);
  if (document) return <Collection key={key} {...tool} document={document} />;
  return (
    <Page title={t('tool.library')} onBack={tool.back}>
      <Panel class="checkers-empty">
        <Icon name="folder" />
        <p>{t('library.empty')}</p>
        <Button kind="primary" isDefault onClick={tool.openFile}>
          {t('library.open')}
        </Button>
      </Panel>
    </Page>
  );
}
