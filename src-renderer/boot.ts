import { loadFont } from '#graphics/font.ts';
import { bridge } from '#host/host.ts';
import { languageReady } from '#i18n/language.ts';

/** All that the first screen waits for. It is asked for before the rest of the program is set up, and arrives meanwhile. */
export const booting = Promise.all([bridge.call('boot', {}), loadFont(), languageReady()]).then(([boot]) => boot);
