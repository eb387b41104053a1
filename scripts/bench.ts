import { parseArgs } from 'node:util';
import { namedModules } from './named-modules.ts';

interface Figure {
  name: string;
  value: number;
  unit: string;
  target: string;
}

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const figures: Figure[] = [];
for await (const [, measure] of namedModules<() => Promise<Figure[]>>('tests/bench', positionals)) {
  for (const { name, value, unit, target } of await measure()) {
    figures.push({ name, value, unit, target });
    const shown = `${value.toLocaleString('en', { maximumSignificantDigits: 4 })} ${unit}`;
    if (!values.json) console.log(`${name.padEnd(44)} ${shown.padEnd(26)} ${target}`);
  }
}
if (values.json) console.log(JSON.stringify(figures, null, 2));
