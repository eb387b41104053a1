import { useEffect, useMemo, useState } from 'preact/hooks';
import { SERIES_LENGTHS, seatsBySide } from '#core/match/series.ts';
import { modeOf, variantOf } from '#core/run/game.ts';
import { formatScore } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import { liveActions } from '#input/bindings.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { loadGame } from '#runtime/load-game.ts';
import { Button, Field, Spinner, Stepper } from '#widgets/controls.tsx';
import { useLoaded } from '#widgets/hooks.ts';
import { Stat } from '#widgets/hud.tsx';
import { Page } from '#widgets/layer.tsx';
import { modeName, pictureOf, variantName } from '../entries.ts';
import { showInvite } from '../friends/invite.tsx';
import { loadSave } from '../opening.ts';
import { showHowToPlay } from '../play/how-to-play.tsx';
import { type RunRequest, resumeRun } from '../play/runs.ts';
import { HeadToHead } from '../play/series-score.tsx';
import { bestsOf, player, players, progress, refreshProgress, waitingRun } from '../players/current.ts';
import { askName } from '../players/name-dialog.tsx';
import { PlayerChip } from '../players/players-dialog.tsx';
import { showRecords } from '../records/records.tsx';
import { RunTools } from '../replay/run-tools.tsx';
import { back } from '../routes.ts';
import { showCabinet } from '../trophies/cabinet.tsx';
import { NextRival } from '../trophies/ladder.tsx';
import { seatsSecond, usualRequest } from './choices.ts';
import { ModeList } from './mode-list.tsx';
import { startFromMenu } from './start.ts';
import { WaitingGames } from './waiting-games.tsx';
import './game-menu.css';

function SecondPlayer({ request, onChange }: { request: RunRequest; onChange(request: RunRequest): void }) {
  const others = players.value.filter(({ id }) => id !== player.value?.id);
  const seat = (id: number | null) =>
    onChange({ ...request, second: players.value.find((each) => each.id === id && id !== player.value?.id) ?? null });
  const options = [{ value: null, label: t('guest') }, ...others.map(({ id, name }) => ({ value: id, label: name }))];
  return (
    <Field label={t('second-player')}>
      <div class="row">
        <Spinner<number | null>
          label={t('second-player')}
          value={request.second?.id ?? null}
          options={options}
          onChange={seat}
        />
        <Button
          kind="quiet"
          icon="plus"
          title={t('players.add')}
          onClick={() => askName().then((added) => added && seat(added.id))}
        />
      </div>
    </Field>
  );
}

function Setup({ entry }: { entry: GameEntry }) {
  const { game } = entry;
  const [request, setRequest] = useState(() => usualRequest(entry));
  const loaded = useLoaded(game.id, () => loadGame(entry));
  const OptionsForm = loaded?.module.OptionsForm;
  const { options } = request;
  const mode = modeOf(game, request.mode);
  const preview = useMemo(() => loaded?.module.preview?.(mode.id, options), [loaded, mode, options]);
  const seats = mode.seats?.(options);
  const variant = variantOf(mode, options);
  const bests = bestsOf(game.id, mode.id);
  const best = bests.get(variant)?.score;
  const waitingIn = (id: string) => progress.value.waiting.filter((run) => run.game === game.id && run.mode === id);
  const waiting = waitingRun(game.id, mode.id);
  // Once another track or puzzle has been picked, Enter means that one.
  const continues = waiting !== undefined && waiting.variant === variant;
  const onKey = ({ code, repeat }: KeyboardEvent) => {
    const isLoad = liveActions(entry, mode.id, options).some(({ id, keys }) => id === 'load' && keys.includes(code));
    if (isLoad && !repeat) void loadSave(entry);
    return isLoad;
  };
  return (
    <Page
      title={entry.t('name')}
      onBack={back}
      onKey={onKey}
      actions={
        <>
          {game.saveFormat && (
            <Button kind="quiet" icon="folder" onClick={() => loadSave(entry)}>
              {t('action.load')}
            </Button>
          )}
          {loaded && <RunTools loaded={loaded} setup={request} />}
          <Button kind="quiet" icon="trophy" title={t('trophies')} onClick={() => showCabinet(entry)} />
          <PlayerChip />
        </>
      }
    >
      <div class="game-menu">
        <div class="column">
          <NextRival entry={entry} />
          <ModeList
            entry={entry}
            value={mode.id}
            onChange={(id) => id !== mode.id && setRequest(usualRequest(entry, id))}
          />
        </div>
        <section class="panel setup" data-entered-at-top data-loaded={loaded && true}>
          <div class="column scrolls grow setup-body">
            <header class="setup-head">
              <img src={preview ?? pictureOf(entry, mode.id)} alt="" />
              <div class="column">
                <h2>{modeName(entry, mode.id)}</h2>
                <p>{entry.t(`mode.${mode.id}.goal`)}</p>
                {mode.table && typeof best === 'number' && (
                  <Stat label={t('best')} tone="accent">
                    {formatScore(best, mode.table.unit)}
                  </Stat>
                )}
                {seats && player.value && (
                  <HeadToHead
                    game={game.id}
                    mode={mode.id}
                    seats={seats}
                    player={player.value}
                    second={request.second}
                  />
                )}
              </div>
            </header>
            <WaitingGames loaded={loaded} runs={waitingIn(mode.id)} />
            <div class="column setup-options">
              {OptionsForm && (
                <OptionsForm
                  key={mode.id}
                  mode={mode.id}
                  options={options}
                  bests={bests}
                  onChange={(changed) => setRequest({ ...request, options: changed })}
                />
              )}
              {seatsSecond(request) && <SecondPlayer request={request} onChange={setRequest} />}
              {seatsBySide(seats) && (
                <Stepper
                  label={t('series')}
                  value={request.firstTo ?? 1}
                  options={SERIES_LENGTHS.map((wins) => ({ value: wins, label: t('series.length', { wins }) }))}
                  onChange={(firstTo) => setRequest({ ...request, firstTo })}
                />
              )}
            </div>
          </div>
          <footer class="buttons">
            <Button kind="quiet" icon="help" onClick={() => showHowToPlay(request)}>
              {t('how-to-play')}
            </Button>
            {mode.table && (
              <Button
                kind="quiet"
                icon="list"
                title={t('records')}
                onClick={() => showRecords(entry, mode.id, variant)}
              />
            )}
            <span class="grow" />
            {mode.forTwoPeople && (
              <Button kind="quiet" icon="people" onClick={() => showInvite(request)}>
                {t('friend.invite')}
              </Button>
            )}
            <Button
              kind={continues ? undefined : 'primary'}
              icon={continues ? 'again' : 'play'}
              isDefault={!continues}
              onClick={() => startFromMenu(request)}
            >
              {t(continues ? 'action.newGame' : 'start')}
            </Button>
            {waiting && (
              <Button
                kind={continues ? 'primary' : undefined}
                icon="play"
                isDefault={continues}
                onClick={() => resumeRun(waiting.id, 'playing')}
              >
                {continues ? t('continue') : `${t('continue')}: ${variantName(entry, waiting.variant || mode.id)}`}
              </Button>
            )}
          </footer>
        </section>
      </div>
    </Page>
  );
}

export function GameMenu({ entry }: { entry: GameEntry }) {
  useEffect(() => void refreshProgress(), []);
  return <Setup key={player.value?.id} entry={entry} />;
}
