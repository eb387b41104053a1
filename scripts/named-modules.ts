import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './set-up.js';

/** The default exports of the named files in a folder, or of all its files. Ends the process on an unknown name. */
export async function* namedModules<Value>(folder: string, names: string[]): AsyncGenerator<[string, Value]> {
  const known = readdirSync(join(root, folder))
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
    .map((file) => basename(file, '.ts'));
  const unknown = names.filter((name) => !known.includes(name));
  if (unknown.length > 0) {
    console.error(`${folder} has no ${unknown.join(', ')}. It has ${known.join(', ')}.`);
    process.exit(2);
  }
  for (const name of names.length > 0 ? names : known) {
    const module = await import(pathToFileURL(join(root, folder, `${name}.ts`)).href);
    yield [name, module.default];
  }
}
