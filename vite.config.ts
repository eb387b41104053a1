import { join, resolve } from 'node:path';
import { defineConfig, type EnvironmentOptions, type UserConfig } from 'vite';

const inProject = (path: string) => resolve(import.meta.dirname, path);

/** The bundles hold other people's code, whose licences travel with them. */
const LICENCES = { fileName: 'licences.md' };

/** One flat folder, so that every chunk finds the renderer at `../renderer`. */
function mainProcess(app: string, input: Record<string, string>, format: 'es' | 'cjs'): EnvironmentOptions {
  const extension = format === 'es' ? 'js' : 'cjs';
  return {
    consumer: 'server',
    // The loaders of native parts find their binaries by their own location.
    resolve: { noExternal: true, external: ['electron', 'better-sqlite3', 'hyperdht', '@hyperswarm/secret-stream'] },
    build: {
      outDir: join(app, 'main'),
      emptyOutDir: format === 'es',
      copyPublicDir: false,
      target: 'node20',
      license: format === 'es' && LICENCES,
      rolldownOptions: {
        input,
        output: { format, entryFileNames: `[name].${extension}`, chunkFileNames: `[name]-[hash].${extension}` },
      },
    },
  };
}

const buildInto = (app: string): UserConfig => ({
  root: inProject('src-renderer'),
  base: './',
  // Copied as they are, so that the command line finds the same files as the workers.
  publicDir: inProject('assets/engines'),
  logLevel: 'warn',
  builder: {},
  worker: { format: 'es' },
  build: { reportCompressedSize: false },
  environments: {
    client: {
      build: {
        outDir: join(app, 'renderer'),
        emptyOutDir: true,
        // The content security policy allows no fonts or scripts from data URLs.
        assetsInlineLimit: 0,
        license: LICENCES,
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 1000,
      },
    },
    main: mainProcess(
      app,
      {
        igroteka: inProject('src-main/igroteka.ts'),
        electron: inProject('src-main/electron/main.ts'),
        'import-worker': inProject('src-main/library/import-worker.ts'),
      },
      'es',
    ),
    // A sandboxed preload is one CommonJS file.
    preload: mainProcess(app, { preload: inProject('src-main/electron/preload.ts') }, 'cjs'),
  },
});

/** The mode `probed` makes the app for tests, which alone lets a script see the game. */
export default defineConfig(({ mode }) => buildInto(inProject(mode === 'probed' ? 'dist/probed' : 'dist')));
