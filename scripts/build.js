import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, install, root } from './set-up.js';

// This is also the `prepare` script, which a global install from a git URL runs without the packages that it needs.
if (!existsSync(join(root, 'node_modules/vite'))) {
  const { npm_config_global: global, npm_config_install_links: copies } = process.env;
  if (global === 'true' && copies !== 'true') {
    console.error('Add --install-links to this command. Without it, npm would link to a folder that it then deletes.');
    process.exit(1);
  }
  install();
}
build();
