import type { Bridge, CallArgs, CallName, CallValue, Handlers, HostEvent } from '../../src-core/host-api.ts';
import { ok, type Result, refuse } from '../../src-core/result.ts';
import { offerFile, pickFile } from './bridge-files.ts';
import { fullScreenSwitch, wakeLockSwitch } from './bridge-screen.ts';

/** Browsers let requests outlive their page only while those in flight total under 64 KiB. */
const KEEPALIVE_BYTES = 60_000;
let keptAliveBytes = 0;

async function post<Value>(path: string, message: unknown): Promise<Result<Value>> {
  const body = new TextEncoder().encode(JSON.stringify(message));
  const keepalive = keptAliveBytes + body.length <= KEEPALIVE_BYTES;
  if (keepalive) keptAliveBytes += body.length;
  try {
    const response = await fetch(path, { method: 'POST', body, keepalive });
    return await response.json();
  } catch {
    return refuse('host-lost');
  } finally {
    if (keepalive) keptAliveBytes -= body.length;
  }
}

export function browserBridge(): Bridge {
  const listeners: ((event: HostEvent) => void)[] = [];
  const emit = (event: HostEvent) => {
    for (const listener of listeners) listener(event);
  };
  const setFullScreen = fullScreenSwitch((on) => emit({ kind: 'full-screen', on }));
  const keepAwake = wakeLockSwitch();
  const noClipboard = () => refuse('no-clipboard');

  const inPage: Partial<Handlers<CallName>> = {
    setFullScreen: ({ on }) => setFullScreen(on).then(() => ok(null)),
    keepAwake: ({ on }) => keepAwake(on).then(() => ok(null)),
    pickFile: ({ extensions }) => pickFile(extensions),
    offerFile: ({ file }) => ok(offerFile(file)),
    readClipboard: () => navigator.clipboard.readText().then(ok, noClipboard),
    writeClipboard: ({ text }) => navigator.clipboard.writeText(text).then(() => ok(null), noClipboard),
  };

  new EventSource('events').onmessage = (message) => emit(JSON.parse(message.data));
  window.addEventListener('pagehide', () => emit({ kind: 'flush' }));

  return {
    shell: 'browser',
    async call<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<Result<CallValue<Name>>> {
      return inPage[name]?.(args) ?? post('call', { name, args });
    },
    onEvent: (listener) => void listeners.push(listener),
  };
}
