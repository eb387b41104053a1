import { TOP_LEVEL } from '#core/games/checkers/bot/levels.ts';
import { RULE_SET_IDS } from '#core/games/checkers/rule-sets.ts';
import { atLevel, playMatch, shareOf } from './checkers/match.ts';

const GAMES_PER_RULE_SET = 16;
/** In play the top level searches dozens of times as much, so its share here is a floor. */
const TOP_LEVEL_NODES = 60_000;

async function overLevelBelow(level) {
  let share = 0;
  for (const rules of RULE_SET_IDS) {
    const upper = atLevel(level, 1, { nodes: TOP_LEVEL_NODES });
    share += shareOf(await playMatch(rules, GAMES_PER_RULE_SET, upper, atLevel(level - 1, 2))) / RULE_SET_IDS.length;
  }
  return { name: `checkers.level-${level}-vs-${level - 1}`, value: share, unit: '%', target: { min: 65 } };
}

export default async () => {
  const rows = [];
  for (let level = 2; level <= TOP_LEVEL; level++) rows.push(await overLevelBelow(level));
  return rows;
};
