import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const drivesTheApp = {
  globalSetup: 'tests/e2e/support/global-setup.ts',
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 20_000 } },
};

/** These get the build that players do, which has no probe. `npm ci` has made it already. */
const drivesPlayersBuild = { ...drivesTheApp, globalSetup: 'tests/e2e/shipped/global-setup.ts' };

export default defineConfig({
  test: {
    // A test in a browser keeps about two cores busy.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    // Whatever a test starts, it cannot reach the public DHT.
    env: { IGROTEKA_DHT: '127.0.0.1:9' },
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: ['tests/{e2e,desktop,package,network}/**'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: { ...drivesTheApp, name: 'e2e', include: ['tests/e2e/**/*.test.ts'], exclude: ['tests/e2e/shipped/**'] },
      },
      { test: { ...drivesPlayersBuild, name: 'shipped', include: ['tests/e2e/shipped/*.test.ts'] } },
      // Each of the rest needs more than a browser, and has an npm script of its own.
      { test: { ...drivesTheApp, name: 'desktop', include: ['tests/desktop/*.test.ts'], fileParallelism: false } },
      { test: { ...drivesTheApp, name: 'network', include: ['tests/network/*.test.ts'] } },
      { test: { ...drivesPlayersBuild, name: 'package', include: ['tests/package/*.test.ts'], testTimeout: 600_000 } },
      {
        test: {
          ...drivesTheApp,
          name: 'electron',
          include: ['tests/e2e/**/*.test.ts'],
          exclude: ['tests/e2e/{shells,shipped}/**'],
          env: { IGROTEKA_SHELL: 'electron' },
          // Real windows would take the focus from one another.
          fileParallelism: false,
        },
      },
    ],
  },
});
