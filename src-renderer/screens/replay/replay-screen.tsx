import { useLayoutEffect, useMemo } from 'preact/hooks';
import { modeOf, ranks, TICKS_PER_SECOND } from '#core/run/game.ts';
import { replay as simulate } from '#core/run/simulation.ts';
import { ask } from '#host/host.ts';
import { formatNumber, formatTime } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry, LoadedGame } from '#runtime/game-module.ts';
import type { Replay } from '#runtime/replay.ts';
import { Button, Range, Spinner } from '#widgets/controls.tsx';
import { useReplay } from '#widgets/hooks.ts';
import { Name } from '#widgets/hud.tsx';
import { Layer } from '#widgets/layer.tsx';
import { endingText, modeName, scoreText } from '../entries.ts';
import { offerFile } from '../files.ts';
import { tableOf } from '../play/cast.ts';
import { GameHud } from '../play/game-hud.tsx';
import { playFrom, startRun } from '../play/runs.ts';
import { orReport } from '../problems.ts';
import { back, type Watched } from '../routes.ts';
import { RunTools } from './run-tools.tsx';
import './replay.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

async function exportReplay(runId: string): Promise<void> {
  const file = orReport(await ask('exportReplay', { runId }));
  if (file) await offerFile(file);
}

function toggle(replay: Replay): void {
  if (replay.playing) replay.stop();
  else replay.play();
}

function onKey(replay: Replay, { code }: KeyboardEvent): boolean {
  const faster = { PageUp: -1, Minus: -1, PageDown: 1, Equal: 1 }[code];
  if (faster) replay.setSpeed(SPEEDS[SPEEDS.indexOf(replay.speed) + faster] ?? replay.speed);
  else if (code === 'Comma' || code === 'Period') replay.step(code === 'Comma' ? -1 : 1);
  else if (code === 'Space' || code === 'Pause') toggle(replay);
  else return false;
  return true;
}

function Transport({ replay, canTakeOver }: { replay: Replay; canTakeOver: boolean }) {
  replay.follow();
  const { ticks } = replay.recording;
  // Arrow keys cross a recording in a hundred presses at most, and the last of them reaches its very end.
  const steps = Math.min(100, Math.ceil(ticks / (TICKS_PER_SECOND / 4)) || 1);
  return (
    <footer class="panel across transport">
      <Button kind="quiet" icon="first" title={t('replay.step-back')} onClick={() => replay.step(-1)} />
      <Button
        kind="primary"
        icon={replay.playing ? 'pause' : 'play'}
        title={t(replay.playing ? 'replay.pause' : 'replay.play')}
        isDefault
        onClick={() => toggle(replay)}
      />
      <Button kind="quiet" icon="last" title={t('replay.step')} onClick={() => replay.step(1)} />
      <time>{formatTime(replay.tick)}</time>
      <Range
        label={t('replay.seek')}
        value={ticks && (replay.tick / ticks) * steps}
        min={0}
        max={steps}
        step={1}
        format={() => formatTime(replay.tick)}
        onChange={(step) => replay.seek((step / steps) * ticks)}
      />
      <time>{formatTime(ticks)}</time>
      <Spinner
        label={t('replay.speed')}
        value={replay.speed}
        options={SPEEDS.map((value) => ({ value, label: `${formatNumber(value, { 0.25: 2, 0.5: 1 }[value] ?? 0)}×` }))}
        onChange={(speed) => replay.setSpeed(speed)}
      />
      {canTakeOver && (
        <Button icon="play" disabled={replay.status.phase === 'over'} onClick={() => playFrom(replay.recordingSoFar())}>
          {t('replay.take-over')}
        </Button>
      )}
    </footer>
  );
}

/** How the run ends, so that the watcher knows from the start what there is to beat. */
function resultOf(entry: GameEntry, { recording, names }: Watched): string[] {
  const ended = simulate(entry.game, recording);
  if (!ended.ok || ended.value.status.phase !== 'over') return [];
  const { status } = ended.value;
  const score = ranks(modeOf(entry.game, recording.mode), status) && scoreText(entry, recording.mode, status.score);
  return [...(score ? [score] : []), endingText(entry, status, names)];
}

export function ReplayScreen({ loaded, watched }: { loaded: LoadedGame; watched: Watched }) {
  const { recording, names, runId, score, day } = watched;
  const { entry } = loaded;
  const replay = useReplay(loaded, recording, names, watched.champion);
  useLayoutEffect(() => replay.play(), [replay]);
  const result = useMemo(() => resultOf(entry, watched), [watched]);
  const sameSeed = { entry, mode: recording.mode, options: recording.options, seed: recording.seed, second: null };
  return (
    <Layer class="screen stage" onBack={back} onKey={(event) => onKey(replay, event)}>
      <header class="row replay-head">
        <Button icon="left" kind="quiet" title={t('back')} onClick={back} />
        <h1>
          <Name>{`${entry.t('name')} · ${modeName(entry, recording.mode, tableOf(recording).variant)}`}</Name>
          <small>
            <Name>{[names.join(' – '), ...result].filter(Boolean).join(' · ')}</Name>
          </small>
        </h1>
        {!watched.waiting && <RunTools second={watched.second} loaded={loaded} run={{ recording, names, day }} />}
        {names.length === 1 && (
          <Button kind="quiet" icon="again" onClick={() => startRun(sameSeed)}>
            {t('replay.same-seed')}
          </Button>
        )}
        {entry.traits(recording.mode, recording.options).ghost && (
          <Button
            kind="quiet"
            icon="flag"
            onClick={() => startRun({ ...sameSeed, rival: { recording, score, name: names[0] ?? '' } })}
          >
            {t('replay.race-ghost')}
          </Button>
        )}
        {runId && (
          <Button kind="quiet" icon="export" onClick={() => exportReplay(runId)}>
            {t('replay.export')}
          </Button>
        )}
      </header>
      <GameHud view={replay} />
      <Transport replay={replay} canTakeOver={!watched.withFriend} />
    </Layer>
  );
}
