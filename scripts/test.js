import { spawnSync } from 'node:child_process';
import { install, projectNode, root } from './set-up.js';

install();
// The rest is TypeScript, which needs the Node that has just been installed.
const { status } = spawnSync(projectNode(), ['scripts/run-tests.ts', ...process.argv.slice(2)], {
  cwd: root,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
