import { app, ipcMain, powerMonitor } from 'electron';
import type { Launch } from '#core/host-api.ts';
import { refuse } from '#core/result.ts';
import { launchForFile, runCommandLine } from '../cli/command-line.ts';
import { printInvitation } from '../cli/invitation.ts';
import { openHost } from '../host/host.ts';
import { ArcadeWindow } from './arcade-window.ts';
import { CALL_CHANNEL } from './channels.ts';
import { desktopHandlers } from './desktop.ts';
import { isArcade, lockDownSession, prepareApp } from './lock-down.ts';

/** What a second instance sends. The `argv` of `second-instance` is reordered and extended, while this is exact. */
interface Invocation {
  args: string[];
  cwd: string;
}

async function openArcade(dataDir: string, launch: Launch): Promise<ArcadeWindow> {
  lockDownSession();
  const log = (message: string) => void opening.then((host) => host.log(message));
  const arcade = new ArcadeWindow(log);
  const opening = openHost({ dataDir, launch, shell: desktopHandlers(arcade, dataDir) });

  ipcMain.handle(CALL_CHANNEL, async (event, name, args) => {
    if (!isArcade(event.senderFrame)) return refuse('bad-call', { name: 'sender' });
    return (await opening).call(name, args);
  });
  const pause = () => arcade.tell({ kind: 'pause' });
  powerMonitor.on('suspend', pause);
  powerMonitor.on('lock-screen', pause);
  // The typings leave out this event's argument.
  powerMonitor.on('shutdown', (event?: Electron.Event) => {
    event?.preventDefault();
    app.quit();
  });
  app.on('child-process-gone', (_event, { type, reason }) => log(`The ${type} process is gone: ${reason}`));
  process.on('uncaughtException', (error) => log(`Uncaught: ${error.stack}`));
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', (event) => {
    event.preventDefault();
    opening.then((host) => host.close()).finally(() => app.exit(0));
  });

  arcade.load();
  await opening;
  return arcade;
}

/** Must be called before `ready`. Without a lock a second window may open, and the leases on runs keep the two apart. */
export function runElectronShell(dataDir: string, launch: Launch, invocation: Invocation, canLock: boolean): void {
  printInvitation(launch);
  if (canLock && !app.requestSingleInstanceLock({ ...invocation, invite: launch.invite })) {
    app.exit(0);
    return;
  }
  prepareApp();
  // Awaiting `ready` while the entry module is being evaluated would hang for ever.
  const opened = app.whenReady().then(() => openArcade(dataDir, launch));

  app.on('second-instance', async (_event, _argv, _cwd, sent) => {
    const { args, cwd, invite } = sent as Invocation & Pick<Launch, 'invite'>;
    const command = await runCommandLine(args, cwd);
    if (command.kind === 'arcade') (await opened).launch({ ...command.launch, invite });
  });
  app.on('open-file', async (event, path) => {
    event.preventDefault();
    (await opened).launch(await launchForFile(path));
  });
}
