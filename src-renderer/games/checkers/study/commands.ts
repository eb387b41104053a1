import { at } from '#core/at.ts';
import type { Position } from '#core/games/checkers/board.ts';
import { makeFen } from '#core/games/checkers/fen.ts';
import { writeTree } from '#core/games/checkers/pdn/export.ts';
import { readTree } from '#core/games/checkers/pdn/read.ts';
import { RULE_SETS, type RuleSetId } from '#core/games/checkers/rule-sets.ts';
import { deleteFrom, lastFork, makeMainLine, promote, setArrows } from '#core/games/checkers/tree/edits.ts';
import { COLOURS, type GameTree, lineOf, playersOf, tagOf } from '#core/games/checkers/tree/tree.ts';
import type { Desktop } from '#runtime/game-module.ts';
import type { IconName } from '#widgets/icon.tsx';
import { workBoard } from '../hud/board-page.tsx';
import { wordProblem } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import { engineLines, LINE_COUNTS } from './analysis.ts';
import type { StudyControls } from './controls.ts';
import { editDetails } from './details.tsx';
import { nextFault, severityOf } from './review.ts';
import { redone, type Study, undone } from './study.ts';

/** How much of the engine's line goes into the tree. */
export const ADDED_PLIES = 8;

/** What the commands reach beyond the study. */
export interface Surroundings {
  desktop: Desktop;
  writeComment(): void;
  playFrom(line: ReturnType<typeof lineOf>): void;
  onFind?: ((rules: RuleSetId, position: Position) => void) | undefined;
  onNext?: (() => void) | undefined;
}

export interface Command {
  label: string;
  icon: IconName;
  /** A `KeyboardEvent.code`, pressed with Ctrl or Cmd if `control`. */
  key?: string;
  control?: boolean;
  enabled: boolean;
  run(): void;
}

export type Commands = ReturnType<typeof commandsOf>;

export function commandFor(commands: Commands, code: string, withControl = false): Command | undefined {
  return Object.values<Command>(commands).find(({ key, control = false }) => key === code && control === withControl);
}

async function paste(controls: StudyControls, desktop: Desktop): Promise<void> {
  const text = await desktop.pasteText();
  if (text === undefined) return;
  const read = readTree(text, RULE_SETS[controls.study.peek().tree.rules]);
  if (read.ok) controls.startAfresh(read.value.tree);
  const problem = read.ok ? read.value.problem : read.problem;
  if (!problem) return;
  // These two are worded for files.
  const nothing = problem.code === 'pdn-empty' || problem.code === 'pdn-no-game';
  controls.tell({ text: nothing ? t('study.paste.nothing') : wordProblem(problem), tone: 'bad' });
}

function fileNameOf(tree: GameTree): string {
  const words = [...Object.values(playersOf(tree)), tagOf(tree, 'Date')].join(' ').match(/[\p{L}\p{N}]+/gu);
  return `${words?.join('-').slice(0, 60) ?? 'checkers'}.pdn`;
}

/** All that can be done at the present move. Buttons, keys and the menu share this one list. */
export function commandsOf(controls: StudyControls, { desktop, writeComment, playFrom, onFind, onNext }: Surroundings) {
  const study = controls.study.value;
  const { tree, path } = study;
  const { node, analysis, board } = controls;
  const pen = controls.pen.value;
  const reviewing = analysis.reviewed.value !== undefined;
  const fault = nextFault(tree, path.length);
  const inVariation = lastFork(tree, path) >= 0;
  const engineIsOn = engineLines.value > 0 && !reviewing && board.model.entry?.moves.length !== 0;
  const bestLine = () => analysis.verdict.peek()?.line ?? [];
  const travel = (to: Study) => {
    analysis.stopReview();
    controls.set(to);
    board.sound.play(SOUNDS.turn);
  };
  const command = (
    label: string,
    icon: IconName,
    key: string | undefined,
    run: () => void,
    enabled = true,
  ): Command => ({
    label,
    icon,
    key,
    run,
    enabled,
  });
  return {
    comment: command(t('study.comment'), 'pencil', 'KeyC', writeComment),
    draw: command(t(pen ? 'study.next-colour' : 'study.draw'), 'right', 'KeyG', () =>
      controls.takePen(COLOURS[pen ? COLOURS.indexOf(pen) + 1 : 0]),
    ),
    erase: command(
      t('study.erase'),
      'close',
      undefined,
      () => controls.edit(() => setArrows(tree, path, [])),
      node.arrows.length > 0,
    ),
    promote: command(t('study.promote'), 'up', 'KeyJ', () => controls.edit(promote), inVariation),
    mainLine: command(t('study.main-line'), 'flag', undefined, () => controls.edit(makeMainLine), inVariation),
    remove: command(t('study.delete'), 'bin', 'Delete', () => controls.edit(deleteFrom), path.length > 0),
    undo: command(t('study.undo'), 'undo', 'KeyU', () => travel(undone(study)), study.past.length > 0),
    redo: command(t('study.redo'), 'redo', 'KeyY', () => travel(redone(study)), study.future.length > 0),

    review: reviewing
      ? command(t('review.stop'), 'close', 'KeyR', () => analysis.stopReview())
      : command(t('review.start'), 'search', 'KeyR', () => void controls.review(), tree.root.children.length > 0),
    nextFault: command(t('review.next'), 'warning', 'KeyN', () => fault && controls.goTo(fault), fault !== undefined),
    retry: command(
      t('review.try-again'),
      'bulb',
      'KeyK',
      () => controls.open('retry'),
      severityOf(node.mark) !== undefined,
    ),
    lines: command(t('study.lines', { count: engineLines.value }), 'sliders', 'KeyH', () =>
      controls.showLines(at(LINE_COUNTS, (engineLines.value + 1) % LINE_COUNTS.length)),
    ),
    bestMove: command(t('study.best-move'), 'check', 'KeyM', () => controls.play(bestLine().slice(0, 1)), engineIsOn),
    addLine: command(
      t('study.add-line'),
      'plus',
      'KeyL',
      () => controls.play(bestLine().slice(0, ADDED_PLIES)),
      engineIsOn,
    ),
    playOn: command(t('play-on'), 'play', 'KeyP', () => playFrom(lineOf(tree, path))),
    find: command(t('study.find'), 'folder', 'KeyO', () => onFind?.(tree.rules, node.position), !!onFind),

    setUp: command(t('study.set-up'), 'board', 'KeyB', () => controls.open('set-up')),
    details: command(t('study.details'), 'info', 'KeyI', () => editDetails(controls)),
    paste: { ...command(t('study.paste'), 'save', 'KeyV', () => void paste(controls, desktop)), control: true },
    copy: {
      ...command(t('study.copy-pdn'), 'copy', 'KeyC', () => void desktop.copyText(writeTree(tree))),
      control: true,
    },
    copyFen: command(
      t('study.copy-fen'),
      'copy',
      undefined,
      () => void desktop.copyText(makeFen(node.position, RULE_SETS[tree.rules].numbered)),
    ),
    exportGame: command(
      t('export'),
      'export',
      undefined,
      () => void desktop.offerText(fileNameOf(tree), writeTree(tree)),
    ),
    flip: command(t('action.flip'), 'again', 'KeyF', () => workBoard(board, 'flip')),
    nextGame: command(t('study.next-game'), 'next', undefined, () => onNext?.(), !!onNext),
  } satisfies Record<string, Command>;
}
