import { resolve } from 'node:path';
import { Command, CommanderError, Option } from 'commander';
import type { Launch } from '#core/host-api.ts';
import type { Problem, Result } from '#core/result.ts';
import manifest from '../../package.json' with { type: 'json' };
import type { Arcade } from '../host/arcade.ts';
import { defaultDataDir } from '../storage/data-folder.ts';
import { type LaunchOptions, parseLaunch } from './launch-options.ts';
import { findLanguage, systemLanguage, wordProblem } from './messages.ts';
import { checkPdn } from './pdn.ts';
import * as subcommands from './subcommands.ts';

export { launchForFile, readBroughtFile } from '../host/brought-files.ts';

const EXIT_FAILED = 1;
export const EXIT_BAD_ARGUMENTS = 2;

export type CommandLineResult =
  | { kind: 'exit'; code: number }
  | { kind: 'arcade'; dataDir: string; browser: boolean; open: boolean; port: number; launch: Launch };

interface Options extends LaunchOptions {
  dataDir?: string;
  browser?: boolean;
  open: boolean;
}

/** Runs a subcommand, or says what window to open. It prints, but never ends the process. */
export async function runCommandLine(args: string[], cwd: string): Promise<CommandLineResult> {
  let outcome: CommandLineResult = { kind: 'exit', code: 0 };
  const program = new Command('igroteka').exitOverride();
  const options = () => program.opts<Options>();
  const path = (name: string) => resolve(cwd, name);
  const dataDir = () => path(options().dataDir ?? defaultDataDir());

  function exit(code: number): void {
    outcome = { kind: 'exit', code };
  }

  function complain(problems: readonly Problem[]): void {
    const language = findLanguage(options().lang ?? '') ?? systemLanguage();
    const lines = new Set(problems.map((problem) => `igroteka: ${wordProblem(problem, language)}\n`));
    for (const line of lines) process.stderr.write(line);
  }

  function report(result: Result<string>): void {
    if (result.ok) process.stdout.write(result.value);
    else complain([result.problem]);
    exit(result.ok ? 0 : EXIT_FAILED);
  }

  async function onData(work: (arcade: Arcade) => subcommands.Outcome, mend = false): Promise<void> {
    const { result, notices, obstacle } = await subcommands.withArcade(dataDir(), work, { mend });
    const failures = [...(obstacle ? [obstacle] : []), ...(result.ok ? [] : [result.problem])];
    if (result.ok) process.stdout.write(result.value);
    complain([...notices, ...failures]);
    exit(failures.length > 0 ? EXIT_FAILED : 0);
  }

  async function openArcade(): Promise<void> {
    const { browser = false, open } = options();
    const { launch, port } = await parseLaunch(options(), program.args, cwd);
    complain(launch.problems);
    // With --no-open no window is coming to show a problem in, and a script must not be left waiting.
    if (launch.problems.length > 0 && !open) exit(EXIT_BAD_ARGUMENTS);
    else outcome = { kind: 'arcade', dataDir: dataDir(), browser: browser || !open, open, port, launch };
  }

  program
    .command('scores')
    .description('print the tables')
    .argument('[game[:mode]]')
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .action((which, format) => onData((arcade) => subcommands.scores(arcade, which, format)));
  program
    .command('history')
    .description('list every run')
    .option('--json', 'print JSON')
    .action((format) => onData((arcade) => subcommands.history(arcade, format)));
  program
    .command('replay <id> <file>')
    .description("write a run's recording as JSON")
    .action((id, file) => onData((arcade) => subcommands.replay(arcade, id, path(file))));
  program
    .command('verify <file>')
    .description('replay a recording, and succeed only if its result holds')
    .action(async (file) => report(await subcommands.verify(path(file))));
  program
    .command('pdn <file>')
    .description('check every game of a PDN file')
    .option('--rules <rules>', 'read them as original, russian, brazilian or english')
    .option('--encoding <name>', 'read the file in this encoding, such as windows-1250')
    .option('--json', 'print JSON')
    .action(async (file, format) => {
      const checked = await checkPdn(path(file), format, findLanguage(options().lang ?? '') ?? systemLanguage());
      if (!checked.ok) return report(checked);
      process.stdout.write(checked.value.listing);
      const { errors, note } = checked.value;
      for (const line of note ? [...errors, note] : errors) process.stderr.write(`igroteka: ${line}\n`);
      exit(errors.length > 0 ? EXIT_FAILED : 0);
    });
  program
    .command('engine')
    .description('play Checkers for another program, by the Hub protocol on standard input and output')
    // Programs that drive Hub engines start them with this word.
    .argument('[hub]')
    .action(async () => (await import('./hub-engine.ts')).runHubEngine());
  program
    .command('backup <file>')
    .description('write all players, runs, settings and saves to one file')
    .action((file) => onData((arcade) => subcommands.backup(arcade, path(file))));
  program
    .command('restore <file>')
    .description('replace them with a backup, after backing them up')
    .action((file) => onData((arcade) => subcommands.restore(arcade, path(file)), true));

  // Set after the subcommands, which would inherit the leniency: the arcade shows its bad arguments on screen.
  program
    .description(manifest.description)
    .version(manifest.version)
    .argument('[file]', 'a replay, PDN or save file to open')
    .option('--play <game[:mode]>', 'continue or start a game')
    .addOption(
      new Option('--invite <game:mode>', 'invite a friend on this network, and print the code').conflicts('play'),
    )
    .option('--internet', 'with --invite: over the internet')
    .addOption(new Option('--join <code>', "join a friend's game").conflicts(['play', 'invite']))
    .option('--player <name>', 'play as this player, who is added if new')
    .option('--seed <n>', 'the seed of a new game started by --play')
    .option('--lang <en|uk|ru>', 'the language')
    .option('--windowed', 'open in a window, not full screen')
    .option('--data-dir <dir>', 'the data folder, for any command')
    .option('--browser', 'use the browser shell, and print the address to open')
    .option('--no-open', 'only print the address')
    .option('--port <n>', 'the port of the browser shell')
    .helpCommand(true)
    .allowUnknownOption()
    .allowExcessArguments()
    .action(openArcade);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    exit(error.exitCode === 0 ? 0 : EXIT_BAD_ARGUMENTS);
  }
  return outcome;
}
