import { useLayoutEffect, useRef } from 'preact/hooks';
import { endOf } from '#core/games/checkers/moves.ts';
import { continuation, playedMove } from '#core/games/checkers/tree/tree.ts';
import { project } from '#graphics/camera.ts';
import { lastDevice } from '#input/router.ts';
import { dialogs } from '#widgets/dialogs.tsx';
import { GameLayout, HudButton, Panel } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Prompt } from '#widgets/key-cap.tsx';
import { Page } from '#widgets/layer.tsx';
import { Hints, type KeyHint } from '../hud/board-page.tsx';
import { MoveTree, Sign } from '../hud/move-tree.tsx';
import { centreOf, PIECE_HEIGHT } from '../model/places.ts';
import { t } from '../text.ts';
import { commandsOf, type Surroundings } from './commands.ts';
import type { StudyControls } from './controls.ts';
import { Players, writeByPad } from './details.tsx';
import { EngineLines } from './engine-lines.tsx';
import { Graph } from './graph.tsx';
import { onShortcut, onStudyKey } from './keys.ts';
import { CommandButton, openMenu } from './menu.tsx';
import { changeComment, Notes } from './notes.tsx';
import { stepped } from './study.ts';

const STEP_BUTTONS = [
  ['first', Number.NEGATIVE_INFINITY],
  ['previous', -1],
  ['next', 1],
  ['last', Number.POSITIVE_INFINITY],
] as const;

function keyHints(): KeyHint[] {
  const steps: KeyHint['bindings'] = [
    { keys: ['ArrowLeft'], buttons: ['LB'] },
    { keys: ['ArrowRight'], buttons: ['RB'] },
  ];
  const turns: KeyHint['bindings'] = [
    { keys: ['ArrowUp'], buttons: ['Y'] },
    { keys: ['ArrowDown'], buttons: [] },
  ];
  return [
    { label: t('step.keys'), bindings: steps },
    { label: t('study.variations'), bindings: turns },
  ];
}

/** The last move's mark, on the shoulder of its piece. */
function MarkOnBoard({ controls: { board, node } }: { controls: StudyControls }) {
  board.frames.follow();
  const { orbit, flights } = board.model;
  const move = playedMove(node);
  if (!move || flights.length > 0) return null;
  const { x, y, z } = centreOf(endOf(move), PIECE_HEIGHT);
  const at = project(orbit.camera, x, y, z);
  return <Sign mark={node.mark} style={{ left: `${at.x + at.size * 0.36}px`, top: `${at.y - at.size * 0.3}px` }} />;
}

interface StudyPageProps extends Omit<Surroundings, 'writeComment'> {
  title: string;
  controls: StudyControls;
  onBack(): void;
}

export function StudyPage({ title, controls, onBack, ...surroundings }: StudyPageProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const writeComment = () => {
    if (lastDevice.peek() !== 'pad') box.current?.focus();
    else
      writeByPad({
        title: t('study.comment'),
        text: controls.node.comment,
        onChange: (text) => changeComment(controls, text),
      });
  };
  const commandsNow = () => commandsOf(controls, { ...surroundings, writeComment });
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => dialogs.peek().length === 0 && onShortcut(controls, commandsNow(), event);
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);

  const study = controls.study.value;
  const { tree, path } = study;
  const commands = commandsNow();
  const notice = controls.notice.value ?? (controls.pen.value && { text: t('study.drawing'), tone: undefined });
  const scored = continuation(tree.root).filter(({ score }) => score !== undefined).length > 1;
  const reviewing = controls.analysis.reviewed.value !== undefined;
  const left = (
    <>
      <Players tree={tree} onClick={commands.details.run} />
      <Notes controls={controls} commands={commands} box={box} />
      <div class="checkers-actions">
        {scored && !reviewing && commands.nextFault.enabled ? (
          <CommandButton command={commands.nextFault} />
        ) : (
          <CommandButton command={tree.root.children.length > 0 ? commands.review : commands.setUp} />
        )}
        {tree.root.children.length === 0 && <CommandButton command={commands.paste} />}
        {commands.find.enabled && <CommandButton command={commands.find} />}
        <CommandButton command={commands.playOn} />
      </div>
    </>
  );
  const right = (
    <>
      <EngineLines controls={controls} />
      <Panel title={t(`mode.${tree.rules}`)} class="grow">
        <MoveTree tree={tree} current={controls.node} onPick={(picked) => controls.goTo(picked)}>
          {t('study.empty')}
        </MoveTree>
        <div class="checkers-tools">
          {STEP_BUTTONS.map(([name, plies]) => (
            <HudButton
              key={name}
              disabled={stepped(study, Math.sign(plies)).length === path.length}
              onClick={() => controls.goTo(stepped(study, plies))}
            >
              <Icon name={name} />
              <span class="unseen">{t(`step.${name}`)}</span>
            </HudButton>
          ))}
          <span />
          {[commands.promote, commands.remove, commands.undo, commands.redo].map((command) => (
            <CommandButton key={command.icon} command={command} compact />
          ))}
        </div>
      </Panel>
    </>
  );
  const actions = (
    <>
      <div class="checkers-keys">
        <Hints hints={keyHints()} />
      </div>
      <HudButton onClick={() => openMenu(controls, commands)}>
        <Prompt binding={{ keys: ['Tab'], buttons: ['X'] }} />
        {t('study.commands')}
      </HudButton>
    </>
  );
  return (
    <Page
      title={title}
      class="checkers-tool"
      actions={actions}
      onBack={onBack}
      onKey={(event) => onStudyKey(controls, commandsNow(), event)}
    >
      <GameLayout
        view={controls.board}
        class="checkers checkers-study"
        left={left}
        right={right}
        bottom={(scored || reviewing) && <Graph study={study} goTo={(picked) => controls.goTo(picked)} />}
      >
        <button type="button" class="checkers-board-keys" aria-label={t('board')} data-autofocus />
        <MarkOnBoard controls={controls} />
        {notice && <p class={`notice ${notice.tone ?? ''}`}>{notice.text}</p>}
      </GameLayout>
    </Page>
  );
}
