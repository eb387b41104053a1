import type { Bridge } from '#core/host-api.ts';
import { browserBridge } from './bridge-browser.ts';

declare global {
  interface Window {
    /** Put here by Electron's preload. */
    igrotekaBridge?: Bridge;
  }
}

/** Call it once. */
export function connect(): Bridge {
  return window.igrotekaBridge ?? browserBridge();
}
