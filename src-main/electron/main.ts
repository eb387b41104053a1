import { app } from 'electron';
import { runBrowserShell } from '../browser/browser-shell.ts';
import { runCommandLine } from '../cli/command-line.ts';
import { keepChromiumFilesIn, runElectronShell } from './electron-shell.ts';
import { ownArguments } from './own-arguments.ts';

/** `app.exit` does not wait for what is still being printed. */
function exit(code: number): void {
  process.stdout.write('', () => process.stderr.write('', () => app.exit(code)));
}

const invocation = { args: ownArguments(process.argv, process.defaultApp === true), cwd: process.cwd() };
// `ready` waits for this module, so all that follows still comes before it.
const command = await runCommandLine(invocation.args, invocation.cwd);
if (command.kind === 'exit') {
  exit(command.code);
} else {
  keepChromiumFilesIn(command.dataDir);
  if (command.browser) runBrowserShell(command).then(exit);
  else runElectronShell(command.dataDir, command.launch, invocation);
}
