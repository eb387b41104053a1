import './puzzles.css';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { MOVES_TO_HOLD, setPositionOf } from '#core/games/checkers/puzzles/set-position.ts';
import { type GameTree, tagOf } from '#core/games/checkers/tree/tree.ts';
import type { Collection, LibraryAccess } from '#core/library-api.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { Button } from '#widgets/controls.tsx';
import { GameLayout, Meter, Name, Panel } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import { Layer } from '#widgets/layer.tsx';
import { newEngine } from '../bot/engine-client.ts';
import { actionFor, BoardKeys, BoardPage, choosingHint } from '../hud/board-page.tsx';
import { useBoard } from '../hud/use-board.ts';
import { collectionName } from '../library/menus.ts';
import { useLatest } from '../library/search.ts';
import { readStored } from '../library/stored-game.ts';
import { face } from '../model/orbit.ts';
import { sideKey } from '../model/words.ts';
import { t } from '../text.ts';
import { Solving } from './solving.ts';

interface Task {
  id: number;
  tree: GameTree;
  /** How many of the set are unsolved, this one included. */
  left: number;
}

type SetSolverProps = ToolProps & { collection: Collection };

/** The first unsolved position after those that were put off, and round again. Null if there is none. */
async function loadTask(library: LibraryAccess, collection: number, putOff: number): Promise<Task | null> {
  const find = (skip: number) => library('findGames', { query: { collection, unsolved: true }, skip, limit: 1 });
  const left = (await find(0))?.total ?? 0;
  const id = left > 0 ? (await find(putOff % left))?.games[0]?.id : undefined;
  const read = id === undefined ? undefined : await readStored(library, { game: id });
  return read && id !== undefined ? { id, tree: read.tree, left } : null;
}

function TaskPage({ task, onNext, ...tool }: SetSolverProps & { task: Task; onNext(solved: boolean): void }) {
  const { collection } = tool;
  const position = useMemo(() => setPositionOf(task.tree), [task]);
  const board = useBoard(tool.loaded, task.tree.rules, position.solver);
  const engine = useMemo(newEngine, []);
  const [tries, setTries] = useState(0);
  const solving = useMemo(() => new Solving(position, board, engine), [position, tries]);
  const solved = solving.solved.value;
  useLayoutEffect(() => () => engine.destroy(), []);
  useLayoutEffect(() => {
    board.model.home = position.solver;
    face(board.model.orbit, position.solver);
    return solving.begin();
  }, [solving]);
  useLayoutEffect(() => {
    if (solved) void tool.library('markSolved', { game: task.id });
  }, [solved]);

  const done = collection.positions - task.left + Number(solved);
  const written = position.solution.root.children.length > 0;
  const sentence = solved
    ? t('puzzles.clean')
    : written
      ? t(solving.goesWell.value ? 'puzzles.go-on' : 'set.written')
      : t(`set.${position.goal}`, { count: MOVES_TO_HOLD });
  const card = (
    <Panel class={`checkers-task ${solved ? 'solved' : ''}`}>
      <div>
        <div class="caption">
          <Name>{tagOf(task.tree, 'Event')}</Name>
        </div>
        <h2>{t('puzzles.to-move', { side: sideKey(position.solver) })}</h2>
      </div>
      <div class="column">
        <Meter label={t('puzzles.solved')} share={done / collection.positions} />
        <small>{t('set.progress', { done, count: collection.positions })}</small>
      </div>
      <div class="checkers-words" role="status">
        <p key={sentence}>{sentence}</p>
        {solving.notice.value && <p class="remark">{solving.notice.value.text}</p>}
      </div>
      <div class="checkers-actions set-buttons">
        <Button icon="bulb" disabled={solved} onClick={() => void solving.hint()}>
          {t('action.hint')}
          <ActionKey view={board} action="hint" />
        </Button>
        <Button icon="again" disabled={solved} onClick={() => setTries(tries + 1)}>
          {t('set.again')}
        </Button>
        <Button kind={solved ? 'primary' : 'quiet'} icon="right" isDefault={solved} onClick={() => onNext(solved)}>
          {t(!solved ? 'set.put-off' : task.left > 1 ? 'drill.next' : 'drill.finish')}
        </Button>
      </div>
    </Panel>
  );
  const onKey = (event: KeyboardEvent) => {
    // A pad's Y arrives as Home.
    const hints = actionFor(board, event) === 'hint' || (event.code === 'Home' && !event.isTrusted);
    if (hints) void solving.hint();
    return hints;
  };
  const hints = [choosingHint('action.select')];
  return (
    <BoardPage title={collectionName(collection)} board={board} hints={hints} onKey={onKey} onBack={tool.back}>
      <GameLayout view={board} class="checkers checkers-drill" left={card}>
        {!solved && <BoardKeys key={tries} board={board} />}
      </GameLayout>
    </BoardPage>
  );
}

/** Goes through the set positions of a collection. The library keeps which of them are solved. */
export function SetSolver(props: SetSolverProps) {
  const [step, setStep] = useState({ number: 0, putOff: 0 });
  const task = useLatest([step], () => loadTask(props.library, props.collection.id, step.putOff));
  useLayoutEffect(() => {
    if (task === null) props.back();
  }, [task]);
  if (!task) return <Layer onBack={props.back}>{null}</Layer>;
  const next = (solved: boolean) => setStep({ number: step.number + 1, putOff: step.putOff + Number(!solved) });
  return <TaskPage {...props} task={task} onNext={next} />;
}
