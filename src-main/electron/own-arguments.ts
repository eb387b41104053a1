import { fileURLToPath } from 'node:url';

/** Switches that Chromium, an AppImage, an installer, macOS or a debugger adds to the command line. */
const RUNTIME_SWITCH =
  /^(-psn_|--(no-sandbox|updated|(enable|disable|force|ozone|use|remote-debugging|ignore-gpu)-|inspect|gtk-version))/;

/** A Linux desktop hands files over as URLs. One that names no local file is left to be reported as it is. */
function asPath(argument: string): string {
  try {
    return argument.startsWith('file://') ? fileURLToPath(argument) : argument;
  } catch {
    return argument;
  }
}

/** The player's arguments. Under the stock `electron` program, the first one that is no switch is the app's folder. */
export function ownArguments(argv: string[], defaultApp: boolean): string[] {
  const own = argv.filter((argument) => !RUNTIME_SWITCH.test(argument)).slice(defaultApp ? 2 : 1);
  return own.slice(own[0] === '--' ? 1 : 0).map(asPath);
}

/**
 * What to start Electron with. On Windows it exits without a word if an argument that looks like a URL, as
 * `tetris:original` does, is followed by another one before `--` (shell/app/command_line_args.cc).
 */
export function electronArguments(app: string, switches: string[], own: string[]): string[] {
  return [app, ...switches, '--', ...own];
}
