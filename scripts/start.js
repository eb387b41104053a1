import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, install, root } from './set-up.js';

install();
build();
process.env.IGROTEKA_ELECTRON_PACKAGE ??= join(root, 'node_modules/electron');
// npm runs scripts in the project's folder, but a path in the arguments is meant from where the player stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(join(root, 'dist/main/igroteka.js')).href);
