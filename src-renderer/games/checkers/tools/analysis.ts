import { useEffect, useMemo, useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import type { Verdict } from '#core/games/checkers/bot/question.ts';
import { judgeMove, type Line, questionAt, type Severity, whiteScore } from '#core/games/checkers/bot/review.ts';
import { positionAt } from '#core/games/checkers/contest.ts';
import { REVIEW_NODES } from '../bot/engine-client.ts';
import { useEngine } from './board.tsx';

export interface Analysis {
  /** For each position analysed so far. */
  verdicts: readonly Verdict[];
  /** The same from White's side. */
  scores: readonly number[];
  /** For each move between two such positions. */
  severities: readonly (Severity | undefined)[];
  /** The indices of the moves that have a severity. */
  faults: readonly number[];
  done: boolean;
  running: boolean;
  setRunning(running: boolean): void;
}

/** A verdict on each position in turn, for as long as it is running. */
export function useAnalysis(line: Line): Analysis {
  const engine = useEngine();
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  const [running, setRunning] = useState(true);
  const done = verdicts.length > line.moves.length;
  useEffect(() => {
    if (done || !running) return;
    void engine
      .ask({ question: questionAt(line, verdicts.length), nodes: REVIEW_NODES })
      .then((verdict) => verdict && setVerdicts([...verdicts, verdict]));
    return () => engine.cancel();
  }, [verdicts, running]);
  const findings = useMemo(() => {
    const severities = verdicts
      .slice(1)
      .map((after, index) => judgeMove(at(line.moves, index), at(verdicts, index), after));
    return {
      severities,
      scores: verdicts.map((verdict, index) => whiteScore(positionAt(line, index), verdict)),
      faults: severities.flatMap((severity, index) => (severity ? [index] : [])),
    };
  }, [verdicts]);
  return { verdicts, ...findings, done, running, setRunning };
}
