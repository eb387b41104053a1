import { useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import type { Player, RunSummary } from '#core/host-api.ts';
import { FAMILY_SIZES } from '#core/match/family-cup.ts';
import { entries } from '#games/registry.ts';
import { formatTime } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Confetti, Trophy } from '#widgets/awards.tsx';
import { Button } from '#widgets/controls.tsx';
import { confirm } from '#widgets/dialogs.tsx';
import { useLoaded } from '#widgets/hooks.ts';
import { Name } from '#widgets/hud.tsx';
import { Page } from '#widgets/layer.tsx';
import { accented, pictureOf, scoreText } from '../entries.ts';
import { players } from '../players/current.ts';
import { askName } from '../players/name-dialog.tsx';
import { Avatar } from '../players/players-dialog.tsx';
import { home } from '../routes.ts';
import { type Cup, familyCup, peopleOf, playTurn, readStandings, type Standings } from './cup.ts';
import './family.css';

function Round({ entry, isNext }: { entry: GameEntry; isNext?: boolean }) {
  return (
    <div class={isNext ? 'round-head next' : 'round-head'} style={accented(entry)}>
      <img src={pictureOf(entry, 'card')} alt="" />
      <strong>{entry.t('name')}</strong>
    </div>
  );
}

function Gathering() {
  const [ids, setIds] = useState(() => players.value.slice(0, FAMILY_SIZES.most).map(({ id }) => id));
  const toggle = (id: number) =>
    setIds((now) => (now.includes(id) ? now.filter((each) => each !== id) : [...now, id].slice(-FAMILY_SIZES.most)));
  const enough = ids.length >= FAMILY_SIZES.least;
  return (
    <>
      <ol class="rounds grow">
        {entries.map((entry) => (
          <li key={entry.game.id}>
            <Round entry={entry} />
            <small>{entry.t('family')}</small>
          </li>
        ))}
      </ol>
      <p>{t('family.about')}</p>
      <footer class="row">
        <div class="tiles scrolls grow gathering">
          {players.value.map(({ id, name }) => (
            <button key={id} type="button" aria-pressed={ids.includes(id)} onClick={() => toggle(id)}>
              <Avatar name={name} />
              <Name>{name}</Name>
            </button>
          ))}
        </div>
        <Button icon="plus" isDefault={!enough} onClick={() => askName().then((added) => added && toggle(added.id))}>
          {t('players.add')}
        </Button>
        <Button
          kind="primary"
          icon="play"
          isDefault={enough}
          disabled={!enough}
          onClick={() => familyCup.set({ playerIds: ids, runIds: [] })}
        >
          {t('start')}
        </Button>
      </footer>
    </>
  );
}

function resultText(entry: GameEntry, run: RunSummary): string {
  if (run.assisted) return t('assisted');
  return scoreText(entry, run.mode, run.score) ?? formatTime(run.ticks);
}

function StandingsTable({ people, standings }: { people: Player[]; standings: Standings }) {
  const { rounds, totals, places, next } = standings;
  const order = people.map((_, person) => person).sort((a, b) => at(places, a) - at(places, b));
  return (
    <table class="family-standings">
      <thead>
        <tr>
          <td />
          {rounds.map(({ entry }, round) => (
            <th key={entry.game.id} scope="col">
              <Round entry={entry} isNext={round === next?.round} />
            </th>
          ))}
          <th scope="col">{t('family.points')}</th>
        </tr>
      </thead>
      <tbody>
        {order.map((person) => (
          <tr key={person} aria-current={person === next?.person || undefined}>
            <th scope="row">
              <div class="row">
                {!next && at(places, person) <= 3 && <Trophy grade={4 - at(places, person)} />}
                <Avatar name={at(people, person).name} />
                <Name>{at(people, person).name}</Name>
              </div>
            </th>
            {rounds.map(({ entry, results: { [person]: run }, points }) => (
              <td key={entry.game.id}>
                {points && <strong>{points[person]}</strong>}
                <small>{run ? resultText(entry, run) : '—'}</small>
              </td>
            ))}
            <td class="total">{totals[person]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function CupInPlay({ cup, people, standings }: { cup: Cup; people: Player[]; standings: Standings }) {
  const { next, places } = standings;
  const winners = people.filter((_, person) => places[person] === 1).map(({ name }) => name);
  const end = async () => {
    const question = { title: t('family.new'), text: t('family.new.text'), yes: t('family.new'), danger: true };
    if (!next || (await confirm(question))) familyCup.set(null);
  };
  return (
    <>
      <div class="scrolls grow">
        <StandingsTable people={people} standings={standings} />
      </div>
      {!next && <Confetti />}
      <footer class="row">
        {next ? (
          <p class="grow">{at(entries, next.round).t('family')}</p>
        ) : (
          <h2 class="grow">{t('family.won', { names: winners.join(', '), count: winners.length })}</h2>
        )}
        <Button kind={next ? 'quiet' : 'primary'} icon="again" isDefault={!next} onClick={end}>
          {t('family.new')}
        </Button>
        {next && (
          <Button
            kind="primary"
            icon="play"
            isDefault
            autofocus
            onClick={() => playTurn(cup, at(people, next.person), next)}
          >
            <Name>{t('family.turn', { name: at(people, next.person).name })}</Name>
          </Button>
        )}
      </footer>
    </>
  );
}

export function FamilyPage() {
  const cup = familyCup.value;
  const people = cup && peopleOf(cup);
  const standings = useLoaded(JSON.stringify(cup), async () => cup && readStandings(cup));
  // The page waits for them, so that the focus starts on the next turn.
  if (people && !standings) return null;
  return (
    <Page title={t('family')} onBack={home}>
      <section class="panel grow family">
        {cup && people && standings ? <CupInPlay cup={cup} people={people} standings={standings} /> : <Gathering />}
      </section>
    </Page>
  );
}
