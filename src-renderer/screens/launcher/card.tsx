import { signal } from '@preact/signals';
import { playCue } from '#audio/cues.ts';
import { modeOf } from '#core/run/game.ts';
import { entries } from '#games/registry.ts';
import { formatScore } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Trophy } from '#widgets/awards.tsx';
import { Button } from '#widgets/controls.tsx';
import { Name, Playfield } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { accented, modeName, pictureOf } from '../entries.ts';
import { resumeRun } from '../play/runs.ts';
import { progress, waitingRun } from '../players/current.ts';
import { go, session } from '../routes.ts';
import { goalsReached } from '../trophies/goals.ts';
import { bestToShow } from './best.ts';
import { usualRequest } from './choices.ts';
import { useDemo } from './demo.ts';

/** Long enough that moving the focus across the cards loads no game. */
const DEMO_DELAY_MS = 700;

export const focusedGame = signal<GameEntry | undefined>(entries[0]);

// The launcher and Records then open on the game that was just played, however it was started.
session.subscribe((open) => {
  if (open) focusedGame.value = open.view.entry;
});

function LiveArt({ entry }: { entry: GameEntry }) {
  const demo = useDemo(entry, 'card', DEMO_DELAY_MS);
  return demo ? (
    <span class="card-live">
      <Playfield view={demo} label={demo.entry.t('name')} />
    </span>
  ) : null;
}

function Best({ entry }: { entry: GameEntry }) {
  const best = bestToShow(entry, usualRequest(entry), progress.value.bests);
  const unit = best && modeOf(entry.game, best.mode).table?.unit;
  return (
    <span class="card-best">
      {best && unit && (
        <>
          <small>
            <Name>{`${t('best')} · ${modeName(entry, best.mode, best.variant)}`}</Name>
          </small>
          <strong>{formatScore(best.score ?? 0, unit)}</strong>
        </>
      )}
    </span>
  );
}

export function Card({ entry, showsDemo }: { entry: GameEntry; showsDemo: boolean }) {
  const { id, medals } = entry.game;
  const reached = goalsReached(entry);
  const waiting = waitingRun(id);
  const focused = focusedGame.value === entry;
  const open = () => {
    playCue('confirm');
    go({ name: 'game', entry });
  };
  return (
    <li
      class="card"
      style={accented(entry)}
      data-game={id}
      onFocusIn={() => {
        focusedGame.value = entry;
      }}
    >
      <button
        type="button"
        class="card-face"
        data-autofocus={focused || undefined}
        onClick={open}
        onPointerMove={({ currentTarget, movementX, movementY }) => (movementX || movementY) && currentTarget.focus()}
      >
        <span class="card-art" aria-hidden="true">
          <img src={pictureOf(entry, 'card')} alt="" />
          {focused && showsDemo && <LiveArt entry={entry} />}
        </span>
        <span class="card-name">{entry.t('name')}</span>
        <small class="card-tagline">{entry.t('tagline')}</small>
        <span class="card-standing">
          <Best entry={entry} />
          <span class="card-goals" title={t('goals')}>
            <Trophy grade={Math.ceil((3 * reached) / medals.length)} won={reached > 0} />
            {`${reached}/${medals.length}`}
          </span>
        </span>
        <span class={waiting ? 'card-play unlit' : 'card-play'}>
          <Icon name="play" />
          {t('play')}
        </span>
      </button>
      {waiting && (
        <Button kind="primary" icon="play" onClick={() => resumeRun(waiting.id, 'playing')}>
          {t('continue')}
          <small>
            <Name>{waiting.daily ? t('daily') : modeName(entry, waiting.mode)}</Name>
          </small>
        </Button>
      )}
    </li>
  );
}
