import { playCue } from '#audio/cues.ts';
import type { RunSummary } from '#core/host-api.ts';
import { modeOf } from '#core/run/game.ts';
import { formatClock, formatMoment } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import type { LoadedGame } from '#runtime/game-module.ts';
import { Button } from '#widgets/controls.tsx';
import { confirm } from '#widgets/dialogs.tsx';
import { Name } from '#widgets/hud.tsx';
import { entryOf, scoreText, variantName } from '../entries.ts';
import { abandonRun, resumeRun } from '../play/runs.ts';
import { refreshProgress } from '../players/current.ts';
import { useRunPictures } from './run-picture.ts';

async function discard({ id }: RunSummary): Promise<void> {
  const question = { title: t('waiting.discard.title'), text: t('new-game.text'), yes: t('waiting.discard') };
  if (!(await confirm({ ...question, danger: true }))) return;
  abandonRun(id);
  await refreshProgress();
}

/** A time or a count of moves is no score until the goal is reached. */
function headline({ game, mode, variant, score, ticks }: RunSummary): string {
  const entry = entryOf(game);
  const hasScore = modeOf(entry.game, mode).table?.order === 'high';
  const figure = hasScore ? scoreText(entry, mode, score) : formatClock(ticks);
  return [variant && variantName(entry, variant), figure].filter(Boolean).join(' · ');
}

function WaitingGame({ run, picture }: { run: RunSummary; picture: string | undefined }) {
  const notes = [run.daily && t('daily'), run.assisted && t('assisted'), (run.friend ?? run.second)?.name].filter(
    Boolean,
  );
  const resume = () => {
    playCue('confirm');
    void resumeRun(run.id, 'playing');
  };
  return (
    <li>
      <button type="button" class="waiting-game" onClick={resume}>
        <span class="waiting-picture">{picture && <img src={picture} alt="" />}</span>
        <span>
          <strong>
            <Name>{headline(run)}</Name>
          </strong>
          <small>{formatMoment(run.date)}</small>
          <small class="accent">
            <Name>{notes.join(' · ') || t('history.suspended')}</Name>
          </small>
        </span>
      </button>
      <Button kind="quiet" icon="bin" title={t('waiting.discard')} onClick={() => discard(run)} />
    </li>
  );
}

/** Every waiting game of a mode, to continue or to discard. */
export function WaitingGames({ loaded, runs }: { loaded: LoadedGame | undefined; runs: readonly RunSummary[] }) {
  const pictureOf = useRunPictures(loaded, runs);
  if (runs.length === 0) return null;
  return (
    <ul class="waiting-games scrolls" aria-label={t('waiting')}>
      {runs.map((run) => (
        <WaitingGame key={run.id} run={run} picture={pictureOf(run)} />
      ))}
    </ul>
  );
}
