import { otherSide, type Position, WHITE } from '#core/games/checkers/board.ts';
import { PROVEN, type Variation } from '#core/games/checkers/bot/question.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { HudButton, Meter, Panel } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { describeScore, lineText, sideKey } from '../model/words.ts';
import { t } from '../text.ts';
import { engineLines, LINE_COUNTS } from './analysis.ts';
import { ADDED_PLIES } from './commands.ts';
import type { StudyControls } from './controls.ts';

/** The side that a variation favours, and by how much: in words where that is certain. */
function outlook({ turn }: Position, { score, result }: Variation) {
  const side = score >= 0 ? turn : otherSide(turn);
  const white = turn === WHITE ? score : -score;
  if (result === 'draw') return { tone: 'level', brief: t('study.result.draw'), whole: t('study.result.draw') };
  const won = result !== undefined || Math.abs(score) > PROVEN;
  return {
    tone: !won && Math.abs(score) < 5 ? 'level' : sideKey(side),
    brief: won ? t('study.win') : describeScore(white),
    whole: won ? t(`score.${sideKey(side)}-wins`) : describeScore(white),
  };
}

/** The engine's best moves in the position on the board. A click makes one, and the plus adds its line. */
export function EngineLines({ controls }: { controls: StudyControls }) {
  const { analysis } = controls;
  const rules = RULE_SETS[controls.study.value.tree.rules];
  const { position } = controls.node;
  const verdict = analysis.verdict.value;
  const reviewed = analysis.reviewed.value;
  const count = engineLines.value;
  if (reviewed !== undefined) {
    return (
      <Panel class="checkers-engine">
        <h3>{t('review.progress')}</h3>
        <Meter label={t('review.progress')} share={reviewed} />
      </Panel>
    );
  }
  const depth = verdict?.result ? t('study.exact') : verdict && t('study.depth', { depth: verdict.depth });
  return (
    <Panel class="checkers-engine">
      <div class="row">
        <div class="grow">
          <h3>{count === 0 ? t('study.engine-off') : verdict ? outlook(position, verdict).whole : '…'}</h3>
          {count > 0 && (
            <small class={analysis.thinking.value ? 'thinking' : ''}>{depth ?? t('review.progress')}</small>
          )}
        </div>
        <div class="checkers-tools" title={t('study.lines', { count })}>
          {LINE_COUNTS.map((each) => (
            <HudButton key={each} pressed={each === count} onClick={() => controls.showLines(each)}>
              {each === 0 ? <Icon name="power" /> : <span aria-hidden="true">{each}</span>}
              <span class="unseen">{t('study.lines', { count: each })}</span>
            </HudButton>
          ))}
        </div>
      </div>
      {Array.from({ length: count }, (_, index) => {
        const variation = verdict?.variations[index];
        if (!variation?.line.length) return <div key={index} class="checkers-line" />;
        const { tone, brief } = outlook(position, variation);
        const moves = variation.line.slice(0, ADDED_PLIES);
        return (
          <div key={index} class="checkers-line">
            <HudButton onClick={() => controls.play(moves.slice(0, 1))}>
              <b class={`checkers-score ${tone}`}>{brief}</b>
              <span class="name">{lineText(rules, ...moves)}</span>
            </HudButton>
            <HudButton onClick={() => controls.play(moves)}>
              <span class="checkers-tip" title={t('study.add-line')}>
                <Icon name="plus" />
                <span class="unseen">{t('study.add-line')}</span>
              </span>
            </HudButton>
          </div>
        );
      })}
    </Panel>
  );
}
