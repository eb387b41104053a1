import { join } from 'node:path';
import { build, preview } from 'vite';
import { removeFolder, scratchFolder } from '#tests/e2e/support/processes.ts';

/** Builds and serves, on loopback, the page that the arcade is measured against: PixiJS drawing nothing, full screen. */
export async function withEmptyStage(measure) {
  const outDir = scratchFolder();
  const config = {
    configFile: false,
    root: join(import.meta.dirname, 'empty-stage'),
    logLevel: 'error',
    build: { outDir, emptyOutDir: true },
  };
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  try {
    return await measure(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
    removeFolder(outDir);
  }
}
