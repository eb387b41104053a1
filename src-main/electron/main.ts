import { app } from 'electron';
import { runBrowserShell } from '../browser/browser-shell.ts';
import { runCommandLine } from '../cli/command-line.ts';
import { runElectronShell } from './electron-shell.ts';
import { ownArguments } from './own-arguments.ts';
import { profileFolder } from './profile-folder.ts';

/** `app.exit` does not wait for what is still being printed. */
function exit(code: number): void {
  process.stdout.write('', () => process.stderr.write('', () => app.exit(code)));
}

// The portable program starts this one in a temporary folder, and deletes that afterwards.
const cwd = process.env.PORTABLE_EXECUTABLE_DIR || process.cwd();
const invocation = { args: ownArguments(process.argv, process.defaultApp === true), cwd };
// `ready` waits for this module, so all that follows still comes before it.
const command = await runCommandLine(invocation.args, invocation.cwd);
if (command.kind === 'exit') {
  exit(command.code);
} else {
  const profile = profileFolder(command.dataDir, app.getPath('userData'));
  if (profile) app.setPath('userData', profile);
  if (command.browser) runBrowserShell(command).then(exit);
  else runElectronShell(command.dataDir, command.launch, invocation, profile !== undefined);
}
