// A stand-in for the main process's `electron` module: what the shell uses, with the documented behaviour that breaks apps.
import { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { type ChromiumSide, type DesktopState, link, type MainSide } from './link.ts';
import { takeLock } from './single-instance.ts';

const state: DesktopState = {
  visible: false,
  fullScreen: false,
  focusCount: 0,
  displayKeptAwake: false,
  menu: 'default',
  userData: process.env.STAND_IN_USER_DATA ?? tmpdir(),
  webPreferences: undefined,
};
const ready = Promise.withResolvers<void>();
const blockers = new Map<number, string>();
const invokeHandlers = new Map<string, Parameters<Electron.IpcMain['handle']>[1]>();
const schemeHandlers = new Map<string, Parameters<Electron.Protocol['handle']>[1]>();
let schemes: Electron.CustomScheme[] | undefined;
let isReady = false;
let quitting = false;
let clipboardText = '';
let lastBlocker = -1;
let window: BrowserWindow | undefined;
let permissionRequests: Parameters<Electron.Session['setPermissionRequestHandler']>[0] = null;
let permissionChecks: Parameters<Electron.Session['setPermissionCheckHandler']>[0] = null;
let windowOpens: Parameters<Electron.WebContents['setWindowOpenHandler']>[0] | undefined;

function needs(time: 'before' | 'after', what: string): void {
  if (isReady !== (time === 'after')) throw new Error(`${what} can only be used ${time} app is ready`);
}

/** Returns whether a listener prevented the default. */
function emit(emitter: EventEmitter, name: string, fields: object = {}, ...args: unknown[]): boolean {
  let prevented = false;
  emitter.emit(name, { ...fields, preventDefault: () => (prevented = true) }, ...args);
  return prevented;
}

function lifecycle(emitter: EventEmitter, name: string): boolean {
  chromium.lifecycle(name);
  return emit(emitter, name);
}

function finishQuitting(): void {
  if (lifecycle(app, 'will-quit')) quitting = false;
  else app.exit(0);
}

export function becomeReady(): void {
  isReady = true;
  ready.resolve();
}

export const app = Object.assign(new EventEmitter(), {
  whenReady: () => ready.promise,
  getLocale: () => 'en-US',
  getPath: (name) => (name === 'userData' ? state.userData : tmpdir()),
  setPath(name, path) {
    needs('before', 'setPath');
    if (!existsSync(path)) throw new Error(`Failed to set path ${name}`);
    if (name === 'userData') state.userData = path;
  },
  disableDomainBlockingFor3DAPIs: () => needs('before', 'disableDomainBlockingFor3DAPIs'),
  requestSingleInstanceLock: (data) =>
    // The real `argv` is reordered and extended, so this one is of no use either.
    takeLock(state.userData, data, (sent) =>
      emit(app, 'second-instance', {}, ['--allow-file-access-from-files'], '/', sent),
    ),
  quit() {
    if (quitting || lifecycle(app, 'before-quit')) return;
    quitting = true;
    if (window) window.close();
    else finishQuitting();
  },
  exit(code) {
    lifecycle(app, 'quit');
    process.exit(code);
  },
} satisfies Partial<Electron.App>);

type WindowPart = 'loadURL' | 'show' | 'focus' | 'restore' | 'isMinimized' | 'setFullScreen' | 'close' | 'destroy';

export class BrowserWindow extends EventEmitter implements Pick<Electron.BrowserWindow, WindowPart | 'isDestroyed'> {
  crashed = false;
  readonly #contents = Object.assign(new EventEmitter(), {
    send: (channel, ...args) => void chromium.send(channel, structuredClone(args)),
    isCrashed: () => this.crashed,
    setWindowOpenHandler(handler) {
      windowOpens = handler;
    },
  } satisfies Partial<Electron.WebContents>);

  constructor(options: Electron.BrowserWindowConstructorOptions) {
    super();
    needs('after', 'BrowserWindow');
    Object.assign(state, { visible: options.show ?? true, webPreferences: options.webPreferences });
    window = this;
  }

  get webContents() {
    this.#alive();
    return this.#contents;
  }

  #alive(): void {
    if (this.isDestroyed()) throw new TypeError('Object has been destroyed');
  }

  async loadURL(url: string): Promise<void> {
    this.#alive();
    // Without these privileges, relative URLs, module scripts and `crypto.randomUUID` do not work.
    const privileges = schemes?.find(({ scheme }) => url.startsWith(`${scheme}:`))?.privileges;
    if (!privileges?.standard || !privileges.secure) throw new Error(`ERR_FAILED (-2) loading '${url}'`);
    this.crashed = false;
    await chromium.load(url, readFileSync(state.webPreferences?.preload ?? '', 'utf8'));
  }

  show(): void {
    this.#alive();
    state.visible = true;
  }

  focus(): void {
    this.#alive();
    state.focusCount++;
  }

  restore(): void {
    this.#alive();
  }

  isMinimized(): boolean {
    this.#alive();
    return false;
  }

  isDestroyed(): boolean {
    return window !== this;
  }

  /** Late, as on macOS, and with the event before the change of state, as on Windows. */
  setFullScreen(on: boolean): void {
    this.#alive();
    setTimeout(() => {
      if (state.fullScreen !== on && !this.isDestroyed()) this.emit(on ? 'enter-full-screen' : 'leave-full-screen');
      state.fullScreen = on;
    }, 20);
  }

  close(): void {
    this.#alive();
    if (lifecycle(this, 'close')) quitting = false;
    else this.destroy();
  }

  destroy(): void {
    window = undefined;
    chromium.destroy().then(() => {
      lifecycle(this, 'closed');
      if (quitting) finishQuitting();
      else if (app.listenerCount('window-all-closed') > 0) lifecycle(app, 'window-all-closed');
      else app.quit();
    });
  }
}

export const protocol = {
  registerSchemesAsPrivileged(list) {
    needs('before', 'registerSchemesAsPrivileged');
    if (schemes) throw new Error('registerSchemesAsPrivileged can be called only once');
    schemes = list;
  },
  handle(scheme, handler) {
    needs('after', 'protocol.handle');
    schemeHandlers.set(scheme, handler);
  },
} satisfies Partial<Electron.Protocol>;

const defaultSession = Object.assign(new EventEmitter(), {
  setPermissionRequestHandler(handler) {
    permissionRequests = handler;
  },
  setPermissionCheckHandler(handler) {
    permissionChecks = handler;
  },
} satisfies Partial<Electron.Session>);

export const session = {
  get defaultSession() {
    needs('after', 'session');
    return defaultSession;
  },
};

export const ipcMain = {
  handle(channel, handler) {
    if (invokeHandlers.has(channel)) throw new Error(`Attempted to register a second handler for '${channel}'`);
    invokeHandlers.set(channel, handler);
  },
} satisfies Partial<Electron.IpcMain>;

export const Menu = {
  buildFromTemplate: (items) => ({ items }) as Electron.Menu,
  setApplicationMenu(menu) {
    state.menu = menu?.items.map(({ role }) => String(role)) ?? [];
  },
} satisfies Partial<typeof Electron.Menu>;

export const powerMonitor = new EventEmitter();

export const powerSaveBlocker = {
  start(type) {
    blockers.set(++lastBlocker, type);
    return lastBlocker;
  },
  stop: (id) => blockers.delete(id),
} satisfies Partial<Electron.PowerSaveBlocker>;

export const clipboard = {
  readText: async () => clipboardText,
  async writeText(text) {
    clipboardText = text;
  },
} satisfies Partial<Electron.Clipboard>;

export const shell = {
  openPath: async (path) => (existsSync(path) ? '' : 'Failed to open path'),
} satisfies Partial<Electron.Shell>;

export const dialog = {
  async showOpenDialog(_window: unknown, options: Electron.OpenDialogOptions = {}) {
    const path = await chromium.dialog('open', options);
    return { canceled: !path, filePaths: path ? [path] : [] };
  },
  async showSaveDialog(_window: unknown, options: Electron.SaveDialogOptions = {}) {
    const filePath = await chromium.dialog('save', options);
    return { canceled: !filePath, filePath };
  },
  showErrorBox: (_title, message) => void chromium.dialog('error', { message }),
} satisfies Partial<Electron.Dialog>;

const mainSide: MainSide = {
  async request(url) {
    const response = await schemeHandlers.get(new URL(url).protocol.slice(0, -1))?.(new Request(url));
    if (!response) throw new Error('ERR_UNKNOWN_URL_SCHEME');
    const headers = { 'content-type': 'text/html', ...Object.fromEntries(response.headers) };
    return { status: response.status, headers, body: Buffer.from(await response.arrayBuffer()) };
  },
  async invoke(frame, channel, args) {
    const event = { senderFrame: frame && { url: frame.url, parent: frame.top ? null : {} } };
    try {
      const handler = invokeHandlers.get(channel);
      if (!handler) throw new Error(`No handler registered for '${channel}'`);
      const answer = handler(event as Electron.IpcMainInvokeEvent, ...args);
      // The frame may be gone by the time a handler has awaited anything.
      event.senderFrame = null;
      return structuredClone(await answer);
    } catch (error) {
      throw new Error(`Error invoking remote method '${channel}': ${error}`);
    }
  },
  emit(on, name, fields, ...args) {
    const emitter = { app, window, contents: window?.webContents, power: powerMonitor, session: defaultSession }[on];
    return emitter ? emit(emitter, name, fields, ...args) : false;
  },
  closeWindow: () => window?.close(),
  setFullScreen: (on) => window?.setFullScreen(on),
  rendererGone(reason) {
    if (!window) return;
    window.crashed = true;
    emit(window.webContents, 'render-process-gone', {}, { reason });
  },
  async allows(permission) {
    // Without a handler, each of these is granted.
    const none = {} as never;
    return {
      request: await new Promise((answer) =>
        permissionRequests ? permissionRequests(none, permission as never, answer, none) : answer(true),
      ),
      check: permissionChecks?.(null, permission as never, '', none) ?? true,
      newWindow: windowOpens?.(none).action !== 'deny',
    };
  },
  state: () => ({ ...state, displayKeptAwake: [...blockers.values()].includes('prevent-display-sleep') }),
};

const chromium = link<ChromiumSide>(process, mainSide);
// Electron quits on SIGTERM, and never outlives the test that is its Chromium.
process.on('SIGTERM', () => app.quit());
process.on('disconnect', () => process.exit(1));
