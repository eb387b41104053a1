import { runBrowserShell } from './browser/browser-shell.ts';
import { runCommandLine } from './cli/command-line.ts';
import { runInElectron } from './electron/runtime.ts';

/** The program under plain Node. Returns the exit code. */
export async function main(args: string[]): Promise<number> {
  const command = await runCommandLine(args, process.cwd());
  if (command.kind === 'exit') return command.code;
  // Only `npm start` names an `electron` package: the npm package has none.
  const electronPackage = process.env.IGROTEKA_ELECTRON_PACKAGE;
  if (electronPackage && !command.browser) {
    const outcome = await runInElectron(electronPackage, args);
    if (typeof outcome === 'number') return outcome;
    console.error(`${outcome}, so Igroteka carries on in the browser shell.`);
  }
  return runBrowserShell(command);
}
