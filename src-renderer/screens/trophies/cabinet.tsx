import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import { entries } from '#games/registry.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { chosenLooks, lookOf } from '#runtime/looks.ts';
import { Trophy } from '#widgets/awards.tsx';
import { Tiles } from '#widgets/controls.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Page } from '#widgets/layer.tsx';
import { accented, pictureOf } from '../entries.ts';
import { hasMedal, refreshProgress } from '../players/current.ts';
import { GameList } from '../records/game-list.tsx';
import { back, go } from '../routes.ts';
import { goalsReached } from './goals.ts';
import './cabinet.css';

const SHELF_LENGTH = 7;
const shown = signal<GameEntry>(at(entries, 0));

export function showCabinet(entry: GameEntry | undefined): void {
  if (entry) shown.value = entry;
  go({ name: 'trophies' });
}

function Shelves({ entry }: { entry: GameEntry }) {
  const { id: game, medals } = entry.game;
  const [chosen, setChosen] = useState(() => (medals.find(({ id }) => !hasMedal(game, id)) ?? at(medals, 0)).id);
  const won = (id: string) => t(hasMedal(game, id) ? 'medal.won' : 'medal.not-won');
  const goals = medals.map(({ id, grade }) => ({
    value: id,
    label: `${entry.t(`medal.${id}`)}: ${won(id)}`,
    content: (
      <>
        <Trophy grade={grade} won={hasMedal(game, id)} />
        <small>{entry.t(`medal.${id}`)}</small>
      </>
    ),
  }));
  const columns = Math.ceil(medals.length / Math.ceil(medals.length / SHELF_LENGTH));
  return (
    <div class="case">
      <Tiles label={t('goals')} class="shelves" columns={columns} value={chosen} options={goals} onChange={setChosen} />
      <p class="plaque" role="status">
        <strong>{entry.t(`medal.${chosen}`)}</strong> {entry.t(`medal.${chosen}.how`)}
      </p>
    </div>
  );
}

function Looks({ entry }: { entry: GameEntry }) {
  const { id: game } = entry.game;
  const reached = goalsReached(entry);
  return (
    <div class="tiles looks" style={{ '--columns': entry.looks.length }}>
      {entry.looks.map(({ id, goals }) => (
        <button
          key={id}
          type="button"
          aria-pressed={lookOf(game, entry.looks).id === id}
          aria-disabled={goals > reached}
          onClick={() => goals <= reached && chosenLooks.set({ ...chosenLooks.value, [game]: id })}
        >
          <img src={pictureOf(entry, `look-${id}`)} alt="" />
          {entry.t(`look.${id}`)}
          {goals > reached && (
            <span class="tag">
              <Icon name="lock" /> {t('goals.count', { count: goals })}
            </span>
          )}
        </button>
      ))}
    </div>
  );
}

export function Cabinet() {
  const entry = shown.value;
  useEffect(() => void refreshProgress(), []);
  return (
    <div class="screen" style={accented(entry)}>
      <Page title={t('trophies')} onBack={back}>
        <div class="records cabinet">
          <GameList
            value={entry}
            note={(each) => `${goalsReached(each)} / ${each.game.medals.length}`}
            onChange={(chosen) => {
              shown.value = chosen;
            }}
          />
          <section class="column scrolls">
            <Shelves key={entry.game.id} entry={entry} />
            <h2 class="caption">{t('looks')}</h2>
            <Looks entry={entry} />
          </section>
        </div>
      </Page>
    </div>
  );
}
