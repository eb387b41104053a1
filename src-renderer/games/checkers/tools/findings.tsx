import { at } from '#core/at.ts';
import { BLACK, type Side, WHITE } from '#core/games/checkers/board.ts';
import type { Line } from '#core/games/checkers/bot/review.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import type { Move } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { Meter, Name, Panel } from '#widgets/hud.tsx';
import { Disc } from '../hud/disc.tsx';
import { describeScore, lineText, sideKey } from '../model/words.ts';
import { t } from '../text.ts';
import type { Analysis } from './analysis.ts';
import { Sign } from './graph.tsx';

interface FindingsProps {
  line: Line;
  names: readonly string[];
  analysis: Analysis;
  ply: number;
  /** What should have been played for the last move, and what should be played now, as far as they may be told. */
  better: readonly Move[];
  best: Move | undefined;
}

function Tally({ line, names, analysis, side }: FindingsProps & { side: Side }) {
  const own = analysis.severities.filter((_, index) => positionAt(line, index).turn === side);
  return (
    <div class="checkers-tally">
      <Disc side={side} />
      <Name>{names[side] || t(sideKey(side))}</Name>
      <div class="row">
        {(['inaccuracy', 'mistake', 'blunder'] as const).map((severity) => (
          <span key={severity}>
            <Sign severity={severity} />
            {own.filter((each) => each === severity).length}
          </span>
        ))}
      </div>
    </div>
  );
}

/** What the review says of the move on the board, and of each side's game. */
export function Findings(props: FindingsProps) {
  const { line, analysis, ply, better, best } = props;
  const { scores, severities, faults, done, running } = analysis;
  const text = (...moves: Move[]) => lineText(RULE_SETS[line.rules], ...moves);
  const scoreAt = (index: number) => describeScore(at(scores, index));
  const severity = severities[ply - 1];
  return (
    <Panel class="checkers-verdict grow">
      <div class="caption">{t('review.score')}</div>
      <h2>{ply < scores.length ? scoreAt(ply) : '…'}</h2>
      <div class="grow checkers-remarks">
        {severity && <p class={severity}>{t(`review.${severity}`, { move: text(at(line.moves, ply - 1)) })}</p>}
        {better.length > 0 && <p class="good">{t('review.better', { move: text(...better) })}</p>}
        {severity && <p class="dim">{t('review.before', { score: scoreAt(ply - 1) })}</p>}
        {best && <p class="dim">{t(severity ? 'review.reply' : 'review.best', { move: text(best) })}</p>}
      </div>
      {!severity && ([WHITE, BLACK] as const).map((side) => <Tally key={side} {...props} side={side} />)}
      {!done && <Meter label={t('review.progress')} share={scores.length / (line.moves.length + 1)} />}
      <small>
        {done ? t('review.found', { count: faults.length }) : t(running ? 'review.progress' : 'review.stopped')}
      </small>
    </Panel>
  );
}
