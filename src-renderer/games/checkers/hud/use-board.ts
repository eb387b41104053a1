import { useLayoutEffect, useMemo } from 'preact/hooks';
import { SoundChannel } from '#audio/sound-channel.ts';
import { type Side, startPosition, WHITE } from '#core/games/checkers/board.ts';
import { TWO_PEOPLE } from '#core/games/checkers/options.ts';
import { RULE_SETS, type RuleSetId } from '#core/games/checkers/rule-sets.ts';
import { hasFocus } from '#input/focus.ts';
import { announce } from '#runtime/announcer.ts';
import { FrameLoop } from '#runtime/frame-loop.ts';
import type { GameEntry, LoadedGame } from '#runtime/game-module.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { BoardInput } from '../input/board-input.ts';
import { listenToStick } from '../input/use-steering.ts';
import { type Board, newBoard, resizeBoard } from '../model/board.ts';
import { advanceBoard } from '../model/motion.ts';
import { BoardScene } from '../view/scene.ts';

/** A board with no run behind it. Change `model` with the functions of model/board.ts, and then call `redraw`. */
export class ToolBoard {
  readonly entry: GameEntry;
  readonly model: Board;
  /** Give it a `target`, such as a `movePicker`, to have squares chosen. */
  readonly input: BoardInput;
  readonly frames: FrameLoop;
  readonly sound = new SoundChannel(true, () => true);
  readonly announce = announce;
  /** With `mode`, these pick the keys that a game between two people would have. */
  readonly options = TWO_PEOPLE;
  private readonly scene: BoardScene;
  private readonly stopListening: (() => void)[];

  constructor({ entry, stage }: LoadedGame, rules: RuleSetId, home: Side) {
    const board = newBoard(RULE_SETS[rules], startPosition(RULE_SETS[rules].first), home);
    const scene = new BoardScene({ sound: this.sound, announce, rumble() {} }, board);
    this.entry = entry;
    this.model = board;
    this.scene = scene;
    this.input = new BoardInput(this, board);
    this.frames = new FrameLoop(stage, {
      root: () => scene.root,
      model: () => ({ board }),
      resize(size) {
        resizeBoard(board, size);
        scene.resize(size);
      },
      animates: () => hasFocus.peek(),
      advance: (_nowMs, deltaMs) => ({ deltaMs, alpha: 0, more: false }),
      draw: (frame) => [advanceBoard(board, frame.deltaMs, reducedMotion.peek()), scene.draw(frame)].includes(true),
      pointer: (pointer) => this.input.onPointer(pointer),
    });
    this.stopListening = [listenToStick(board, () => this.redraw()), hasFocus.subscribe(() => this.redraw())];
  }

  get mode(): string {
    return this.model.rules.id;
  }

  attach(element: HTMLElement): () => void {
    return this.frames.attach(element);
  }

  redraw(): void {
    this.frames.redraw();
  }

  close(): void {
    for (const stop of this.stopListening) stop();
    this.frames.close();
    this.sound.close();
    this.scene.destroy();
  }
}

/** A board for as long as the component lives, seen at first from behind `home`. It turns and zooms as in play. */
export function useBoard(loaded: LoadedGame, rules: RuleSetId, home: Side = WHITE): ToolBoard {
  const board = useMemo(() => new ToolBoard(loaded, rules, home), [loaded]);
  useLayoutEffect(() => () => board.close(), [board]);
  useLayoutEffect(() => {
    board.model.rules = RULE_SETS[rules];
    board.redraw();
  }, [board, rules]);
  return board;
}
