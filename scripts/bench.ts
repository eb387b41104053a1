// Usage: [NAME…] [--json] [--part PART,…] [--game GAME,…], and what checkers-match.ts lists.
// Exits with 1 if a figure misses its target.
import { parseArgs } from 'node:util';
import { type Figure, figureLine, meetsTarget, targetText } from './figures.ts';
import { namedModules } from './named-modules.ts';

/** A long benchmark may yield its figures as it has them, and keep to the parts and games that were asked for. */
type Benchmark = (
  only: { parts?: string[]; games?: string[] },
  options: typeof values,
) => Promise<Figure[]> | AsyncIterable<Figure>;

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' }, part: text, game: text, engine: text, rules: text, games: text, ms: text },
  allowPositionals: true,
});
const only = { parts: values.part?.split(','), games: values.game?.split(',') };
const figures: Figure[] = [];
for await (const [, measure] of namedModules<Benchmark>('tests/bench', positionals)) {
  for await (const figure of await measure(only, values)) {
    figures.push(figure);
    if (!values.json) console.log(figureLine(figure));
  }
}
if (values.json) {
  const rows = figures.map((figure) => ({ ...figure, target: targetText(figure), met: meetsTarget(figure) }));
  console.log(JSON.stringify(rows, null, 2));
}
process.exitCode = figures.every(meetsTarget) ? 0 : 1;
