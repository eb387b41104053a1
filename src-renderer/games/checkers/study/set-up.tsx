import { useLayoutEffect, useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import {
  BLACK,
  count,
  has,
  LAST_RANK,
  MAX_PIECES,
  type Piece,
  type Position,
  pieceAt,
  piecesOf,
  type Square,
  samePosition,
  startPosition,
  WHITE,
  withPiece,
} from '#core/games/checkers/board.ts';
import { makeFen, parseFen } from '#core/games/checkers/fen.ts';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from '#core/games/checkers/rule-sets.ts';
import { setUp } from '#core/games/checkers/tree/edits.ts';
import { newTree } from '#core/games/checkers/tree/tree.ts';
import { lastDevice } from '#input/router.ts';
import type { Desktop } from '#runtime/game-module.ts';
import { Button, Segments, Spinner } from '#widgets/controls.tsx';
import { GameLayout, HudButton, Panel } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { BoardKeys, BoardPage, choosingHint, type KeyHint } from '../hud/board-page.tsx';
import { Disc } from '../hud/disc.tsx';
import { expectMove, nudge, showPosition } from '../model/board.ts';
import { pieceName, sideKey, wordProblem } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import type { StudyControls } from './controls.ts';

const SIDES = [WHITE, BLACK] as const;
/** The last takes a piece away. */
const BRUSHES: readonly (Piece | undefined)[] = [
  ...SIDES.flatMap((side) => [false, true].map((king) => ({ side, king }))),
  undefined,
];
const BUMPERS: KeyHint['bindings'] = [
  { keys: [], buttons: ['LB'] },
  { keys: [], buttons: ['RB'] },
];

function brushName(piece: Piece | undefined): string {
  return piece ? pieceName(piece) : t('editor.erase');
}

/** Putting a piece where the same one stands takes it away. A man put on its last rank is crowned. */
function painted(position: Position, square: Square, brush: Piece | undefined): Position {
  const piece = brush && { ...brush, king: brush.king || has(at(LAST_RANK, brush.side), square) };
  const there = pieceAt(position, square);
  return withPiece(position, square, there?.side === piece?.side && there?.king === piece?.king ? undefined : piece);
}

/** Changes the position on the board, which then starts the study afresh. */
export function SetUp({ controls, desktop }: { controls: StudyControls; desktop: Desktop }) {
  const { board } = controls;
  const { tree } = controls.study.value;
  const [rules, setRules] = useState(tree.rules);
  const [position, setPosition] = useState(controls.node.position);
  const [brush, setBrush] = useState(0);
  /** The FEN as it is being typed, until the position changes in another way. */
  const [typed, setTyped] = useState<string>();
  const [complaint, setComplaint] = useState<string>();
  const opening = startPosition(RULE_SETS[rules].first);
  const fen = makeFen(position, RULE_SETS[rules].numbered);
  const leave = () => controls.open('study');

  useLayoutEffect(() => {
    board.model.rules = RULE_SETS[rules];
    showPosition(board.model, position);
    expectMove(board.model, false);
    board.redraw();
  }, [position, rules]);

  const change = (next: Position, text?: string) => {
    setPosition(next);
    setTyped(text);
    setComplaint(undefined);
  };
  const changeRules = (id: RuleSetId) => {
    setRules(id);
    change(samePosition(position, opening) ? startPosition(RULE_SETS[id].first) : position);
  };
  const refuse = (text: string) => {
    board.sound.play(SOUNDS.refuse);
    board.announce(text);
    setComplaint(text);
    return false;
  };
  const type = (text: string) => {
    const parsed = parseFen(text);
    change(parsed.ok ? parsed.value : position, text);
    if (!parsed.ok) setComplaint(wordProblem(parsed.problem));
  };
  /** While the box holds a bad FEN, the board shows an older position than the player means. */
  const fenIsSound = () => {
    const parsed = parseFen(typed ?? fen);
    return parsed.ok || refuse(wordProblem(parsed.problem));
  };
  const paint = (square: Square | undefined) => {
    if (square === undefined) return refuse(t('editor.dark-only'));
    const next = painted(position, square, BRUSHES[brush]);
    if (SIDES.some((side) => count(piecesOf(next, side)) > MAX_PIECES)) {
      return refuse(t('problem.fen-crowded', { limit: MAX_PIECES }));
    }
    board.sound.play(pieceAt(next, square) ? SOUNDS.land : SOUNDS.lift);
    nudge(board.model, [square]);
    change(next);
    return true;
  };
  board.input.target = { grabs: () => false, choose: paint, putBack() {} };

  const paste = async () => {
    const text = await desktop.pasteText();
    if (text === undefined) return;
    const parsed = parseFen(text);
    if (parsed.ok) change(parsed.value);
    else refuse(wordProblem(parsed.problem));
  };
  const finish = () => {
    if (!fenIsSound()) return;
    const unchanged = rules === tree.rules && samePosition(position, controls.node.position);
    leave();
    if (unchanged) return;
    // Names that were typed on an empty board belong to the position, and those of a game do not.
    controls.startAfresh(tree.root.children.length === 0 ? setUp(tree, position, rules) : newTree(rules, position));
  };
  const takeBrush = (index: number) => {
    setBrush(index);
    board.sound.play(SOUNDS.cursor);
    board.announce(brushName(BRUSHES[index]));
  };
  const onKey = (event: KeyboardEvent) => {
    const step = { PageUp: -1, PageDown: 1 }[event.code];
    const digit = Number(/^Digit([1-5])$/.exec(event.code)?.[1]);
    if (step || digit) takeBrush(step ? (brush + step + BRUSHES.length) % BRUSHES.length : digit - 1);
    return Boolean(step || digit);
  };

  const byPad = lastDevice.value === 'pad';
  const hints = [choosingHint('editor.place'), ...(byPad ? [{ label: t('editor.brush'), bindings: BUMPERS }] : [])];
  const left = (
    <>
      {/* These have keys of their own and never take the focus, which would change the piece on its way past. */}
      <Panel class="checkers-brushes">
        {BRUSHES.map((piece, index) => (
          <HudButton key={index} pressed={index === brush} onClick={() => takeBrush(index)}>
            {piece ? <Disc {...piece} /> : <Icon name="close" />}
            <span class="grow">{brushName(piece)}</span>
            {!byPad && <kbd>{index + 1}</kbd>}
          </HudButton>
        ))}
      </Panel>
      <Panel title={t('editor.turn')}>
        <Segments
          label={t('editor.turn')}
          value={position.turn}
          options={SIDES.map((side) => ({ value: side, label: t(sideKey(side)) }))}
          onChange={(turn) => change({ ...position, turn })}
        />
      </Panel>
      <div class="grow" />
      <div class="checkers-actions">
        <Button icon="bin" onClick={() => change({ ...position, white: 0, black: 0, kings: 0 })}>
          {t('editor.clear')}
        </Button>
        <Button icon="again" onClick={() => change(opening)}>
          {t('editor.start')}
        </Button>
      </div>
    </>
  );
  const right = (
    <>
      <Panel title={t('rules')}>
        <Spinner
          label={t('rules')}
          value={rules}
          options={RULE_SET_IDS.map((id) => ({ value: id, label: t(`mode.${id}`) }))}
          onChange={changeRules}
        />
      </Panel>
      <Panel title="FEN">
        <textarea
          class="text-input checkers-fen"
          aria-label="FEN"
          spellcheck={false}
          value={typed ?? fen}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        <div class="checkers-actions">
          <Button icon="copy" onClick={() => fenIsSound() && desktop.copyText(fen)}>
            {t('editor.copy')}
          </Button>
          <Button icon="save" onClick={paste}>
            {t('editor.paste')}
          </Button>
        </div>
      </Panel>
      <Panel class={`checkers-status small ${complaint ? 'bad' : ''}`}>
        <p>{complaint ?? t('editor.help')}</p>
      </Panel>
      <div class="grow" />
      <div class="checkers-actions">
        <Button kind="primary" icon="check" isDefault onClick={finish}>
          {t('editor.done')}
        </Button>
      </div>
    </>
  );
  return (
    <BoardPage title={t('study.set-up')} board={board} hints={hints} onBack={leave} onKey={onKey}>
      <GameLayout view={board} class="checkers" left={left} right={right}>
        <BoardKeys board={board} />
      </GameLayout>
    </BoardPage>
  );
}
