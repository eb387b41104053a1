import { loadFont } from '#graphics/font.ts';
import { bridge } from '#host/host.ts';

/** All that the first screen waits for. It is asked for before the rest of the program is set up, and arrives meanwhile. */
export const booting = Promise.all([bridge.call('boot', {}), loadFont()]).then(([boot]) => boot);
