/** The stand-in has two halves: the `electron` module in the app's process, and Chromium and a desktop in the test's. */

export interface Frame {
  url: string;
  top: boolean;
}

export interface DesktopState {
  visible: boolean;
  fullScreen: boolean;
  focusCount: number;
  displayKeptAwake: boolean;
  /** The roles in the application menu. */
  menu: string[] | 'default';
  userData: string;
  webPreferences: Electron.WebPreferences | undefined;
}

/** What the test's half can ask of the app's process. */
export interface MainSide {
  request(url: string): Promise<{ status: number; headers: Record<string, string>; body: Buffer }>;
  invoke(frame: Frame | null, channel: string, args: unknown[]): Promise<unknown>;
  /** Resolves to whether a listener prevented the default. `fields` go on the event. */
  emit(
    on: 'app' | 'window' | 'contents' | 'power' | 'session',
    name: string,
    fields?: object,
    ...args: unknown[]
  ): boolean;
  /** The close button, and the system's own full-screen button. */
  closeWindow(): void;
  setFullScreen(on: boolean): void;
  rendererGone(reason: string): void;
  allows(permission: string): Promise<{ request: boolean; check: boolean; newWindow: boolean }>;
  state(): DesktopState;
}

/** What the app's process can ask of the test's half. */
export interface ChromiumSide {
  load(url: string, preload: string): Promise<void>;
  send(channel: string, args: unknown[]): Promise<void>;
  destroy(): Promise<void>;
  /** Resolves to the chosen path, or to nothing if the player cancels. */
  dialog(kind: 'open' | 'save' | 'error', options: { defaultPath?: string; message?: string }): Promise<string>;
  lifecycle(event: string): void;
}

export type Remote<Side> = {
  [Name in keyof Side]: Side[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

type Endpoint = NodeJS.EventEmitter & { send?(message: object, sent: () => void): unknown };

type Message = { id: number; name: string; args: unknown[] } | { id: number; value?: unknown; error?: unknown };

/** Calls over a child process's channel, which copies by structured clone. A call to a dead process never settles. */
export function link<Far>(endpoint: Endpoint, near: object): Remote<Far> {
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  const send = (message: Message) => endpoint.send?.(message, () => {});
  let lastId = 0;

  endpoint.on('message', async (message: Message) => {
    const { id } = message;
    if ('name' in message) {
      try {
        send({ id, value: await Reflect.get(near, message.name)(...message.args) });
      } catch (error) {
        send({ id, error });
      }
    } else {
      if (message.error) waiting.get(id)?.reject(message.error);
      else waiting.get(id)?.resolve(message.value);
      waiting.delete(id);
    }
  });

  return new Proxy({} as Remote<Far>, {
    get:
      (_target, name: string) =>
      (...args: unknown[]) => {
        const answer = Promise.withResolvers();
        waiting.set(++lastId, answer);
        send({ id: lastId, name, args });
        return answer.promise;
      },
  });
}
