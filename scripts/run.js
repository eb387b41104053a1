// Usage: SCRIPT [its arguments]. Installs if need be, then runs a TypeScript script, which Node 20 itself cannot.
import { spawnSync } from 'node:child_process';
import { install, projectNode, root } from './set-up.js';

install();
process.exitCode = spawnSync(projectNode(), process.argv.slice(2), { cwd: root, stdio: 'inherit' }).status ?? 1;
