import type { Bridge, CallArgs, CallName, CallValue, Handlers, HostEvent } from '#core/host-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { offerFile, pickFile } from './bridge-files.ts';
import { HostLink } from './bridge-link.ts';
import { fullScreenSwitch, wakeLockSwitch } from './bridge-screen.ts';

export function browserBridge(): Bridge {
  const listeners: ((event: HostEvent) => void)[] = [];
  const emit = (event: HostEvent) => {
    for (const listener of listeners) listener(event);
  };
  const fullScreen = fullScreenSwitch((on) => emit({ kind: 'full-screen', on }));
  const keepAwake = wakeLockSwitch();
  const noClipboard = () => refuse('no-clipboard');

  const inPage: Partial<Handlers<CallName>> = {
    setFullScreen: ({ on }) => fullScreen.set(on).then(() => ok(null)),
    keepAwake: ({ on }) => keepAwake(on).then(() => ok(null)),
    pickFile: ({ extensions }) => fullScreen.duringDialog(pickFile(extensions)),
    offerFile: ({ file }) => ok(offerFile(file)),
    readClipboard: () => navigator.clipboard.readText().then(ok, noClipboard),
    writeClipboard: ({ text }) => navigator.clipboard.writeText(text).then(() => ok(null), noClipboard),
  };

  const link = new HostLink(emit);
  // A browser that ends with its last window sends nothing from `pagehide`, and a discarded tab skips `beforeunload`.
  for (const type of ['beforeunload', 'pagehide']) {
    window.addEventListener(type, () => {
      emit({ kind: 'flush' });
      link.post('goodbye', {});
    });
  }

  return {
    shell: 'browser',
    async call<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<Result<CallValue<Name>>> {
      return inPage[name]?.(args) ?? link.post('call', { name, args });
    },
    onEvent: (listener) => void listeners.push(listener),
  };
}
