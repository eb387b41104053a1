import { setTimeout as delay } from 'node:timers/promises';
import { type Browser, type BrowserContext, chromium, type Page } from 'playwright-core';
import { findBrowser, QUIET_BROWSER_FLAGS } from '#main/browser/find-browser.ts';
import type { ArcadeOptions } from './arcade.ts';

/** Without a GPU, 2D canvas is several times quicker when it does not go through software WebGL. */
export function graphicsFlags(webgl = false): string[] {
  return webgl
    ? ['--use-gl=angle', '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing']
    : ['--disable-gpu', '--disable-software-rasterizer'];
}

export function browserPath(): string {
  return findBrowser() ?? chromium.executablePath();
}

/** Chromium heeds only the last `--disable-features`, so this repeats those of Playwright's that matter here. */
const DISABLED_FEATURES = [
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['SuppressFullscreenFromUnfocusedView', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable'],
  ...['AimEnabled', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
  // The browser's own pages, which nobody sees, take a second of processor time for each window.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'InitialWebUI', 'PreloadTopChromeWebUI'],
  'SpareRendererForSitePerProcess',
];

function launchChromium(webgl = false, flags: string[] = [], executablePath = browserPath()): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: [...QUIET_BROWSER_FLAGS, ...graphicsFlags(webgl), `--disable-features=${DISABLED_FEATURES}`, ...flags],
  });
}

/** Closing the context closes its browser. */
export async function launchContext(options: ArcadeOptions): Promise<BrowserContext> {
  const { viewport, scale, locale, webgl, flags } = options;
  const browser = await launchChromium(webgl, flags, options.browser);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ viewport, deviceScaleFactor: scale, locale, permissions });
  return Object.assign(context, { close: () => browser.close() });
}

/** Chromium can lose a request to close a page that is navigating, and Playwright would then wait for ever. */
export async function closePage(page: Page): Promise<void> {
  await Promise.race([page.close(), delay(10_000, undefined, { ref: false })]);
}
