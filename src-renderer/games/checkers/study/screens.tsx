import { useMemo } from 'preact/hooks';
import { playedGameKey } from '#core/games/checkers/library/position-keys.ts';
import { ownSide } from '#core/games/checkers/options.ts';
import { treeOfGame } from '#core/games/checkers/pdn/export.ts';
import { findRuleSet, RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import type { State } from '#core/games/checkers/state.ts';
import { continuation, newTree } from '#core/games/checkers/tree/tree.ts';
import { Runner } from '#core/run/runner.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { useKept, useLoaded } from '#widgets/hooks.ts';
import { newStudy, readStored } from '../library/stored-game.ts';
import { StudyBoard, type StudyBoardProps } from './study-board.tsx';

function Study(props: Omit<StudyBoardProps, 'onBack'>) {
  return <StudyBoard {...props} onBack={props.back} />;
}

/** An empty board under the rules that the game's menu was set to. It enters the library with its first edit. */
export function NewStudy(tool: ToolProps) {
  const [place] = useKept(tool, 'place', newStudy);
  return <Study {...tool} place={place} tree={newTree(findRuleSet(tool.setup?.mode ?? '')?.id ?? 'russian')} />;
}

function PlayedGame({ run, ...tool }: ToolProps & Required<Pick<ToolProps, 'run'>>) {
  const { state, fresh, place } = useMemo(() => {
    const state = new Runner(tool.loaded.entry.game, run.recording).state as State;
    const fresh = treeOfGame(state, run.names, run.day);
    return { state, fresh, place: { game: playedGameKey(fresh, run.day) } };
  }, [run]);
  const tree = useLoaded(place.game, async () => (await readStored(tool.library, place))?.tree ?? fresh);
  if (!tree) return null;
  return (
    <Study
      {...tool}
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
