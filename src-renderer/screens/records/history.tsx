import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PastRun } from '#core/host-api.ts';
import { isOwnersScore } from '#core/match/seats.ts';
import { modeOf, ranks } from '#core/run/game.ts';
import { formatClock, formatMoment } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Button } from '#widgets/controls.tsx';
import { Name } from '#widgets/hud.tsx';
import { endingText, modeName, scoreText } from '../entries.ts';
import { watchRun } from '../opening.ts';
import { seatNames } from '../play/cast.ts';
import { resumeRun } from '../play/runs.ts';
import { currentPlayer } from '../players/current.ts';
import { route } from '../routes.ts';
import { useAnswer } from '../use-answer.ts';

const PAGE_LENGTH = 50;

/** The row whose replay is being watched, which the player comes back to. */
let watched: { runId: string; page: number } | undefined;

route.subscribe(({ name }) => {
  if (name !== 'replay' && name !== 'tool' && name !== 'records') watched = undefined;
});

function outcome(entry: GameEntry, run: PastRun): string {
  if (run.state !== 'finished') return t(`history.${run.state}`);
  return endingText(entry, run, seatNames(run.game, run.seats, run));
}

/** A time or a count of moves means nothing in a run that did not reach its goal. */
function figure(entry: GameEntry, { mode: modeId, score, ending, friend, seats }: PastRun): string | undefined {
  if (!isOwnersScore(friend, seats)) return undefined;
  const mode = modeOf(entry.game, modeId);
  const counts = mode.table?.order === 'high' || (ending !== null && ranks(mode, { phase: 'over', score, ending }));
  return counts ? scoreText(entry, modeId, score) : undefined;
}

function Row({ entry, run, page }: { entry: GameEntry; run: PastRun; page: number }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (watched?.runId !== run.id) return;
    watched = undefined;
    button.current?.focus();
  }, []);
  const watch = async () => {
    await watchRun(run.id);
    if (route.peek().name === 'replay') watched = { runId: run.id, page };
  };
  const notes = [run.daily && t('daily'), run.assisted && t('assisted'), run.flagged && t('flagged')].filter(Boolean);
  return (
    <li class="row">
      <button ref={button} type="button" class="history-run" title={t('watch')} onClick={watch}>
        <span>
          <Name>{modeName(entry, run.mode, run.variant)}</Name>
          <small>{formatMoment(run.date)}</small>
        </span>
        <span>
          <Name>{outcome(entry, run)}</Name>
          <small>{notes.join(' · ')}</small>
        </span>
        <small>{formatClock(run.ticks)}</small>
        <strong>{figure(entry, run)}</strong>
      </button>
      {run.state === 'suspended' && (
        <Button kind="primary" icon="play" title={t('continue')} onClick={() => resumeRun(run.id, 'playing')} />
      )}
    </li>
  );
}

export function History({ entry }: { entry: GameEntry }) {
  const [page, setPage] = useState(watched?.page ?? 0);
  const query = { playerId: currentPlayer().id, game: entry.game.id, skip: page * PAGE_LENGTH, limit: PAGE_LENGTH };
  const history = useAnswer('history', query);
  if (history?.runs.length === 0) return <p class="nothing-yet">{t('history.empty')}</p>;
  return (
    <>
      <ul class="history scrolls">
        {history?.runs.map((run) => (
          <Row key={run.id} entry={entry} run={run} page={page} />
        ))}
      </ul>
      {(page > 0 || history?.more) && (
        <footer class="buttons">
          <Button icon="previous" disabled={page === 0} onClick={() => setPage(page - 1)}>
            {t('history.newer')}
          </Button>
          <Button icon="next" disabled={!history?.more} onClick={() => setPage(page + 1)}>
            {t('history.older')}
          </Button>
        </footer>
      )}
    </>
  );
}
