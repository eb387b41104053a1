import type { Launch, ShellHandlers } from '#core/host-api.ts';
import { ok, refuse } from '#core/result.ts';
import { printInvitation } from '../cli/invitation.ts';
import { systemLanguage, wordProblem } from '../cli/messages.ts';
import { Flush } from '../host/flush.ts';
import { type Host, openHost } from '../host/host.ts';
import { rendererFiles } from '../host/renderer-files.ts';
import { retryCap } from '../host/retry-cap.ts';
import { withoutValue } from '../host/without-value.ts';
import { AppWindow, hasDisplay, openWithSystem } from './app-window.ts';
import { handOver, lastAddress, noteAddress } from './last-address.ts';
import { Pages } from './pages.ts';
import { type Routes, type Server, serve } from './server.ts';
import { type StartPage, writeStartPage } from './start-page.ts';

export interface BrowserShellOptions {
  dataDir: string;
  launch: Launch;
  open: boolean;
  /** 0 takes a free one. */
  port: number;
}

/** Keeps a window on the arcade, and calls `stop` once the player has closed it. Returns a function that closes it. */
function showArcade(startPage: StartPage, host: Host, pages: Pages, stop: () => void): () => Promise<void> {
  const mayRetry = retryCap();
  let window: AppWindow | undefined;

  function open(): void {
    const opened = AppWindow.open(startPage.path, host.dataDir);
    window = opened;
    if (!opened) void openWithSystem(startPage.path);
    opened?.ended.then((cleanly) => {
      if (window !== opened) return;
      window = undefined;
      // If a browser is already running on the profile, it opens the window and this process ends at once, cleanly.
      if (!pages.seen && !cleanly) void openWithSystem(startPage.path);
      else if (pages.seen && pages.count === 0) stop();
    });
  }

  async function close(): Promise<void> {
    const closing = window;
    window = undefined;
    await closing?.close();
  }

  pages.onNoneLeft = async (closed) => {
    if (closed) return stop();
    // In the player's own browser, a dead tab offers to reload itself.
    if (!window) return;
    host.log('The page was lost');
    if (!mayRetry()) return stop();
    await close();
    open();
  };
  open();
  return () => close().finally(startPage.remove);
}

function shellHandlers(dataDir: string, flush: Flush, quit: () => void): ShellHandlers {
  const answeredInPage = () => refuse('bad-call', { name: 'shell' });
  return {
    setFullScreen: answeredInPage,
    keepAwake: answeredInPage,
    pickFile: answeredInPage,
    offerFile: answeredInPage,
    openDataFolder: async () =>
      (await openWithSystem(dataDir)) ? ok(null) : refuse('folder-not-opened', { folder: dataDir }),
    readClipboard: answeredInPage,
    writeClipboard: answeredInPage,
    flushed: withoutValue(({ ready }) => flush.answered(ready)),
    quit: withoutValue(quit),
  };
}

/** Serves the arcade until the player leaves it or the process is told to stop. Returns the exit code. */
export async function runBrowserShell({ dataDir, launch, open, port }: BrowserShellOptions): Promise<number> {
  printInvitation(launch);
  const last = lastAddress(dataDir);
  if (last && open && !port && (await handOver(last, launch))) {
    console.log(`Igroteka is already open at ${last}`);
    return 0;
  }

  const pages = new Pages();
  const flush = new Flush();
  const stopped = Promise.withResolvers<'exit' | 'stop'>();
  const stop = () => stopped.resolve('stop');
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  const host = await openHost({ dataDir, launch, shell: shellHandlers(dataDir, flush, () => stopped.resolve('exit')) });
  const routes: Routes = {
    files: rendererFiles(),
    events: (stream) => pages.add(stream),
    posts: {
      '/call': ({ name, args }) => host.call(name, args),
      '/goodbye': () => pages.goodbye(),
      // It comes from another instance's command line, and the page passes its parts through checked calls.
      '/launch': (given) => pages.tellNewest({ kind: 'launch', launch: { problems: [], ...given } }),
    },
  };

  let server: Server;
  try {
    // The last port is tried first, so that a window left open by a killed host can reconnect.
    server = await (port ? serve(port, routes) : serve(Number(last?.port ?? 0), routes).catch(() => serve(0, routes)));
  } catch {
    const problem = { code: 'port-unavailable', details: { port: String(port) } };
    console.error(`igroteka: ${wordProblem(problem, launch.language ?? systemLanguage())}`);
    await host.close();
    return 1;
  }
  const forgetAddress = noteAddress(dataDir, server.address);
  console.log(`Igroteka is at ${server.address}`);
  const startPage = open && hasDisplay() ? writeStartPage(server.address, dataDir) : undefined;
  const closeWindow = startPage && showArcade(startPage, host, pages, stop);

  const reason = await stopped.promise;
  pages.onNoneLeft = () => {};
  pages.tellAll({ kind: 'flush' });
  await flush.wait(pages.count);
  if (reason === 'exit') pages.dismiss();
  await closeWindow?.();
  await server.close();
  forgetAddress();
  await host.close();
  return 0;
}
