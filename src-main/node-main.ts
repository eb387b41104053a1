import { hasDisplay } from './browser/app-window.ts';
import { runBrowserShell } from './browser/browser-shell.ts';
import { EXIT_BAD_ARGUMENTS, runCommandLine } from './cli/command-line.ts';
import { runInElectron } from './electron/runtime.ts';
import { errorCode } from './storage/files.ts';

/** The program under plain Node. Returns the exit code. */
export async function main(args: string[]): Promise<number> {
  // A reader such as `head` may stop listening early.
  process.stdout.on('error', (error) => {
    if (errorCode(error) !== 'EPIPE') throw error;
  });
  const command = await runCommandLine(args, process.cwd());
  if (command.kind === 'exit') return command.code;
  // They have been printed, and no window could show them.
  if (command.launch.problems.length > 0 && !hasDisplay()) return EXIT_BAD_ARGUMENTS;
  // Only `npm start` names an `electron` package: the npm package has none.
  const electronPackage = process.env.IGROTEKA_ELECTRON_PACKAGE;
  if (electronPackage && !command.browser) {
    const outcome = await runInElectron(electronPackage, args);
    if (typeof outcome === 'number') return outcome;
    console.error(`${outcome}, so Igroteka carries on in the browser shell.`);
  }
  return runBrowserShell(command);
}
