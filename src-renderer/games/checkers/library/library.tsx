import './library.css';
import { useState } from 'preact/hooks';
import type { Position } from '#core/games/checkers/board.ts';
import { makeFen } from '#core/games/checkers/fen.ts';
import { readTree } from '#core/games/checkers/pdn/read.ts';
import { findRuleSet, RULE_SETS, type RuleSetId } from '#core/games/checkers/rule-sets.ts';
import { continuation, type GameTree, lineOf, newTree, type Path, pathOf } from '#core/games/checkers/tree/tree.ts';
import type { Collection, Listing } from '#core/library-api.ts';
import type { Problem } from '#core/result.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { Button } from '#widgets/controls.tsx';
import { tell } from '#widgets/dialogs.tsx';
import { useKept } from '#widgets/hooks.ts';
import { Page } from '#widgets/layer.tsx';
import { wordProblem } from '../model/words.ts';
import { SetSolver } from '../puzzles/set-solver.tsx';
import { StudyBoard } from '../study/study-board.tsx';
import { rulesBeside, t } from '../text.ts';
import { Collections } from './collections.tsx';
import { Games } from './games.tsx';
import { ImportProgress, useImport } from './importing.tsx';
import { newCollection, showCollectionMenu, showGameMenu } from './menus.ts';
import { exploreOpenings, OpeningTree } from './opening-tree.tsx';
import { PAGE_LENGTH, queryOf, type Search, useLatest } from './search.ts';
import { type GamePlace, newStudy, readStored } from './stored-game.ts';

type Shown = { study: { place: GamePlace; tree: GameTree; path?: Path; problem?: Problem } } | { set: Collection };

/** With `sought` it opens on the games that pass through that position. */
export function Library({ sought, ...tool }: ToolProps & { sought?: { rules: RuleSetId; position: Position } }) {
  const { library } = tool;
  const name = sought ? `library ${sought.rules} ${makeFen(sought.position)}` : 'library';
  const [search, setSearch] = useKept<Search>(tool, name, () => {
    const rules = rulesBeside(tool.setup?.mode);
    const explored = sought ? { ...sought, start: sought.position, moves: [] } : exploreOpenings(rules);
    return { words: '', explored, page: 0 };
  });
  const [shown, setShown] = useKept<Shown | undefined>(tool, `${name} shown`, () => undefined);
  const [lastOpened, setLastOpened] = useState<number>();
  const [revision, setRevision] = useState(0);
  const refresh = () => setRevision((old) => old + 1);
  const change = (changes: Partial<Search>) => setSearch({ ...search, page: 0, ...changes });

  const query = queryOf(search);
  const collections = useLatest([revision], () => library('listCollections', {})) ?? [];
  const found = useLatest([search, revision], () =>
    library('findGames', { query, skip: search.page * PAGE_LENGTH, limit: PAGE_LENGTH }),
  );
  const current = collections.find(({ id }) => id === search.collection);

  /** The tree takes up the rules of the collection, unless a position is being looked for. */
  const choose = (collection: Collection | undefined) => {
    const rules = query.position.only ? undefined : findRuleSet(collection?.rules ?? '');
    change({ collection: collection?.id, ...(rules && { explored: exploreOpenings(rules.id) }) });
  };
  const open = async ({ id, ply, rules, problem }: Listing) => {
    if (!rules && problem) return tell(t('library.cannot-open'), wordProblem(problem));
    const place = { game: id };
    const read = await readStored(library, place);
    setLastOpened(id);
    if (read) setShown({ study: { place, ...read, path: pathOf(continuation(read.tree.root).slice(0, ply)) } });
  };
  const importing = useImport(tool, async (collection) => {
    // An import that ends in the background does not take the player away from a game.
    if (tool.memory.get(`${name} shown`)) return;
    const added = await library('findGames', { query: { collection }, skip: 0, limit: 1 });
    const [first] = added?.games ?? [];
    const explored = exploreOpenings((findRuleSet(first?.rules ?? '') ?? RULE_SETS.russian).id);
    setSearch({ collection, words: '', explored, page: 0 });
    refresh();
    if (first && added?.total === 1) await open(first);
  });
  const paste = async () => {
    const text = await tool.desktop.pasteText();
    const read = text === undefined ? undefined : readTree(text, RULE_SETS[search.explored.rules]);
    if (read?.ok) change({ explored: lineOf(read.value.tree) });
    else if (read)
      await tell(
        t('library.paste'),
        wordProblem(read.problem.code.startsWith('fen') ? read.problem : { code: 'fen-form' }),
      );
  };
  const afterMenu = async (menu: Promise<void>) => {
    await menu;
    const left = await library('listCollections', {});
    if (current && !left?.some(({ id }) => id === current.id)) choose(undefined);
    refresh();
  };
  const comeBack = () => {
    setShown(undefined);
    refresh();
  };

  if (shown && 'set' in shown) return <SetSolver {...tool} collection={shown.set} back={comeBack} />;
  if (shown) {
    const listed = found?.games.filter(({ rules }) => rules !== null) ?? [];
    const next = listed.find((_, index) => listed[index - 1]?.id === shown.study.place.game);
    const find = (rules: RuleSetId, start: Position) => {
      setSearch({ words: '', explored: { rules, start, moves: [] }, page: 0 });
      comeBack();
    };
    return (
      <StudyBoard {...tool} {...shown.study} onBack={comeBack} onFind={find} onNext={next && (() => open(next))} />
    );
  }

  const startStudy = () => setShown({ study: { place: newStudy(current?.id), tree: newTree(search.explored.rules) } });
  const actions = (
    <>
      <Button icon="pencil" onClick={startStudy}>
        {t('library.new-study')}
      </Button>
      <Button icon="folder" onClick={tool.openFile}>
        {t('library.open')}
      </Button>
    </>
  );
  return (
    <Page title={t('tool.library')} actions={actions} onBack={tool.back}>
      <div class="library-columns">
        <Collections
          collections={collections}
          chosen={current}
          onChoose={choose}
          onAdd={async () => {
            change({ collection: (await newCollection(tool)) ?? search.collection });
            refresh();
          }}
        >
          {importing && <ImportProgress state={importing} library={library} />}
        </Collections>
        <Games
          search={search}
          found={found}
          collection={current}
          narrowed={query.position.only || search.words !== '' || search.result !== undefined}
          focused={lastOpened}
          onChange={change}
          onOpen={open}
          onGameMenu={(game) => afterMenu(showGameMenu(tool, collections, game))}
          onMenu={() => afterMenu(showCollectionMenu(tool, collections, query, found?.total ?? 0))}
          onSolve={(set) => setShown({ set })}
        />
        <OpeningTree
          explored={search.explored}
          narrows={query.position.only}
          continuations={found?.continuations}
          onExplore={(explored) => change({ explored })}
          onPaste={paste}
        />
      </div>
    </Page>
  );
}
