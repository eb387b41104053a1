import { useEffect, useMemo } from 'preact/hooks';
import type { Position } from '#core/games/checkers/board.ts';
import { playedGameKey } from '#core/games/checkers/library/position-keys.ts';
import { ownSide } from '#core/games/checkers/options.ts';
import { treeOfGame } from '#core/games/checkers/pdn/export.ts';
import { RULE_SETS, type RuleSetId } from '#core/games/checkers/rule-sets.ts';
import type { State } from '#core/games/checkers/state.ts';
import { continuation, type GameTree, newTree } from '#core/games/checkers/tree/tree.ts';
import { Runner } from '#core/run/runner.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { useKept } from '#widgets/hooks.ts';
import { Library } from '../library/library.tsx';
import { newStudy, readStored } from '../library/stored-game.ts';
import { rulesBeside } from '../text.ts';
import { StudyBoard, type StudyBoardProps } from './study-board.tsx';

/** The library opens over it to find a position, and Back returns to the board. */
function Study({ tool, ...study }: { tool: ToolProps } & Omit<StudyBoardProps, keyof ToolProps | 'onBack'>) {
  const [sought, seek] = useKept<{ rules: RuleSetId; position: Position } | undefined>(tool, 'sought', () => undefined);
  if (sought) return <Library {...tool} sought={sought} back={() => seek(undefined)} />;
  return <StudyBoard {...tool} {...study} onBack={tool.back} onFind={(rules, position) => seek({ rules, position })} />;
}

/** An empty board under the rules that the game's menu was set to. It enters the library with its first edit. */
export function NewStudy(tool: ToolProps) {
  const [place] = useKept(tool, 'place', newStudy);
  const [tree] = useKept(tool, 'tree', () => newTree(rulesBeside(tool.setup?.mode)));
  return <Study tool={tool} place={place} tree={tree} />;
}

function PlayedGame({ run, ...tool }: ToolProps & Required<Pick<ToolProps, 'run'>>) {
  const { state, fresh, place } = useMemo(() => {
    const state = new Runner(tool.loaded.entry.game, run.recording).state as State;
    const fresh = treeOfGame(state, run.names, run.day);
    return { state, fresh, place: { game: playedGameKey(fresh, run.day) } };
  }, [run]);
  const [tree, setTree] = useKept<GameTree | undefined>(tool, 'tree', () => undefined);
  useEffect(() => {
    if (!tree) void readStored(tool.library, place).then((stored) => setTree(stored?.tree ?? fresh));
  }, []);
  if (!tree) return null;
  return (
    <Study
      tool={tool}
      place={place}
      tree={tree}
      home={ownSide(RULE_SETS[state.rules], state.options)}
      players={state.options}
      review={continuation(tree.root).some(({ score }) => score === undefined)}
    />
  );
}

/** A game that was played here, with any notes made on it before. The first time, it is reviewed at once. */
export function RunReview({ run, ...tool }: ToolProps) {
  return run ? <PlayedGame {...tool} run={run} /> : null;
}
