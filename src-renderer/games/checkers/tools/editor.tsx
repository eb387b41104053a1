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
import { whiteScore } from '#core/games/checkers/bot/review.ts';
import { makeFen, parseFen } from '#core/games/checkers/fen.ts';
import { ownSide } from '#core/games/checkers/options.ts';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId, ruleSetOf } from '#core/games/checkers/rule-sets.ts';
import { lastDevice } from '#input/router.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { Button, Segments, Spinner } from '#widgets/controls.tsx';
import { GameLayout, HudButton, Panel } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { ADVICE_NODES } from '../bot/engine-client.ts';
import { BoardKeys, BoardPage, choosingHint, type KeyHint } from '../hud/board-page.tsx';
import { Disc } from '../hud/disc.tsx';
import { useBoard } from '../hud/use-board.ts';
import { nudge } from '../model/board.ts';
import { face } from '../model/orbit.ts';
import { describeScore, lineText, type Notice, pieceName, sideKey, wordProblem } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import { Actions, stage, useEngine } from './board.tsx';
import { chosenPlayers, playOn } from './play-on.tsx';

const SIDES = [WHITE, BLACK] as const;
/** The last takes a piece away. */
const BRUSHES: readonly (Piece | undefined)[] = [
  ...SIDES.flatMap((side) => [false, true].map((king) => ({ side, king }))),
  undefined,
];
const LINE_PLIES = 4;

function brushName(piece: Piece | undefined): string {
  return piece ? pieceName(piece) : t('editor.erase');
}

export function Editor({ loaded, desktop, setup, playFrom, back }: ToolProps) {
  const players = chosenPlayers(setup);
  const [rules, setRules] = useState(ruleSetOf(setup?.mode ?? 'original').id);
  const opening = startPosition(RULE_SETS[rules].first);
  const [position, setPosition] = useState(opening);
  const [brush, setBrush] = useState(0);
  /** The FEN as it is being typed, until the position changes in another way. */
  const [typed, setTyped] = useState<string>();
  const [notice, setNotice] = useState<Notice>();
  const board = useBoard(loaded, rules);
  const engine = useEngine();
  const fen = makeFen(position, RULE_SETS[rules].numbered);

  useLayoutEffect(() => {
    engine.cancel();
    board.model.arrows = [];
    stage(board, { position, last: undefined });
  }, [position, rules]);

  useLayoutEffect(() => face(board.model.orbit, ownSide(RULE_SETS[rules], players)), []);

  const say = (said: Notice) => {
    setNotice(said);
    board.announce(said.text);
  };
  const change = (next: Position, text?: string) => {
    setPosition(next);
    setTyped(text);
    setNotice(undefined);
  };
  const changeRules = (id: RuleSetId) => {
    setRules(id);
    change(samePosition(position, opening) ? startPosition(RULE_SETS[id].first) : position);
  };
  const readFen = (text: string, keepText: boolean) => {
    const parsed = parseFen(text);
    if (parsed.ok) return change(parsed.value, keepText ? text : undefined);
    if (keepText) setTyped(text);
    say({ text: wordProblem(parsed.problem), tone: 'bad' });
  };
  const refuse = (text: string) => {
    board.sound.play(SOUNDS.refuse);
    say({ text, tone: 'bad' });
    return false;
  };
  /** Putting a piece where the same one stands takes it away. A man put on its last rank is crowned. */
  const paint = (square: Square | undefined) => {
    if (square === undefined) return refuse(t('editor.dark-only'));
    const wanted = BRUSHES[brush];
    const piece = wanted && { ...wanted, king: wanted.king || has(at(LAST_RANK, wanted.side), square) };
    const there = pieceAt(position, square);
    const next = withPiece(
      position,
      square,
      there?.side === piece?.side && there?.king === piece?.king ? undefined : piece,
    );
    if (piece && count(piecesOf(next, piece.side)) > MAX_PIECES)
      return refuse(t('problem.fen-crowded', { limit: MAX_PIECES }));
    board.sound.play(SOUNDS[pieceAt(next, square) ? 'land' : 'lift']);
    nudge(board.model, [square]);
    change(next);
    return true;
  };
  board.input.target = { grabs: () => false, choose: paint, putBack: () => {} };

  const advise = async () => {
    say({ text: t('hint.thinking') });
    const verdict = await engine.ask({ question: { rules, position, earlier: [] }, nodes: ADVICE_NODES });
    if (!verdict) return;
    const [move] = verdict.line;
    if (!move) return say({ text: t('play-on.over') });
    board.model.arrows = [{ path: move.path, tone: 'good' }];
    board.sound.play(SOUNDS.hint);
    board.redraw();
    const moves = lineText(RULE_SETS[rules], ...verdict.line.slice(0, LINE_PLIES));
    say({ text: `${describeScore(whiteScore(position, verdict))} · ${moves}`, tone: 'good' });
  };
  const paste = async () => {
    const text = await desktop.pasteText();
    if (text !== undefined) readFen(text, false);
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
  const bumpers: KeyHint = {
    label: t('editor.brush'),
    bindings: [
      { keys: [], buttons: ['LB'] },
      { keys: [], buttons: ['RB'] },
    ],
  };
  const hints = [choosingHint('editor.place'), ...(byPad ? [bumpers] : [])];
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
      <Actions>
        <Button icon="bin" onClick={() => change({ ...position, white: 0, black: 0, kings: 0 })}>
          {t('editor.clear')}
        </Button>
        <Button icon="again" onClick={() => change(opening)}>
          {t('editor.start')}
        </Button>
      </Actions>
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
          onInput={({ currentTarget }) => readFen(currentTarget.value, true)}
        />
        <Actions>
          <Button icon="copy" onClick={() => desktop.copyText(fen)}>
            {t('editor.copy')}
          </Button>
          <Button icon="save" onClick={paste}>
            {t('editor.paste')}
          </Button>
        </Actions>
      </Panel>
      <Panel class={`checkers-status small ${notice?.tone ?? ''}`}>
        <p>{notice?.text ?? t('editor.help')}</p>
      </Panel>
      <div class="grow" />
      <Actions>
        <Button icon="bulb" onClick={advise}>
          {t('editor.advise')}
        </Button>
        <Button
          kind="primary"
          icon="play"
          onClick={() => playOn({ rules, start: position, moves: [] }, players, playFrom)}
        >
          {t('play')}
        </Button>
      </Actions>
    </>
  );
  return (
    <BoardPage title={t('tool.editor')} board={board} hints={hints} onBack={back} onKey={onKey}>
      <GameLayout view={board} class="checkers" left={left} right={right}>
        <BoardKeys board={board} />
      </GameLayout>
    </BoardPage>
  );
}
