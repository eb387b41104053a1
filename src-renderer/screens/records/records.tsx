import { signal } from '@preact/signals';
import { at } from '#core/at.ts';
import type { PastRun } from '#core/host-api.ts';
import { findMode, modeOf, ranks, variantOf } from '#core/run/game.ts';
import { entries } from '#games/registry.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Segments, Spinner } from '#widgets/controls.tsx';
import { Page } from '#widgets/layer.tsx';
import { accented, modeName, variantName } from '../entries.ts';
import { currentPlayer } from '../players/current.ts';
import { back, go } from '../routes.ts';
import { useAnswer } from '../use-answer.ts';
import { GameList } from './game-list.tsx';
import { History } from './history.tsx';
import { ScoreTable } from './score-table.tsx';
import { Statistics } from './statistics.tsx';

const RECENT_RUNS = 50;
const TABS = ['tables', 'history', 'statistics'] as const;

interface Place {
  tab: (typeof TABS)[number];
  entry?: GameEntry | undefined;
  mode?: string | undefined;
  variant?: string | undefined;
  assisted?: boolean | undefined;
}

/** Kept while a replay is watched, so that the player comes back to the same page. */
const place = signal<Place>({ tab: 'tables' });

function turnTo(change: Partial<Place>): void {
  place.value = { ...place.value, ...change };
}

export function showRecords(entry?: GameEntry, mode?: string, variant?: string): void {
  place.value = { tab: 'tables', entry, mode, variant };
  go({ name: 'records' });
}

function isInTable({ game }: GameEntry, { mode, score, ending }: PastRun): boolean {
  return ending !== null && ranks(findMode(game, mode) ?? {}, { phase: 'over', score, ending });
}

/** Until a mode is chosen, it shows the table that the player's last result went to. */
export function Records() {
  const { tab, entry = at(entries, 0) } = place.value;
  const recent = useAnswer('history', {
    playerId: currentPlayer().id,
    game: entry.game.id,
    skip: 0,
    limit: RECENT_RUNS,
  });
  const last = recent?.runs.find((run) => isInTable(entry, run));
  const wanted = place.value.mode === undefined ? last : place.value;
  const assisted = wanted?.assisted ?? false;
  const modes = entry.game.modes.filter(({ table }) => table);
  const mode = (modes.find(({ id }) => id === wanted?.mode) ?? at(modes, 0)).id;
  const rules = modeOf(entry.game, mode);
  const variants = rules.variants?.all ?? [];
  const variant = variants.find((each) => each === wanted?.variant) ?? variantOf(rules, rules.defaults);
  const table = { game: entry.game.id, mode, variant };

  const pickers = (
    <div class="row records-pickers">
      <Spinner
        label={t('mode')}
        value={mode}
        options={modes.map(({ id }) => ({ value: id, label: modeName(entry, id) }))}
        onChange={(id) => turnTo({ mode: id, variant, assisted })}
      />
      {variants.length > 0 && (
        <Spinner
          label={t('records.variant')}
          value={variant}
          options={variants.map((value) => ({ value, label: variantName(entry, value || mode) }))}
          onChange={(value) => turnTo({ mode, variant: value, assisted })}
        />
      )}
      {tab === 'tables' && (
        <Segments
          label={t('records.kind')}
          value={assisted}
          options={[false, true].map((value) => ({
            value,
            label: t(value ? 'records.assisted' : 'records.unassisted'),
          }))}
          onChange={(value) => turnTo({ mode, variant, assisted: value })}
        />
      )}
    </div>
  );
  const tabs = (
    <Segments
      label={t('records')}
      value={tab}
      options={TABS.map((value) => ({ value, label: t(`records.${value}`) }))}
      onChange={(value) => turnTo({ tab: value })}
    />
  );
  const onKey = ({ code }: KeyboardEvent) => {
    const next = TABS[TABS.indexOf(tab) + ({ PageUp: -1, PageDown: 1 }[code] ?? Number.NaN)];
    if (next) turnTo({ tab: next });
    return next !== undefined;
  };
  return (
    <div class="screen" style={accented(entry)}>
      <Page title={t('records')} onBack={back} onKey={onKey} actions={tabs}>
        <div class="records">
          <GameList value={entry} onChange={(chosen) => turnTo({ entry: chosen, mode: undefined })} />
          <section class="panel">
            {tab === 'tables' && (
              <>
                {pickers}
                {recent && <ScoreTable {...table} assisted={assisted} />}
                <small>{t(assisted ? 'records.assisted.note' : 'records.note')}</small>
              </>
            )}
            {tab === 'history' && <History key={table.game} entry={entry} />}
            {tab === 'statistics' && <Statistics entry={entry} table={table} pickers={pickers} />}
          </section>
        </div>
      </Page>
    </div>
  );
}
