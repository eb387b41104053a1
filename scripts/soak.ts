import { namedModules } from './named-modules.ts';

for await (const [name, soak] of namedModules<() => Promise<string>>('tests/soak', process.argv.slice(2))) {
  console.log(`${name}: ${await soak()}`);
}
