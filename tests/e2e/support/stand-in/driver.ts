import { basename, join } from 'node:path';
import type { Page } from 'playwright-core';
import { electronArguments } from '#main/electron/own-arguments.ts';
import { PROBED_APP } from '#scripts/set-up.js';
import type { ArcadeOptions, Driver, Session } from '../arcade.ts';
import { closePage, launchContext } from '../chromium.ts';
import { type Started, start } from '../processes.ts';
import { type ChromiumSide, link, type MainSide, type Remote } from './link.ts';
import { runPreload, type SandboxGlobals } from './sandbox.ts';

/** Chromium knows no `app:` scheme. This name is a secure context too, and requests to it never leave the browser. */
const toChromium = (url: string) => url.replace(/^app:\/\/([^/]+)/, 'http://$1.localhost');
const toElectron = (url: string) => url.replace(/^http:\/\/([^/]+)\.localhost/, 'app://$1');

type DialogOptions = Parameters<ChromiumSide['dialog']>[1];

export interface StandInSession extends Session {
  process: Started;
  main: Remote<MainSide>;
  /** The events of closing and quitting so far, in order. */
  lifecycle: string[];
  /** Every native dialog so far. One that no test waits for is cancelled. */
  dialogs: DialogOptions[];
}

const commandLine = (args: string[]) => [
  join(import.meta.dirname, 'boot.ts'),
  ...electronArguments(PROBED_APP, [], args),
];

/** The built Electron shell on the stand-in, shown in headless Chromium. boot.ts reads the `STAND_IN_` variables. */
export async function standInDriver(options: ArcadeOptions, variables = {}): Promise<Driver<StandInSession>> {
  const env = { ...process.env, ...variables };
  const context = await launchContext(options);
  return {
    async start(args, prepare) {
      const app = start(process.execPath, commandLine(args), {
        stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
        serialization: 'advanced',
        env,
      });
      const loaded = Promise.withResolvers<void>();
      const lifecycle: string[] = [];
      const dialogs: DialogOptions[] = [];
      let answerDialog: ((options: DialogOptions) => string) | undefined;
      let page: Page;

      const main: Remote<MainSide> = link<MainSide>(app.child, {
        // Each load gets a new page, as Playwright cannot revive one whose renderer has died.
        async load(url, preload) {
          if (page) await closePage(page);
          const fresh = await context.newPage();
          await fresh.route(/\.localhost\//, async (route) => {
            const response = await main.request(toElectron(route.request().url()));
            await route.fulfill(response).catch(() => {});
          });
          await fresh.exposeBinding('standInInvoke', ({ frame }, channel, args) =>
            main.invoke({ url: toElectron(frame.url()), top: !frame.parentFrame() }, channel, args),
          );
          await fresh.addInitScript(`(${runPreload})((require) => { const exports = {}; ${preload}\n })`);
          fresh.on('crash', () => main.rendererGone('crashed'));
          fresh.on('framenavigated', () => main.emit('contents', 'did-navigate'));
          await prepare(fresh);
          page = fresh;
          await fresh.goto(toChromium(url));
          loaded.resolve();
        },
        send: async (channel, args) =>
          page
            ?.evaluate(({ channel, args }) => (globalThis as unknown as SandboxGlobals).standInDeliver(channel, args), {
              channel,
              args,
            })
            .catch(() => {}),
        destroy: () => closePage(page),
        async dialog(_kind, options) {
          dialogs.push(options);
          const path = answerDialog?.(options) ?? '';
          answerDialog = undefined;
          return path;
        },
        lifecycle: (event) => void lifecycle.push(event),
      } satisfies ChromiumSide);

      const nextDialog = (choose: (options: DialogOptions) => string) =>
        new Promise<string>((resolve) => {
          answerDialog = (options) => {
            resolve(choose(options));
            return choose(options);
          };
        });

      app.ended.then(({ stderr }) => loaded.reject(new Error(`The app ended without a window:\n${stderr}`)));
      await loaded.promise;
      return {
        get page() {
          return page;
        },
        process: app,
        main,
        lifecycle,
        dialogs,
        async quit() {
          main.closeWindow();
          await app.ended;
        },
        async kill() {
          await app.stop('SIGKILL');
          await closePage(page);
        },
        chooseFile: async (path) => void (await nextDialog(() => path)),
        saveFile: (folder) => nextDialog(({ defaultPath = '' }) => join(folder, basename(defaultPath))),
      };
    },
    cli: (args) => start(process.execPath, commandLine(args), { env }).ended,
    close: () => context.close(),
  };
}
