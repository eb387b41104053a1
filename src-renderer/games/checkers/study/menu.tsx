import { MARKS, type Mark, playedMove } from '#core/games/checkers/tree/tree.ts';
import { lastDevice } from '#input/router.ts';
import { Segments } from '#widgets/controls.tsx';
import { openDialog } from '#widgets/dialogs.tsx';
import { HudButton } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { KeyCap } from '#widgets/key-cap.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { t } from '../text.ts';
import { type Command, type Commands, commandFor } from './commands.ts';
import type { StudyControls } from './controls.ts';

const COLUMNS = {
  move: ['comment', 'draw', 'erase', 'promote', 'mainLine', 'remove', 'undo', 'redo'],
  analysis: ['review', 'nextFault', 'retry', 'lines', 'bestMove', 'addLine', 'playOn', 'find'],
  game: ['setUp', 'details', 'paste', 'copy', 'copyFen', 'exportGame', 'flip', 'nextGame'],
} as const;

function Face({ command: { icon, label, key, control } }: { command: Command }) {
  return (
    <>
      <Icon name={icon} />
      <span class="grow">{label}</span>
      {key && lastDevice.value !== 'pad' && (
        <span class="keys" aria-hidden="true">
          {control && <KeyCap code="ControlLeft" />}
          <KeyCap code={key} />
        </span>
      )}
    </>
  );
}

/** For the mouse. Keys and the pad have the command's own key, and the menu. */
export function CommandButton({ command, compact }: { command: Command; compact?: boolean }) {
  return (
    <HudButton disabled={!command.enabled} onClick={command.run}>
      {compact ? (
        <span class="checkers-tip" title={command.label}>
          <Icon name={command.icon} />
          <span class="unseen">{command.label}</span>
        </span>
      ) : (
        <Face command={command} />
      )}
    </HudButton>
  );
}

function Menu({ controls, commands, close }: { controls: StudyControls; commands: Commands; close(): void }) {
  const { mark } = controls.node;
  const carryOut = ({ run }: Command) => {
    close();
    // The page takes the focus back first, so that a command can give it to the comment.
    requestAnimationFrame(run);
  };
  const onKey = ({ code, isTrusted }: KeyboardEvent) => {
    if (code === 'Backspace' && !isTrusted) close();
    const command = commandFor(commands, code);
    if (command?.enabled) carryOut(command);
    return command !== undefined;
  };
  return (
    <Dialog title={t('study.commands')} class="wide checkers-menu" onBack={close} onKey={onKey}>
      <div class="scrolls checkers-menu-columns">
        {(['move', 'analysis', 'game'] as const).map((column) => (
          <div key={column} class="checkers-actions">
            <div class="caption">{t(`study.column.${column}`)}</div>
            {COLUMNS[column].map((id) => (
              <button
                key={id}
                type="button"
                class="button quiet"
                disabled={!commands[id].enabled}
                onClick={() => carryOut(commands[id])}
              >
                <Face command={commands[id]} />
              </button>
            ))}
          </div>
        ))}
      </div>
      <footer class="row">
        {playedMove(controls.node) && (
          <Segments<Mark | undefined>
            label={t('study.mark')}
            value={mark}
            options={[undefined, ...MARKS].map((value) => ({ value, label: value ?? t('study.no-mark') }))}
            onChange={(value) => value !== mark && controls.toggleMark(value)}
          />
        )}
        {lastDevice.value !== 'pad' && <small class="grow">{t('study.help')}</small>}
      </footer>
    </Dialog>
  );
}

export function openMenu(controls: StudyControls, commands: Commands): void {
  void openDialog((close) => <Menu controls={controls} commands={commands} close={() => close()} />);
}
