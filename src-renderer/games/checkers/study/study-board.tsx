import { useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { type Side, WHITE } from '#core/games/checkers/board.ts';
import type { Line } from '#core/games/checkers/bot/review.ts';
import { againstComputer, type Options, optionsSchema, withPersonOn } from '#core/games/checkers/options.ts';
import type { GameTree, Path } from '#core/games/checkers/tree/tree.ts';
import type { Problem } from '#core/result.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { useBoard } from '../hud/use-board.ts';
import { type GamePlace, storeTree } from '../library/stored-game.ts';
import { wordProblem } from '../model/words.ts';
import { t } from '../text.ts';
import type { Surroundings } from './commands.ts';
import { StudyControls } from './controls.ts';
import { playOn } from './play-on.tsx';
import { Retry } from './retry.tsx';
import { SetUp } from './set-up.tsx';
import { type Study, startStudy } from './study.ts';
import { StudyPage } from './study-page.tsx';
import './study.css';

const USUAL_LEVEL = 3;

export interface StudyBoardProps extends ToolProps, Pick<Surroundings, 'onFind' | 'onNext'> {
  /** Where every edit is stored. */
  place: GamePlace;
  /** As it was opened. Given the same object again, the board is as it was left, with its edits. */
  tree: GameTree;
  path?: Path | undefined;
  /** Why the game opened only in part. */
  problem?: Problem | undefined;
  /** The side to sit behind; by default the one that moves first. */
  home?: Side;
  /** Who played the game, if it was played here. */
  players?: Options;
  /** Starts a review at once. */
  review?: boolean;
  onBack(): void;
}

/** What is still there when the player comes back from a game or from the library. */
interface Kept {
  study: Study;
  players: Options | undefined;
  opened: boolean;
}

const keptFor = new WeakMap<GameTree, Kept>();

function OpenStudy(props: StudyBoardProps) {
  const { loaded, library, desktop, place, tree, problem, setup } = props;
  const kept = keptFor.get(tree) ?? {
    study: startStudy(place, tree, props.path),
    players: props.players,
    opened: false,
  };
  keptFor.set(tree, kept);
  const board = useBoard(loaded, kept.study.tree.rules, props.home ?? tree.root.position.turn);
  const controls = useMemo(() => {
    board.model.ringsMovers = false;
    return new StudyControls(board, kept.study, (study, before) => {
      kept.study = study;
      // An undo that leads back to another game has changed nothing in it.
      const cameBack = study.place !== before.place && study.future.length > before.future.length;
      if (study.tree !== before.tree && !cameBack) storeTree(library, study.place, study.tree);
    });
  }, []);
  useLayoutEffect(() => {
    if (!kept.opened && problem) controls.tell({ text: wordProblem(problem), tone: 'bad' });
    if (!kept.opened && props.review) void controls.review();
    kept.opened = true;
    return () => controls.close();
  }, []);

  /** Without players of its own, a game is offered to those of the menu, with the person on the side to move. */
  const playFrom = async (line: Line) => {
    const usual = v.is(optionsSchema, setup?.options) ? setup.options : againstComputer(WHITE, USUAL_LEVEL);
    const offered = kept.players ?? withPersonOn(controls.node.position.turn, usual);
    kept.players = (await playOn(line, offered, props.playFrom)) ?? kept.players;
  };

  const screen = controls.screen.value;
  if (screen === 'set-up') return <SetUp controls={controls} desktop={desktop} />;
  if (screen === 'retry') return <Retry controls={controls} />;
  return (
    <StudyPage
      title={t('tool.study')}
      controls={controls}
      desktop={desktop}
      playFrom={playFrom}
      onFind={props.onFind}
      onNext={props.onNext}
      onBack={props.onBack}
    />
  );
}

/** One game with its variations and notes, to read, analyse and change. */
export function StudyBoard(props: StudyBoardProps) {
  return <OpenStudy key={props.place.game} {...props} />;
}
