import { MARKS } from '#core/games/checkers/tree/tree.ts';
import { actionFor, workBoard } from '../hud/board-page.tsx';
import { STEPS } from '../input/board-input.ts';
import { SOUNDS } from '../view/sounds.ts';
import { type Command, type Commands, commandFor } from './commands.ts';
import type { StudyControls } from './controls.ts';
import { openMenu } from './menu.tsx';
import { stepped, turned } from './study.ts';

const PLIES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  stepBack: -1,
  stepOn: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};
const TURNS: Record<string, 1 | -1> = { ArrowUp: -1, ArrowDown: 1 };
/** A pad's buttons arrive as keys. Its D-pad is the cursor, since the bumpers step through the moves. */
const PAD_MEANINGS: Record<string, string> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Home: 'ArrowDown',
  Backspace: 'Tab',
  Pause: 'Tab',
};

function carryOut({ board }: StudyControls, command: Command | undefined): boolean {
  if (command?.enabled) command.run();
  else if (command) board.sound.play(SOUNDS.refuse);
  return command !== undefined;
}

/** The cursor appears with the first key that is meant for it. */
function workCursor({ board }: StudyControls, action: string): boolean {
  const step = STEPS[action];
  if (!step && action !== 'select') return false;
  if (!board.model.cursor) board.model.cursor = { file: 3, rank: 3 };
  else if (step) board.input.moveCursor(...step);
  else board.input.chooseAtCursor();
  board.redraw();
  return true;
}

/** Arrow keys move through the tree. The keys that move the cursor and the view in play do so here too. */
export function onStudyKey(controls: StudyControls, commands: Commands, event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey) return false;
  const { board, pen } = controls;
  const study = controls.study.peek();
  const code = (!event.isTrusted && PAD_MEANINGS[event.code]) || event.code;
  const action = code in STEPS ? code : /Enter$/.test(code) ? 'select' : actionFor(board, event);
  const plies = PLIES[code] ?? PLIES[action];
  const turn = TURNS[code];
  const mark = MARKS[Number(/^Digit(\d)$/.exec(code)?.[1]) - 1];
  if (plies) controls.goTo(stepped(study, plies));
  else if (turn) controls.goTo(turned(study, turn));
  else if (mark) controls.toggleMark(mark);
  else if (code === 'Tab') openMenu(controls, commands);
  else if (code === 'Escape' && pen.peek()) controls.takePen(undefined);
  else if (code === 'Escape') return workBoard(board, 'cancel');
  else {
    const command = commandFor(commands, code);
    return workCursor(controls, action) || workBoard(board, action) || carryOut(controls, command);
  }
  return true;
}

/** Screens are not given keys pressed with Ctrl or Cmd, so this listens to the window. */
export function onShortcut(controls: StudyControls, commands: Commands, event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target instanceof HTMLTextAreaElement) return;
  const history = { KeyZ: event.shiftKey ? commands.redo : commands.undo, KeyY: commands.redo }[event.code];
  const command = history ?? commandFor(commands, event.code, true);
  if (carryOut(controls, command)) event.preventDefault();
}
