// Builds one rule set's endgame tables: node scripts/checkers/build-endings.ts RULES
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Solver } from '#core/games/checkers/bot/endings/solver.ts';
import { tablesFile } from '#core/games/checkers/bot/endings/tables.ts';
import { LOSS, RESULT_SHIFT } from '#core/games/checkers/bot/endings/values.ts';
import { KINGS } from '#core/games/checkers/move-generator.ts';
import { ruleSetOf } from '#core/games/checkers/rule-sets.ts';
import { ENGINE_FOLDER } from './engine-files.ts';
import { packEndings } from './pack-endings.ts';

const rules = ruleSetOf(process.argv[2] ?? '');
const solver = new Solver(rules);
const file = packEndings(rules, {
  resultAt(nodes, node, side) {
    const [white, black, kings] = [nodes[node + side], nodes[node + 1 - side], nodes[node + KINGS]];
    return Math.min(LOSS, solver.valueOf(white as number, black as number, kings as number, side) >> RESULT_SHIFT);
  },
});
writeFileSync(join(ENGINE_FOLDER, tablesFile(rules.id)), file);
console.log(`${tablesFile(rules.id)}: ${file.length} bytes`);
