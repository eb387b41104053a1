import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, HostEvent } from '#core/host-api.ts';
import { refuse } from '#core/result.ts';
import { CALL_CHANNEL, EVENT_CHANNEL } from './channels.ts';

const bridge: Bridge = {
  shell: 'electron',
  call: (name, args) => ipcRenderer.invoke(CALL_CHANNEL, name, args).catch(() => refuse('host-lost')),
  onEvent(listener) {
    // The IPC event stays here: its `sender` would hand the page all of `ipcRenderer`.
    ipcRenderer.on(EVENT_CHANNEL, (_ipcEvent, event: HostEvent) => listener(event));
  },
};

contextBridge.exposeInMainWorld('igrotekaBridge', bridge);
