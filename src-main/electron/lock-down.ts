import { app, Menu, protocol, session, type WebContents, type WebFrameMain } from 'electron';
import { rendererFiles } from '../host/renderer-files.ts';

const SCHEME = 'app';
const HOST = 'arcade';
export const HOME = `${SCHEME}://${HOST}/`;

/** In Node the `origin` of a custom scheme is "null", so the parts are compared. */
function isHome(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === `${SCHEME}:` && url.host === HOST;
}

/** Whether a message comes from the top frame of the arcade's own page. A frame that has navigated away is null. */
export function isArcade(frame: WebFrameMain | null): boolean {
  return frame !== null && frame.parent === null && isHome(frame.url);
}

/** All of this must come before `ready`. */
export function prepareApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  // Otherwise a few GPU crashes block WebGL until the app is restarted.
  app.disableDomainBlockingFor3DAPIs();
  // The default menu binds reload, zoom, close and developer tools. macOS needs these two for Cmd+Q, Cmd+H and paste.
  const onMac = process.platform === 'darwin';
  Menu.setApplicationMenu(onMac ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }]) : null);
}

/** Serves the built renderer and grants it nothing: full screen, files and the clipboard all go through the host. */
export function lockDownSession(): void {
  const files = rendererFiles();
  protocol.handle(SCHEME, async ({ url }) => {
    const { status, headers, body } = await files(isHome(url) ? new URL(url).pathname : '');
    return new Response(body, { status, headers });
  });
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
  session.defaultSession.on('will-download', (event) => event.preventDefault());
}

export function lockDownContents(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    // `location.reload()` is a navigation too, and the page reloads itself after a restore.
    if (!event.isMainFrame || event.url !== HOME) event.preventDefault();
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
