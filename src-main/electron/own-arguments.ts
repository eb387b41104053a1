/** Switches that Chromium, an AppImage, an installer, macOS or a debugger adds to the command line. */
const RUNTIME_SWITCH =
  /^(-psn_|--(no-sandbox|updated|(enable|disable|force|ozone|use|remote-debugging|ignore-gpu)-|inspect|gtk-version))/;

/** The player's arguments. Under the stock `electron` program, the first one that is no switch is the app's folder. */
export function ownArguments(argv: string[], defaultApp: boolean): string[] {
  return argv.filter((argument) => !RUNTIME_SWITCH.test(argument)).slice(defaultApp ? 2 : 1);
}
