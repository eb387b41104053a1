type Listener = (event: object, ...args: unknown[]) => void;

export interface SandboxGlobals {
  standInInvoke(channel: string, args: unknown[]): Promise<unknown>;
  standInDeliver(channel: string, args: unknown[]): void;
}

/** Runs in the page, as text, so it may use nothing from outside itself. It gives a preload what the sandbox does. */
export function runPreload(preload: (require: (name: string) => unknown) => void): void {
  const page = globalThis as unknown as SandboxGlobals;
  const listeners: [string, Listener][] = [];

  /** Across the bridge, values are copied without their prototypes and functions are proxied. */
  function cross(value: unknown): unknown {
    if (typeof value === 'function') return (...args: unknown[]) => cross(value(...args.map(cross)));
    if (value instanceof Promise) return value.then(cross, (error) => Promise.reject(new Error(error.message)));
    if (Array.isArray(value)) return value.map(cross);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, cross(each)]));
  }

  const ipcRenderer = {
    invoke: async (channel, ...args) => page.standInInvoke(channel, structuredClone(args)),
    on(channel, listener) {
      listeners.push([channel, listener as Listener]);
      return ipcRenderer as Electron.IpcRenderer;
    },
  } satisfies Partial<Electron.IpcRenderer> as Partial<Electron.IpcRenderer>;
  const contextBridge = {
    exposeInMainWorld: (key, api) => void Object.defineProperty(page, key, { value: Object.freeze(cross(api)) }),
  } satisfies Partial<Electron.ContextBridge>;

  page.standInDeliver = (channel, args) => {
    for (const [heard, listener] of listeners) if (heard === channel) listener({ sender: ipcRenderer }, ...args);
  };
  preload((name) => {
    if (name !== 'electron') throw new Error(`module not found: ${name}`);
    return { ipcRenderer, contextBridge };
  });
}
