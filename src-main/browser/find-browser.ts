import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
  'brave-browser',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Brave Browser'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
];

function candidates(): string[] {
  const { env, platform } = process;
  const within = (folders: (string | undefined)[], names: string[]) =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
  if (platform === 'win32')
    return within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_PROGRAMS);
  const onPath = within(env.PATH?.split(delimiter) ?? [], COMMANDS);
  if (platform !== 'darwin') return onPath;
  const apps = MAC_APPS.map((name) => `${name}.app/Contents/MacOS/${name}`);
  return [...within(['/Applications', join(homedir(), 'Applications')], apps), ...onPath];
}

/** The path of a Chromium-family browser: the one in IGROTEKA_BROWSER, or else an installed one. */
export function findBrowser(): string | undefined {
  return process.env.IGROTEKA_BROWSER || candidates().find((path) => existsSync(path));
}

/** The arcade sends nothing anywhere, and neither should the browser that shows it. */
export const QUIET_BROWSER_FLAGS = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** Chromium and Electron refuse to start as root with their sandbox on. */
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
